import type { Point } from '../../edits/edit.ts';
import type { EntryKey } from '../../format/kinds.ts';
import { type GraphEntry, isThing } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { ROOM, THING } from './node-size.ts';
import { hull, type Rect, shelve } from './rect.ts';
import { type Island, roomIslands, tileOf } from './room-grid.ts';

export type Rects = Map<EntryKey, Rect>;

/** From one room to the next, where neither holds anything. */
export const ROOM_PITCH: Point = { x: ROOM.width + 88, y: ROOM.height + 64 };
/** Things hang below their room, clear of its south exit. */
export const THINGS_AT: Point = { x: ROOM.width / 2 + 30, y: ROOM.height + 8 };
export const THING_PITCH: Point = { x: THING.width + 16, y: THING.height + 5 };

export function regionOf({ kind, data }: GraphEntry): string | undefined {
  return (kind === 'room' && typeof data.region === 'string' && data.region) || undefined;
}

function thingRows(count: number): number {
  return Math.min(count, Math.max(6, Math.ceil(Math.sqrt(count * 4))));
}

/** Where each row or column starts, given how much room each needs. */
function starts(needs: Map<number, number>): Map<number, number> {
  let at = 0;
  const lines = [...needs].sort(([a], [b]) => a - b);
  return new Map(
    lines.map(([line, need]) => {
      at += need;
      return [line, at - need];
    }),
  );
}

function islandRects(graph: WorldGraph, island: Island, housed: Set<EntryKey>): Rects {
  const [widths, heights] = [new Map<number, number>(), new Map<number, number>()];
  const contents = new Map<EntryKey, EntryKey[]>();
  for (const [room, { x, y }] of island) {
    const things = [...graph.contentsOf(room)].filter((thing) => !housed.has(thing));
    for (const thing of things) housed.add(thing);
    contents.set(room, things);
    const rows = thingRows(things.length);
    const across = rows && THINGS_AT.x + Math.ceil(things.length / rows) * THING_PITCH.x;
    widths.set(x, Math.max(widths.get(x) ?? ROOM_PITCH.x, across));
    heights.set(y, Math.max(heights.get(y) ?? ROOM_PITCH.y, THINGS_AT.y + rows * THING_PITCH.y + 44));
  }
  const [lefts, tops] = [starts(widths), starts(heights)];
  const isBoard = tileOf(graph, island.keys().next().value!) !== undefined;
  const rects: Rects = new Map();
  for (const [room, cell] of island) {
    // A board's odd rows lie half a tile further right.
    const [x, y] = [lefts.get(cell.x)! + (isBoard && cell.y & 1 ? ROOM_PITCH.x / 2 : 0), tops.get(cell.y)!];
    rects.set(room, { x, y, width: ROOM.width, height: ROOM.height });
    const things = contents.get(room)!;
    const rows = thingRows(things.length);
    things.forEach((thing, i) => {
      const [column, row] = [Math.floor(i / rows), i % rows];
      rects.set(thing, {
        x: x + THINGS_AT.x + column * THING_PITCH.x,
        y: y + THINGS_AT.y + row * THING_PITCH.y,
        ...THING,
      });
    });
  }
  return rects;
}

export function addMoved(into: Rects, rects: Rects, by: Point): void {
  for (const [key, { x, y, width, height }] of rects) into.set(key, { x: x + by.x, y: y + by.y, width, height });
}

/** Rooms by their exits, each with its things. Things that are in no room go in rows underneath. */
export function layOutMap(graph: WorldGraph, aspect: number): Rects {
  const entries = [...graph.entries.values()];
  const byRegion = new Map<string | undefined, EntryKey[]>();
  for (const entry of entries) {
    if (entry.kind !== 'room') continue;
    const region = regionOf(entry);
    if (!byRegion.has(region)) byRegion.set(region, []);
    byRegion.get(region)!.push(entry.key);
  }
  const housed = new Set<EntryKey>();
  const islands = roomIslands(graph, [...byRegion.values()].flat()).map((island) => islandRects(graph, island, housed));
  const sizes = islands.map((island) => hull(island.values()));
  // The first island, often the only one, is at the origin already.
  const rects: Rects = islands[0] ?? new Map();
  for (const [i, at] of shelve(sizes, aspect, { width: 88, height: 72 }).entries()) {
    if (i > 0) addMoved(rects, islands[i]!, at);
  }

  const { width, height } = hull(rects.values());
  const loose = entries.filter(({ kind, key }) => isThing(kind) && !housed.has(key));
  const spots = shelve(
    loose.map(() => THING),
    aspect / 2,
    { width: 40, height: 10 },
    width,
  );
  for (const [i, { x, y }] of spots.entries()) rects.set(loose[i]!.key, { x, y: y + height + 44, ...THING });
  return rects;
}
