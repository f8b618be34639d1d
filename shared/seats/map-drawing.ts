import type { Point } from '../edits/edit.ts';
import { directionOf } from '../graph/compass.ts';
import type { MapRoom } from './known-map.ts';

export const ROOM_BOX = { width: 84, height: 46 };
const CELL = { x: 116, y: 78 };
const FLOOR_HEADING = 24;
/** An untried exit reaches this far beyond its room: so little that two which face each other stay well apart. */
const STUB = 8;

export interface MapDrawing {
  width: number;
  height: number;
  /** By room. */
  middles: Point[];
  /** Highest first. Empty where there is only one. */
  floors: { floor: number; top: number }[];
  /** Pairs of rooms, joined by a straight line. */
  lines: [number, number][];
  stubs: [Point, Point][];
  /** By room: a mark that it shares with a room to which no straight line can lead. `climb` is 1 where that is higher. */
  links: { number: number; climb: number }[][];
}

/** Whether a line touches the box around a point, or nearly. */
function passes(from: Point, to: Point, { x, y }: Point): boolean {
  const [across, down] = [ROOM_BOX.width / 2 + STUB, ROOM_BOX.height / 2 + STUB];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const isBeside = (a: number, b: number, middle: number, half: number): boolean =>
    Math.max(a, b) < middle - half || Math.min(a, b) > middle + half;
  if (isBeside(from.x, to.x, x, across) || isBeside(from.y, to.y, y, down)) return false;
  return Math.abs(dx * (y - from.y) - dy * (x - from.x)) < Math.abs(dx) * down + Math.abs(dy) * across;
}

function placed(rooms: readonly MapRoom[]): Pick<MapDrawing, 'width' | 'height' | 'middles' | 'floors'> {
  const xs = rooms.map(({ x }) => x);
  const left = Math.min(...xs);
  const levels = [...new Set(rooms.map(({ floor }) => floor))].sort((a, b) => b - a);
  const floors: MapDrawing['floors'] = [];
  const middles: Point[] = [];
  let height = 0;
  for (const floor of levels) {
    if (levels.length > 1) {
      floors.push({ floor, top: height });
      height += FLOOR_HEADING;
    }
    const ys = rooms.flatMap((room) => (room.floor === floor ? room.y : []));
    const top = Math.min(...ys);
    for (const [i, room] of rooms.entries())
      if (room.floor === floor)
        middles[i] = { x: (room.x - left + 0.5) * CELL.x, y: height + (room.y - top + 0.5) * CELL.y };
    height += (Math.max(...ys) - top + 1) * CELL.y;
  }
  return { width: (Math.max(...xs) - left + 1) * CELL.x, height, middles, floors };
}

/** A line that ran under a third room would seem to lead there, so none does. */
export function mapDrawing(rooms: readonly MapRoom[]): MapDrawing {
  const drawing: MapDrawing = { ...placed(rooms), lines: [], stubs: [], links: rooms.map(() => []) };
  const { middles, lines, stubs, links } = drawing;
  const joined = new Set<string>();
  let number = 0;
  for (const [from, { exits, floor }] of rooms.entries()) {
    const start = middles[from]!;
    for (const { label, to } of exits) {
      const step = directionOf(label);
      if (to === null && step?.flat) {
        const beyond = (by: number): Point => ({
          x: start.x + step.x * (ROOM_BOX.width / 2 + by),
          y: start.y + step.y * (ROOM_BOX.height / 2 + by),
        });
        stubs.push([beyond(-STUB), beyond(STUB)]);
      }
      if (to === null || to === from || joined.has(`${from} ${to}`)) continue;
      joined.add(`${from} ${to}`).add(`${to} ${from}`);
      const climb = Math.sign(rooms[to]!.floor - floor);
      if (!climb && !middles.some((middle, i) => i !== from && i !== to && passes(start, middles[to]!, middle)))
        lines.push([from, to]);
      else {
        links[from]!.push({ number: ++number, climb });
        links[to]!.push({ number, climb: 0 - climb });
      }
    }
  }
  return drawing;
}
