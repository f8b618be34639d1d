import type { EntryKey } from '../../format/kinds.ts';
import { directionOf } from '../compass.ts';
import type { Wire } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';

/** How many floors an exit climbs: 1, -1, or 0 for all but up and down. */
export function climbOf({ exit }: Pick<Wire, 'exit'>): number {
  const way = exit && directionOf(exit.label);
  return way && !way.flat ? -way.y : 0;
}

/** Rooms that the player can walk between with no up or down. Level 0 is the floor of the start room. */
export interface Storey {
  level: number;
  rooms: EntryKey[];
}

export function floorName(level: number): string {
  if (level === 0) return 'Starting floor';
  return `${Math.abs(level)} ${Math.abs(level) === 1 ? 'floor' : 'floors'} ${level > 0 ? 'up' : 'down'}`;
}

type Ways = Map<EntryKey, [to: EntryKey, climb: number][]>;

function waysOf(graph: WorldGraph, rooms: EntryKey[]): Ways {
  const ways: Ways = new Map(rooms.map((room) => [room, []]));
  for (const room of rooms) {
    const exits = graph.wiresIn(room).filter(({ sort, named }) => sort === 'exit' && ways.has(named));
    for (const wire of exits) {
      // Beside a stair, a word such as "climb" or "out" is the same stair. Only the compass says that the two are level.
      const isStair = (other: Wire): boolean =>
        other.named === (other.owner === room ? wire.named : room) && !!climbOf(other);
      if (!directionOf(wire.exit!.label) && [...exits, ...graph.wiresIn(wire.named)].some(isStair)) continue;
      ways.get(room)!.push([wire.named, climbOf(wire)]);
      ways.get(wire.named)!.push([room, -climbOf(wire)]);
    }
  }
  return ways;
}

/** Each room's storey. An up or a down between rooms that are also joined on the level is a slope, and changes nothing. */
export function storeysOf(graph: WorldGraph): Map<EntryKey, Storey> {
  const rooms = [...graph.entries.values()].flatMap(({ kind, key }) => (kind === 'room' ? key : []));
  if (!rooms.some((room) => graph.wiresIn(room).some(climbOf))) return new Map();
  const ways = waysOf(graph, rooms);
  const storeys = new Map<EntryKey, Storey>();
  const spread = (first: EntryKey, level: number): Storey => {
    const storey = { level, rooms: [first] };
    storeys.set(first, storey);
    for (const room of storey.rooms) {
      for (const [to, climb] of ways.get(room)!) {
        if (climb || storeys.has(to)) continue;
        storeys.set(to, storey);
        storey.rooms.push(to);
      }
    }
    return storey;
  };
  for (const first of graph.start && ways.has(graph.start) ? [graph.start, ...rooms] : rooms) {
    if (storeys.has(first)) continue;
    const building = [spread(first, 0)];
    for (const { level, rooms } of building) {
      for (const [to, climb] of rooms.flatMap((room) => ways.get(room)!))
        if (!storeys.has(to)) building.push(spread(to, level + climb));
    }
  }
  return storeys;
}
