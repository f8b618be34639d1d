import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { networkWarning } from '../../shared/table/reach-words.ts';
import { LOOPBACK } from '../web-server.ts';

/** Where a table can be found, and by whom. */
export interface Reach {
  /** The page's addresses, the likeliest first. */
  origins: string[];
  isLoopback: boolean;
  /** Says so plainly, for the host. */
  words: string;
}

function originOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}

export function reachOf({ address, port }: AddressInfo, interfaces = networkInterfaces): Reach {
  if (/^(127\.|::1$|::ffff:127\.)/.test(address))
    return {
      origins: [originOf(address, port)],
      isLoopback: true,
      words: 'Only browsers on this computer can reach this table.',
    };
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const outward = Object.values(interfaces()).flatMap((list) =>
    (list ?? []).filter(({ internal, family }) => !internal && family === 'IPv4'),
  );
  const addresses = isEverywhere ? [...outward.map((each) => each.address), LOOPBACK] : [address];
  return {
    origins: addresses.map((each) => originOf(each, port)),
    isLoopback: false,
    words: networkWarning(isEverywhere ? null : address, port),
  };
}
