import type { EnginePipe } from '../../shared/protocol/bridge.ts';
import type {
  Calls,
  EngineConnection,
  EngineListeners,
  HostEvent,
  Reply,
  Requests,
} from '../../shared/protocol/host.ts';

export function unwrap(reply: Reply): unknown {
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}

export function callsFor<R extends Requests>(
  table: R,
  ask: (name: keyof R, input: unknown) => Promise<Reply>,
): Calls<R> {
  const calls = Object.keys(table).map((name) => [name, (input: unknown) => ask(name, input).then(unwrap)]);
  return Object.fromEntries(calls);
}

export function engineOver(
  start: (onMessage: (json: string) => void, onExit: (reason: string) => void) => EnginePipe,
  listeners: EngineListeners,
): EngineConnection {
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
