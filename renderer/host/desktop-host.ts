import type { Bridge, RequestName } from '../../shared/protocol/bridge.ts';
import { desktopRequests, type Host, type Reply, worldRequests } from '../../shared/protocol/host.ts';
import { callsFor, engineOver, HostEvents, unwrap } from './transport.ts';

export function desktopHost(bridge: Bridge): Host {
  const ask = (name: RequestName, input: unknown): Promise<Reply> => bridge.requests[name](input);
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
