import type { desktopRequests, HostEvent, worldRequests } from './host.ts';
import type { Reply } from './requests.ts';

export type WorldRequestName = keyof typeof worldRequests;
export type RequestName = WorldRequestName | keyof typeof desktopRequests;

/** Electron's channels between the preload and the main process. */
export const CHANNELS = {
  request: 'worldwright:request',
  event: 'worldwright:event',
  openDropped: 'worldwright:open-dropped',
  startEngine: 'worldwright:start-engine',
  killEngine: 'worldwright:kill-engine',
  enginePort: 'worldwright:engine-port',
  engineExit: 'worldwright:engine-exit',
  misspelt: 'worldwright:misspelt',
} as const;

/** Among the preload's arguments where the main process checks spelling, and not Chromium. */
export const BUNDLED_DICTIONARY = '--worldwright-bundled-dictionary';

/** An engine process that speaks JSON text, which crosses a process boundary faster than the value would. */
export interface EnginePipe {
  send(json: string): void;
  kill(): void;
}

/** What the preload gives the page, as `window.worldwrightBridge`. */
export interface Bridge {
  requests: Record<RequestName, (input: unknown) => Promise<Reply>>;
  openDropped(file: unknown): Promise<Reply>;
  listen(listener: (event: HostEvent) => void): void;
  startEngine(onMessage: (json: string) => void, onExit: (reason: string) => void): EnginePipe;
}
