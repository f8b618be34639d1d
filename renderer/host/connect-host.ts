import type { Bridge } from '../../shared/protocol/bridge.ts';
import type { Host } from '../../shared/protocol/host.ts';
import { browserHost } from './browser-host.ts';
import { desktopHost } from './desktop-host.ts';

let host: Host | undefined;

/** The page's one connection to the machine: Electron's preload, else the `edit` server that served the page. */
export function connectHost(): Host {
  const bridge = (window as { worldwrightBridge?: Bridge }).worldwrightBridge;
  host ??= bridge ? desktopHost(bridge) : browserHost();
  return host;
}
