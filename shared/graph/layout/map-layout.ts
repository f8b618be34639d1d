import type { Point } from '../../edits/edit.ts';
import type { EntryKey } from '../../format/kinds.ts';
import { type GraphEntry, isThing } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { ROOM, sizeOf } from './node-size.ts';
import { hull, type Rect, type Size, shelve } from './rect.ts';
import { type Cells, type Island, roomIslands, tileOf } from './room-grid.ts';
import { layOutStory } from './story-layout.ts';

export type Rects = Map<EntryKey, Rect>;

/** From one room to the next, where neither holds anything. */
export const ROOM_PITCH: Point = { x: ROOM.width + 88, y: ROOM.height + 64 };
/** Between things, with room for their marks. */
export const THING_GAP: Size = { width: 20, height: 12 };
/** Between floors, with room for their names. */
const FLOOR_GAP: Size = { width: 150, height: 150 };
/** From a room's last thing to the next row of rooms, with room for their marks and their region's name. */
const UNDER_THINGS = 52;
/** What a door and its name add to the length of an exit. */
const DOORWAY: Size = { width: 32, height: 44 };

/** Things hang below their room, clear of its south exit. */
export function thingsAt({ width, height }: Size): Point {
  return { x: width / 2 + 36, y: height + 12 };
}

export function regionOf({ kind, data }: GraphEntry): string | undefined {
  return (kind === 'room' && typeof data.region === 'string' && data.region) || undefined;
}

function thingRows(count: number): number {
  return Math.min(count, Math.max(6, Math.ceil(Math.sqrt(count * 4))));
}

/** A room and its things, round the room's centre. */
function clusterOf(graph: WorldGraph, room: EntryKey, housed: Set<EntryKey>): Rects {
  const size = sizeOf(graph.nodes.get(room)!);
  const corner = { x: -size.width / 2, y: -size.height / 2 };
  const rects: Rects = new Map([[room, { ...corner, ...size }]]);
  const things = [...graph.contentsOf(room)].filter((thing) => !housed.has(thing));
  const rows = thingRows(things.length);
  let [x, y, right] = [0, 0, corner.x + thingsAt(size).x - THING_GAP.width];
  for (const [i, thing] of things.entries()) {
    if (i % rows === 0) [x, y] = [right + THING_GAP.width, corner.y + thingsAt(size).y];
    const { width, height } = sizeOf(graph.nodes.get(thing)!);
    rects.set(thing, { x, y, width, height });
    housed.add(thing);
    y += height + THING_GAP.height;
    right = Math.max(right, x + width);
  }
  return rects;
}

/** The rows or the columns of a grid, each as deep as it must be on either side of its centre line. */
class Lanes {
  private readonly needs = new Map<number, { before: number; after: number }>();

  need(lane: number, before: number, after: number): void {
    const known = this.needs.get(lane) ?? { before, after };
    this.needs.set(lane, { before: Math.max(known.before, before), after: Math.max(known.after, after) });
  }

  centres(): Map<number, number> {
    let at = 0;
    const lanes = [...this.needs].sort(([a], [b]) => a - b);
    return new Map(
      lanes.map(([lane, { before, after }]) => {
        at += before + after;
        return [lane, at - after];
      }),
    );
  }
}

/** For each room, whether a door stands on its east and on its south. */
function doorSides(graph: WorldGraph, cells: Cells): Map<EntryKey, Point> {
  const sides = new Map<EntryKey, Point>();
  for (const { owner, exit } of graph.doorways) {
    const way = graph.wiresIn(owner).find((wire) => wire.sort === 'exit' && wire.exit!.label === exit?.label);
    const [from, to] = [cells.get(owner), way && cells.get(way.named)];
    for (const axis of from && to ? (['x', 'y'] as const) : []) {
      if (from![axis] === to![axis]) continue;
      const room = from![axis] < to![axis] ? owner : way!.named;
      sides.set(room, { x: 0, y: 0, ...sides.get(room), [axis]: 1 });
    }
  }
  return sides;
}

