import type { EntryKey } from '../../format/kinds.ts';
import type { Rect, Size } from '../layout/rect.ts';
import type { Wire } from '../wires.ts';
import type { Line } from '../wiring/lines.ts';
import { linesAt } from '../wiring/lines.ts';
import type { WorldGraph } from '../world-graph.ts';
import { exitCurve, type ObstaclesIn } from './curves.ts';

export const DOOR: Size = { width: 22, height: 22 };

export function isSameExit(a: Pick<Wire, 'owner' | 'exit'>, b: Pick<Wire, 'owner' | 'exit'>): boolean {
  return a.owner === b.owner && a.exit?.label === b.exit?.label && a.exit?.index === b.exit?.index;
}

/** The exit's line that each door sits on. A line has room for one, and a door on several lines sits on the first. */
export function doorSeats(graph: WorldGraph, isDrawn: (room: EntryKey) => boolean): Map<EntryKey, Line> {
  const seats = new Map<EntryKey, Line>();
  const taken = new Set<string>();
  for (const doorway of graph.doorways) {
    const { named, owner } = doorway;
    if (seats.has(named) || !graph.nodes.has(named) || !isDrawn(owner)) continue;
    const line = linesAt(graph, owner).find(
      ({ sort, wires }) => sort === 'exit' && wires.some((wire) => isSameExit(wire, doorway)),
    );
    if (!line || taken.has(line.id) || !isDrawn(line.from.key) || !isDrawn(line.to.key)) continue;
    seats.set(named, line);
    taken.add(line.id);
  }
  return seats;
}

export function doorRect({ from, to, lane }: Line, rectOf: (room: EntryKey) => Rect, obstaclesIn?: ObstaclesIn): Rect {
  const start = rectOf(from.key);
  const labels = [from.exit?.label, to.exit?.label];
  const { x, y } = exitCurve(start, from.key === to.key ? start : rectOf(to.key), { labels, lane }, obstaclesIn).middle;
  return { x: x - DOOR.width / 2, y: y - DOOR.height / 2, ...DOOR };
}

/** Whether a door's line runs more across the page than down it. Its name then stands above it, and otherwise to its left. */
export function isLevel({ from, to }: Line, rectOf: (room: EntryKey) => Rect): boolean {
  const [a, b] = [rectOf(from.key), rectOf(to.key)];
  return Math.abs(a.x - b.x) > Math.abs(a.y - b.y);
}
