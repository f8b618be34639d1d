import type { Bridge, RequestName } from '../../shared/protocol/bridge.ts';
import { desktopRequests, type Host, worldRequests } from '../../shared/protocol/host.ts';
import { unwrap } from '../../shared/protocol/requests.ts';
import { callsFor, engineOver, HostEvents } from './transport.ts';

export function desktopHost(bridge: Bridge): Host {
  const ask = (name: RequestName, input: unknown): Promise<unknown> => bridge.requests[name](input).then(unwrap);
  const events = new HostEvents();
  bridge.listen(events.emit);
  return {
    ...callsFor(worldRequests, ask),
    desktop: {
      ...callsFor(desktopRequests, ask),
      openDropped: async (file) => unwrap(await bridge.openDropped(file)) === true,
    },
    listen: events.listen,
    startEngine: (listeners) => engineOver(bridge.startEngine, listeners),
  };
}
