import type { Point } from '../../edits/edit.ts';
import type { EntryKey } from '../../format/kinds.ts';
import { directionOf } from '../compass.ts';
import type { WorldGraph } from '../world-graph.ts';
import { storeysOf } from './floors.ts';

/** Rooms, each in a cell of its own. */
export type Cells = Map<EntryKey, Point>;
/** Rooms that exits join, by floor. The floors share their columns. */
export type Island = Map<number, Cells>;

interface Link {
  room: EntryKey;
  /** The side that the exit's label suggests, and whether it is a compass word. */
  step: Point | undefined;
  flat: boolean;
}

function cellNumber(x: number, y: number): number {
  return x * 0x40000 + y;
}

function* ring(radius: number): Generator<Point> {
  for (let i = -radius; i < radius; i++) {
    yield* [
      { x: radius, y: i },
      { x: -i, y: radius },
      { x: -radius, y: -i },
      { x: i, y: -radius },
    ];
  }
}

class Grid {
  readonly cells: Cells = new Map();
  private readonly taken = new Set<number>();
  /** How far round each cell everything is known to be taken, so that a hub's thousandth exit is as quick as its first. */
  private readonly fullTo = new Map<number, number>();
  private right = 0;

  put(room: EntryKey, cell: Point): void {
    this.cells.set(room, cell);
    this.taken.add(cellNumber(cell.x, cell.y));
    this.right = Math.max(this.right, cell.x);
  }

  isFree(x: number, y: number): boolean {
    return !this.taken.has(cellNumber(x, y));
  }

  fits({ x, y }: Point, shape: Point[]): boolean {
    return shape.every((cell) => this.isFree(x + cell.x, y + cell.y));
  }

  /** The best cell near `from` at which a shape of cells fits: on the suggested side, and else towards the middle. */
  near(from: Point, step: Point | undefined, shape: Point[]): Point {
    const cost = ({ x, y }: Point): number =>
      (step ? -4 * ((x * step.x + y * step.y) / Math.hypot(x, y)) : 0) +
      (x && y ? 1 : 0) +
      Math.hypot(from.x + x, from.y + y) / 4;
    const origin = cellNumber(from.x, from.y);
    const first = (this.fullTo.get(origin) ?? 0) + 1;
    for (let radius = first; shape.length === 1 || radius < first + 24; radius++) {
      let best: Point | undefined;
      for (const at of ring(radius))
        if (this.fits({ x: from.x + at.x, y: from.y + at.y }, shape) && (!best || cost(at) < cost(best))) best = at;
      if (best) return { x: from.x + best.x, y: from.y + best.y };
      if (shape.length === 1) this.fullTo.set(origin, radius);
    }
    return { x: this.right + 1 - shape.reduce((least, { x }) => Math.min(least, x), 0), y: from.y };
  }
}

/** Where a room lies on a board. */
export function tileOf(graph: WorldGraph, room: EntryKey): Point | undefined {
  const { column: x, row: y } = (graph.entries.get(room)?.data.tile ?? {}) as { column?: number; row?: number };
  return Number.isInteger(x) && Number.isInteger(y) ? { x: x!, y: y! } : undefined;
}

function linksOf(graph: WorldGraph, rooms: EntryKey[]): Map<EntryKey, Link[]> {
  const links = new Map<EntryKey, Link[]>(rooms.map((room) => [room, []]));
  for (const room of rooms) {
    for (const { sort, named, exit } of graph.wiresIn(room)) {
      if (sort !== 'exit' || named === room || !links.has(named)) continue;
      const step = directionOf(exit!.label);
      const flat = !!step?.flat && !tileOf(graph, room) && !tileOf(graph, named);
      links.get(room)!.push({ room: named, step, flat });
      links.get(named)!.push({ room, step: step && directionOf(step.opposite), flat });
    }
  }
  return links;
}

const ONE_CELL = [{ x: 0, y: 0 }];

/** The rooms that compass exits alone join to the first. Where two claim a cell, the later waits, and then goes close by. */
function byCompass(first: EntryKey, links: Map<EntryKey, Link[]>): Grid {
  const grid = new Grid();
  grid.put(first, { x: 0, y: 0 });
  const waiting: [Point, Link][] = [];
  let [done, served] = [0, 0];
  for (const [room, from] of grid.cells) {
    for (const link of links.get(room)!) {
      if (!link.flat || grid.cells.has(link.room)) continue;
      const [x, y] = [from.x + link.step!.x, from.y + link.step!.y];
      if (grid.isFree(x, y)) grid.put(link.room, { x, y });
      else waiting.push([from, link]);
    }
    for (done++; done === grid.cells.size && served < waiting.length; served++) {
      const [origin, link] = waiting[served]!;
      if (!grid.cells.has(link.room)) grid.put(link.room, grid.near(origin, link.step, ONE_CELL));
    }
  }
  return grid;
}

/** All tiles, as they lie on the board. One whose cell is taken goes close by. */
function byBoard(graph: WorldGraph, rooms: EntryKey[]): Grid {
  const grid = new Grid();
  for (const room of rooms) {
    const cell = tileOf(graph, room);
    if (cell) grid.put(room, grid.isFree(cell.x, cell.y) ? cell : grid.near(cell, undefined, ONE_CELL));
  }
  return grid;
}

/**
 * Gives each room a cell. A board and what compass exits join keep their shapes, and other exits bring those shapes together.
 * A stair comes out right above or below where it began, if there is room.
 */
export function roomIslands(graph: WorldGraph, rooms: EntryKey[]): Island[] {
  const links = linksOf(graph, rooms);
  const board = byBoard(graph, rooms);
  const storeys = storeysOf(graph);
  const levelOf = (room: EntryKey): number =>
    storeys.get(board.cells.has(room) ? board.cells.keys().next().value! : room)?.level ?? 0;
  const islands: Island[] = [];
  const seen = new Set<EntryKey>();
  for (const first of [...board.cells.keys(), ...rooms]) {
    if (seen.has(first)) continue;
    const floors = new Map([[levelOf(first), board.cells.has(first) ? board : byCompass(first, links)]]);
    const placed = new Map(floors.get(levelOf(first))!.cells);
    for (const [room, from] of placed) {
      seen.add(room);
      for (const link of links.get(room)!) {
        if (placed.has(link.room)) continue;
        const level = levelOf(link.room);
        if (!floors.has(level)) floors.set(level, new Grid());
        const grid = floors.get(level)!;
        const shape = byCompass(link.room, links).cells;
        const cells = [...shape.values()];
        const isLevel = level === levelOf(room);
        const at = !isLevel && grid.fits(from, cells) ? from : grid.near(from, isLevel ? link.step : undefined, cells);
        for (const [other, { x, y }] of shape) {
          grid.put(other, { x: at.x + x, y: at.y + y });
          placed.set(other, grid.cells.get(other)!);
        }
      }
    }
    islands.push(new Map([...floors].map(([level, { cells }]) => [level, cells])));
  }
  return islands;
}
