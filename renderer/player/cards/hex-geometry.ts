import type { TileView } from '../../../shared/cards/output/view.ts';

export interface Point {
  x: number;
  y: number;
}

/** From a tile's centre to a corner. One corner points up. */
export const RADIUS = 60;
export const PAWN_RADIUS = 11;
const HALF_WIDTH = (RADIUS * Math.sqrt(3)) / 2;
/** Between the centres of neighbours, which leaves a gap for an arrow. */
const STEP = 2 * HALF_WIDTH + 9;
const MARGIN = 6;

export const HEXAGON = [0, 1, 2, 3, 4, 5]
  .map((corner) => (corner * Math.PI) / 3)
  .map((angle) => `${(RADIUS * Math.sin(angle)).toFixed(1)},${(RADIUS * Math.cos(angle)).toFixed(1)}`)
  .join(' ');

type Placed = Pick<TileView, 'column' | 'row'>;

export function centreOf({ column, row }: Placed): Point {
  return { x: (column + (row & 1) / 2) * STEP, y: (row * STEP * Math.sqrt(3)) / 2 };
}

export function boundsOf(tiles: readonly Placed[]): Point & { width: number; height: number } {
  const centres = tiles.map(centreOf);
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - HALF_WIDTH - MARGIN, Math.min(...ys) - RADIUS - MARGIN];
  return { x, y, width: Math.max(...xs) + HALF_WIDTH + MARGIN - x, height: Math.max(...ys) + RADIUS + MARGIN - y };
}

/** Below this a large board scrolls, and stays readable. */
export const SMALLEST_SCALE = 0.5;
/** A phone's width, in the board's units at its smallest scale. */
const WIDEST_FIT = 360 / SMALLEST_SCALE;

/** The shape of the room that a board needs in one narrow column. One too wide to fit scrolls, and keeps its height. */
export function heightPerWidth(tiles: readonly Placed[]): number {
  if (tiles.length === 0) return 0;
  const { width, height } = boundsOf(tiles);
  return height / Math.min(width, WIDEST_FIT);
}

/** A curve from one tile's rim to another's. */
export interface Way {
  start: Point;
  control: Point;
  end: Point;
  /** Its heading at the end. */
  degrees: number;
  /** It leads to a neighbour. */
  isStep: boolean;
}

/** How far a long way may swing out, as a share of its length. The least that clears the other tiles is taken. */
const BENDS = [0, 0.2, -0.2, 0.35, -0.35, 0.6, -0.6];
const SAMPLES = Array.from({ length: 15 }, (_, i) => (i + 1) / 16);

function rimTowards(centre: Point, { x, y }: Point): Point {
  const [angle, sixth] = [Math.atan2(y - centre.y, x - centre.x), Math.PI / 3];
  const reach = HALF_WIDTH / Math.cos(angle - Math.round(angle / sixth) * sixth);
  return { x: centre.x + reach * Math.cos(angle), y: centre.y + reach * Math.sin(angle) };
}

export function pointOn({ start, control, end }: Way, t: number): Point {
  const on = (axis: 'x' | 'y'): number =>
    (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * end[axis];
  return { x: on('x'), y: on('y') };
}

/** @param isTwoWay It keeps to one side, clear of the way back. */
export function wayBetween(from: Placed, to: Placed, tiles: readonly Placed[], isTwoWay: boolean): Way {
  const [a, b] = [centreOf(from), centreOf(to)];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const isStep = Math.hypot(dx, dy) < STEP + 1;
  const bent = (bend: number): Way => {
    const control = { x: a.x + dx / 2 - dy * bend, y: a.y + dy / 2 + dx * bend };
    const [start, end] = [rimTowards(a, control), rimTowards(b, control)];
    const tail = isStep ? start : control;
    return { start, control, end, degrees: (Math.atan2(end.y - tail.y, end.x - tail.x) * 180) / Math.PI, isStep };
  };
  if (isStep) return bent(isTwoWay ? 0.12 : 0);
  const others = tiles.filter((tile) => tile !== from && tile !== to).map(centreOf);
  const isClear = (way: Way): boolean =>
    SAMPLES.map((t) => pointOn(way, t)).every(({ x, y }) =>
      others.every((other) => Math.hypot(x - other.x, y - other.y) > RADIUS),
    );
  return BENDS.map(bent).find(isClear) ?? bent(0);
}

/** Where one of a tile's pawns stands, from the tile's centre: in rows below its name. More than six are drawn smaller. */
export function pawnSpot(place: number, count: number): Point & { scale: number } {
  const rows = count <= 3 ? [count] : count <= 6 ? [4, count - 4] : [Math.ceil(count * 0.6), Math.floor(count * 0.4)];
  const scale = count <= 3 ? 1.2 : Math.min(1, 4 / rows[0]!);
  const row = place < rows[0]! ? 0 : 1;
  const pitch = (2 * PAWN_RADIUS + 1) * scale;
  const x = (place - row * rows[0]! - (rows[row]! - 1) / 2) * pitch;
  return { x, y: count <= 3 ? 25 : 17 + row * pitch, scale };
}

const LINE_LENGTH = 11;

/** A tile's name in at most two lines. */
export function nameLines(name: string): string[] {
  const [first = '', ...rest] = name.trim().split(/\s+/);
  let top = first;
  while (rest.length > 0 && top.length + 1 + rest[0]!.length <= LINE_LENGTH) top += ` ${rest.shift()}`;
  return [top, rest.join(' ')]
    .filter(Boolean)
    .map((line) => [...line])
    .map((letters) => (letters.length > LINE_LENGTH + 1 ? [...letters.slice(0, LINE_LENGTH), '…'] : letters).join(''));
}
