// The way round the nodes, for a line that would cross one: level and upright stretches, with few turns.

import type { Point } from '../../edits/edit.ts';
import { grown, hull, type Rect } from '../layout/rect.ts';

/** A turn costs as much as going this far. */
const TURN = 36;
/** Over 1, the search heads for its goal more, and may settle for a slightly longer way. */
const HASTE = 1.25;
const MOST_STEPS = 12_000;
const WAYS: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** A point on a node's border, and the way out of it. */
export interface Port {
  at: Point;
  out: Point;
}

interface Step {
  column: number;
  row: number;
  way: number;
  cost: number;
  /** Its cost, and a guess at the rest. */
  promise: number;
  before?: Step;
}

/** A binary heap, with the most promising step on top. */
class Frontier {
  private readonly steps: Step[] = [];

  add(step: Step): void {
    let at = this.steps.length;
    for (; at > 0 && this.steps[(at - 1) >> 1]!.promise > step.promise; at = (at - 1) >> 1)
      this.steps[at] = this.steps[(at - 1) >> 1]!;
    this.steps[at] = step;
  }

  take(): Step | undefined {
    const { steps } = this;
    const [top, last] = [steps[0], steps.pop()];
    if (!last || steps.length === 0) return top;
    let at = 0;
    for (let child = 1; child < steps.length; child = 2 * at + 1) {
      if (child + 1 < steps.length && steps[child + 1]!.promise < steps[child]!.promise) child++;
      if (steps[child]!.promise >= last.promise) break;
      steps[at] = steps[child]!;
      at = child;
    }
    steps[at] = last;
    return top;
  }
}

/** The lines that a way can follow along one axis, each with its place among them. */
function rulings(values: number[]): { at: number[]; index: Map<number, number> } {
  const at = [...new Set(values)].sort((a, b) => a - b);
  return { at, index: new Map(at.map((value, i) => [value, i])) };
}

/** A* along the lines of the obstacles' sides, inside an area. */
function search(from: Port, to: Port, obstacles: Rect[], area: Rect): Point[] | undefined {
  const all = [...obstacles, area];
  const xs = rulings([from.at.x, to.at.x, ...all.flatMap(({ x, width }) => [x, x + width])]);
  const ys = rulings([from.at.y, to.at.y, ...all.flatMap(({ y, height }) => [y, y + height])]);
  const columns = xs.at.length;
  // Of each crossing: 1 where the stretch to its right is inside an obstacle, and 2 where the one below is.
  const closed = new Uint8Array(columns * ys.at.length);
  for (const { x, y, width, height } of obstacles) {
    const [left, right] = [xs.index.get(x)!, xs.index.get(x + width)!];
    const [top, bottom] = [ys.index.get(y)!, ys.index.get(y + height)!];
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++)
        closed[row * columns + column]! |= (row > top ? 1 : 0) | (column > left ? 2 : 0);
  }
  const turns = (way: Point, wanted: Point): number => (way.x * wanted.x + way.y * wanted.y > 0 ? 0 : TURN);
  const frontier = new Frontier();
  const first = { column: xs.index.get(from.at.x)!, row: ys.index.get(from.at.y)! };
  frontier.add({ ...first, way: -1, cost: 0, promise: 0 });
  const taken = new Set<number>();
  for (let step = frontier.take(); step && taken.size < MOST_STEPS; step = frontier.take()) {
    const here = { x: xs.at[step.column]!, y: ys.at[step.row]! };
    if (here.x === to.at.x && here.y === to.at.y) {
      const points: Point[] = [];
      for (let each: Step | undefined = step; each; each = each.before)
        points.push({ x: xs.at[each.column]!, y: ys.at[each.row]! });
      return points.reverse();
    }
    const state = (step.row * columns + step.column) * 2 + (step.way & 1);
    if (taken.has(state)) continue;
    taken.add(state);
    for (const [way, by] of WAYS.entries()) {
      const [column, row] = [step.column + by.x, step.row + by.y];
      const [x = NaN, y = NaN] = [xs.at[column], ys.at[row]];
      const isInside = x >= area.x && x <= area.x + area.width && y >= area.y && y <= area.y + area.height;
      if (!isInside || closed[Math.min(row, step.row) * columns + Math.min(column, step.column)]! & (by.x ? 1 : 2))
        continue;
      const [across, down] = [Math.abs(to.at.x - x), Math.abs(to.at.y - y)];
      const arrival =
        across + down === 0 ? TURN - turns(by, to.out) + (by.x * to.out.x + by.y * to.out.y === 0 ? TURN : 0) : 0;
      const cost = step.cost + Math.abs(x - here.x + y - here.y) + turns(by, WAYS[step.way] ?? from.out) + arrival;
      const promise = cost + HASTE * (across + down) + (across && down ? TURN : 0);
      frontier.add({ column, row, way, cost, promise, before: step });
    }
  }
  return undefined;
}

function withoutStraights(points: Point[]): Point[] {
  const corners: Point[] = [];
  for (const point of points) {
    const [a, b] = corners.slice(-2);
    if (a && b && (b.x - a.x) * (point.y - b.y) === (b.y - a.y) * (point.x - b.x)) corners.pop();
    corners.push(point);
  }
  return corners;
}

/** More nodes than this round a line would take too long to steer between. */
const MOST_OBSTACLES = 300;

/**
 * The corners of a way from one port to another, or undefined where the nodes leave none.
 * @param margin How far it keeps from the nodes, where they leave that much. Lines with different margins run side by side.
 */
export function detour(from: Port, to: Port, obstaclesIn: (area: Rect) => Rect[], margin: number): Point[] | undefined {
  const ends = hull([from, to].map(({ at }) => ({ ...at, width: 0, height: 0 })));
  for (const [keep, reach] of [
    [margin, 260],
    [4, 700],
  ] as const) {
    const area = grown(ends, reach);
    const obstacles = obstaclesIn(area).map((rect) => grown(rect, keep));
    if (obstacles.length > MOST_OBSTACLES) return undefined;
    const stub = ({ at, out }: Port): Port => {
      const length = keep + (keep === margin ? 6 : 1);
      return { at: { x: at.x + Math.sign(out.x) * length, y: at.y + Math.sign(out.y) * length }, out };
    };
    const isBuried = ({ at }: Port): boolean =>
      obstacles.some(({ x, y, width, height }) => at.x > x && at.x < x + width && at.y > y && at.y < y + height);
    const [start, end] = [stub(from), stub(to)];
    const points = isBuried(start) || isBuried(end) ? undefined : search(start, end, obstacles, area);
    if (points) return withoutStraights([from.at, ...points, to.at]);
  }
  return undefined;
}
