import { shell, utilityProcess } from 'electron';
import { Refusal } from '../host/failures.ts';
import type { ForkTable, Hosting } from '../host/hosting/hosting.ts';
import { installedPath } from '../host/installation.ts';
import type { TableLink } from '../shared/protocol/hosting.ts';
import { linkFragment } from '../shared/table/protocol.ts';
import { endProcess } from './engines.ts';

export const forkTable: ForkTable = (onMessage, onExit) => {
  const child = utilityProcess.fork(installedPath('dist/node/table-utility.js'), [], {
    serviceName: 'Worldwright Table',
  });
  child.on('message', onMessage);
  child.once('exit', (code) => onExit(`code ${code}`));
  return { send: (message) => child.postMessage(message), kill: () => endProcess(child) };
};

export async function openTableLink({ address }: Hosting, { key, game }: TableLink): Promise<null> {
  if (!address) throw new Refusal('No table is being hosted.');
  await shell.openExternal(`${address.origins[0]}/${linkFragment(key, game)}`);
  return null;
}
