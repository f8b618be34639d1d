import type { Bridge } from '../../shared/protocol/bridge.ts';
import type { Host } from '../../shared/protocol/host.ts';
import { desktopHost } from './desktop-host.ts';

let host: Host | undefined;

/** The page's one connection to the machine. */
export function connectHost(): Host {
  host ??= desktopHost((window as unknown as { worldwrightBridge: Bridge }).worldwrightBridge);
  return host;
}