/** An island's floors, from the top down. Their columns line up. */
function floorRects(graph: WorldGraph, island: Island, housed: Set<EntryKey>): Rects[] {
  const columns = new Lanes();
  const floors = [...island]
    .sort(([a], [b]) => b - a)
    .map(([, cells]) => {
      const rows = new Lanes();
      const doors = doorSides(graph, cells);
      const clusters = [...cells].map(([room, cell]) => {
        const rects = clusterOf(graph, room, housed);
        const [{ width, height }, all, door] = [rects.get(room)!, hull(rects.values()), doors.get(room)];
        const across = width / 2 + ROOM_PITCH.x - ROOM.width + (door?.x ? DOORWAY.width : 0);
        const down = height / 2 + ROOM_PITCH.y - ROOM.height + (door?.y ? DOORWAY.height : 0);
        columns.need(cell.x, width / 2, Math.max(across, all.x + all.width + 16));
        rows.need(cell.y, height / 2, Math.max(down, all.y + all.height + UNDER_THINGS));
        return { cell, rects };
      });
      return { clusters, middles: rows.centres(), isBoard: !!tileOf(graph, cells.keys().next().value!) };
    });
  const centres = columns.centres();
  return floors.map(({ clusters, middles, isBoard }) => {
    const floor: Rects = new Map();
    for (const { cell, rects } of clusters) {
      // A board's odd rows lie half a tile further right.
      const x = centres.get(cell.x)! + (isBoard && cell.y & 1 ? ROOM_PITCH.x / 2 : 0);
      addMoved(floor, rects, { x, y: middles.get(cell.y)! });
    }
    return floor;
  });
}

/** Floors lie one above the other, as in a house, unless that makes a strip far harder to see than rows of them. */
function islandRects(floors: Rects[], aspect: number): Rects {
  if (floors.length === 1) return floors[0]!;
  const boxes = floors.map((floor) => hull(floor.values()));
  let top = 0;
  const stacked = boxes.map((box) => {
    top += box.height + FLOOR_GAP.height;
    return { x: box.x, y: top - box.height };
  });
  const shelved = shelve(boxes, aspect, FLOOR_GAP);
  const extent = (spots: Point[]): number => {
    const { width, height } = hull(boxes.map((box, i) => ({ ...box, ...spots[i] })));
    return Math.max(width / aspect, height);
  };
  const spots = extent(stacked) > Math.max(900, 1.6 * extent(shelved)) ? shelved : stacked;
  const rects: Rects = new Map();
  for (const [i, { x, y }] of spots.entries()) addMoved(rects, floors[i]!, { x: x - boxes[i]!.x, y: y - boxes[i]!.y });
  return rects;
}

export function addMoved(into: Rects, rects: Rects, by: Point): void {
  for (const [key, { x, y, width, height }] of rects) into.set(key, { x: x + by.x, y: y + by.y, width, height });
}

/** Rooms by their exits, each with its things, or else a story's scenes. Things that are in no room go in rows underneath. */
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
  const islands = roomIslands(graph, [...byRegion.values()].flat()).map((island) =>
    islandRects(floorRects(graph, island, housed), aspect),
  );
  const boxes = islands.map((island) => hull(island.values()));
  const rects: Rects = graph.isStory ? layOutStory(graph, aspect) : new Map();
  for (const [i, { x, y }] of shelve(boxes, aspect, { width: 88, height: 88 }).entries())
    addMoved(rects, islands[i]!, { x: x - boxes[i]!.x, y: y - boxes[i]!.y });

  const { width, height } = hull(rects.values());
  const loose = entries.filter(({ kind, key }) => isThing(kind) && !housed.has(key));
  // Doors are drawn on their exits, so their places here come last, where they leave no gap.
  loose.sort((a, b) => +graph.isDoor(a.id) - +graph.isDoor(b.id));
  const spots = shelve(loose.map(sizeOf), aspect / 2, { width: 24, height: 16 }, width);
  for (const [i, { x, y }] of spots.entries())
    rects.set(loose[i]!.key, { x, y: y + height + 44, ...sizeOf(loose[i]!) });
  return rects;
}
