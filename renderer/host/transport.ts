import type { EnginePipe } from '../../shared/protocol/bridge.ts';
import type { Calls, HostEvent, Pipe, PipeListeners, Requests } from '../../shared/protocol/host.ts';

export function callsFor<R extends Requests>(
  table: R,
  ask: (name: keyof R, input: unknown) => Promise<unknown>,
): Calls<R> {
  const calls = Object.keys(table).map((name) => [name, (input: unknown) => ask(name, input)]);
  return Object.fromEntries(calls);
}

export function engineOver(
  start: (onMessage: (json: string) => void, onExit: (reason: string) => void) => EnginePipe,
  listeners: PipeListeners,
): Pipe {
  const pipe = start(
    (json) => listeners.onMessage(JSON.parse(json)),
    (reason) => listeners.onExit(reason),
  );
  return { send: (message) => pipe.send(JSON.stringify(message)), kill: () => pipe.kill() };
}

export class HostEvents {
  private readonly listeners = new Set<(event: HostEvent) => void>();

  readonly listen = (listener: (event: HostEvent) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly emit = (event: HostEvent): void => {
    for (const listener of [...this.listeners]) listener(event);
  };
}
