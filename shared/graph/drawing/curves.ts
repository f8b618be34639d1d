import type { Point } from '../../edits/edit.ts';
import { agreement, directionOf } from '../compass.ts';
import { HANGING } from '../layout/layered.ts';
import { THINGS_AT } from '../layout/map-layout.ts';
import { centreOf, grown, hull, type Rect } from '../layout/rect.ts';

/** A line as SVG draws it. */
export interface Curve {
  path: string;
  start: Point;
  end: Point;
  /** Where its tag goes. */
  middle: Point;
  /** The stretch that its tag may slide along. */
  stretch?: Bezier;
  /** An arrowhead's outline, at the end. */
  head: string;
}

/** A point on a node's border, and the way out of it. */
interface Port {
  at: Point;
  out: Point;
}

type Bezier = [Point, Point, Point, Point];

function along({ at, out }: Port, distance: number): Point {
  const length = Math.hypot(out.x, out.y);
  return { x: at.x + (out.x / length) * distance, y: at.y + (out.y / length) * distance };
}

export function pointOn([a, b, c, d]: Bezier, t: number): Point {
  const s = 1 - t;
  const blend = (axis: 'x' | 'y'): number =>
    s ** 3 * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t ** 3 * d[axis];
  return { x: blend('x'), y: blend('y') };
}

function text(...points: Point[]): string {
  return points.map(({ x, y }) => `${Math.round(x * 2) / 2} ${Math.round(y * 2) / 2}`).join(' ');
}

function headAt({ at, out }: Port): string {
  const base = along({ at, out }, 10);
  const wing = (side: number): Point => along({ at: base, out: { x: -out.y, y: out.x } }, 3.5 * side);
  return `M${text(along({ at, out }, 3), wing(1), wing(-1))}Z`;
}

function bezier(from: Port, to: Port, reach: number): Bezier {
  return [from.at, along(from, reach), along(to, reach), to.at];
}

function curveOf(parts: Bezier[], to: Port): Curve {
  const start = parts[0]![0];
  const path = `M${text(start)}${parts.map(([, ...rest]) => `C${text(...rest)}`).join('')}`;
  const stretch = parts[parts.length >> 1]!;
  return { path, start, end: to.at, middle: pointOn(stretch, 0.5), stretch, head: headAt(to) };
}

function portOn(rect: Rect, out: Point, shift = 0): Port {
  const { x, y } = centreOf(rect);
  const slide = out.x && out.y ? 0 : shift;
  return {
    at: {
      x: x + (out.x * rect.width) / 2 + (out.x ? 0 : 2 * slide),
      y: y + (out.y * rect.height) / 2 + (out.x ? slide : 0),
    },
    out,
  };
}

function facing(from: Rect, to: Rect): Point {
  const [a, b] = [centreOf(from), centreOf(to)];
  const gaps = [Math.abs(b.x - a.x) - (from.width + to.width) / 2, Math.abs(b.y - a.y) - (from.height + to.height) / 2];
  return gaps[0]! > gaps[1]! ? { x: Math.sign(b.x - a.x) || 1, y: 0 } : { x: 0, y: Math.sign(b.y - a.y) || 1 };
}

/** An exit leaves by the side that its label names, unless the other room isn't that way at all. */
function exitPort(room: Rect, other: Rect, label: string | undefined, lane: number): Port {
  const way = label === undefined ? undefined : directionOf(label);
  const [a, b] = [centreOf(room), centreOf(other)];
  const fits = way?.flat && agreement(way, { x: b.x - a.x, y: b.y - a.y }) > 0.25;
  return portOn(room, fits ? way : facing(room, other), lane && (lane % 2 ? -18 : 18) * (1 + (lane - 1) / 8));
}

type ObstaclesIn = (area: Rect) => Rect[];

/** The curve with its tag as near the middle as no node hides it. */
function tagInTheOpen(curve: Curve, part: Bezier, obstaclesIn?: ObstaclesIn, reach = 22): Curve {
  const isOpen = (point: Point): boolean => !obstaclesIn?.(grown({ ...point, width: 0, height: 0 }, reach, 8)).length;
  const middle = [0.5, 0.62, 0.38, 0.74, 0.26, 0.84, 0.89].map((t) => pointOn(part, t)).find(isOpen);
  return middle ? { ...curve, middle } : curve;
}

export function exitCurve(
  from: Rect,
  to: Rect,
  { labels, lane }: { labels: (string | undefined)[]; lane: number },
  obstaclesIn?: ObstaclesIn,
): Curve {
  if (from === to) {
    const start = { at: { x: from.x + 16, y: from.y + from.height }, out: { x: -0.4, y: 1 } };
    const end = { at: { x: from.x + 44, y: from.y + from.height }, out: { x: 0.4, y: 1 } };
    return curveOf([bezier(start, end, 36 + 26 * lane)], end);
  }
  const start = exitPort(from, to, labels[0], lane);
  const end = exitPort(to, from, labels[1] ?? directionOf(labels[0] ?? '')?.opposite, lane);
  const part = bezier(start, end, Math.min(Math.hypot(end.at.x - start.at.x, end.at.y - start.at.y) / 3, 60));
  // With room beside it, for a wire to reach its lock.
  return tagInTheOpen(curveOf([part], end), part, obstaclesIn, 40);
}

/** A thing that hangs under its room is joined to it as in an outline. */
export function placementCurve(thing: Rect, holder: Rect): Curve {
  const start = portOn(thing, { x: -1, y: 0 });
  const isListed = thing.y >= holder.y + holder.height && thing.y < holder.y + 400;
  const indent = thing.x - holder.x;
  if (isListed && (indent === 0 || (indent > 16 && indent < THINGS_AT.x + 400))) {
    const { x, y } = start.at;
    const trunk = indent ? holder.x + Math.min(indent, THINGS_AT.x) - 10 : x - 6;
    const end = indent ? { x: trunk, y: holder.y + holder.height } : { x, y: centreOf(holder).y };
    const path = `M${x} ${y}H${trunk + 4}q-4 0 -4 -4V${end.y}H${end.x}`;
    return { path, start: start.at, end, middle: { x: trunk, y }, head: '' };
  }
  const [from, to] = [portOn(thing, facing(thing, holder)), portOn(holder, facing(holder, thing), -10)];
  return { ...curveOf([bezier(from, to, 30)], to), head: '' };
}

function crossings(parts: Bezier[], obstacles: Rect[]): number {
  const points = parts.flatMap((part) => {
    const steps = Math.ceil(Math.hypot(part[3].x - part[0].x, part[3].y - part[0].y) / 14) + 1;
    return Array.from({ length: steps }, (_, i) => pointOn(part, (i + 0.5) / steps));
  });
  return obstacles.filter(({ x, y, width, height }) =>
    points.some((point) => point.x > x && point.x < x + width && point.y > y && point.y < y + height),
  ).length;
}

function sweep(a: Point, b: Point): Bezier {
  const half = (b.x - a.x) / 2;
  return [a, { x: a.x + half, y: a.y }, { x: b.x - half, y: b.y }, b];
}

/** Straight across if nothing is in the way, and otherwise along the clearest level lane between the nodes. */
function steer(a: Point, b: Point, obstaclesIn?: ObstaclesIn): Bezier[] {
  let best = [sweep(a, b)];
  const span = b.x - a.x;
  if (!obstaclesIn || Math.abs(span) < 90 || Math.hypot(span, b.y - a.y) > 1600) return best;
  const box = hull([a, b].map((point) => ({ ...point, width: 0, height: 0 })));
  const obstacles = obstaclesIn(grown(box, -1, 70)).map((rect) => grown(rect, 3));
  let least = obstacles.length > 40 ? 0 : crossings(best, obstacles);
  if (least === 0) return best;
  const detour = (y: number): number => Math.abs(y - a.y) + Math.abs(y - b.y);
  const lanes = [a.y, b.y, ...obstacles.flatMap(({ y, height }) => [y - 6, y + height + 6])]
    .filter((y) => y > box.y - 64 && y < box.y + box.height + 64)
    .sort((p, q) => detour(p) - detour(q));
  for (const y of [...new Set(lanes)].slice(0, 14)) {
    for (const turn of [Math.min(110, Math.abs(span) / 2), 40]) {
      const [on, off] = [
        { x: a.x + Math.sign(span) * turn, y },
        { x: b.x - Math.sign(span) * turn, y },
      ];
      const parts = [sweep(a, on), sweep(on, off), sweep(off, b)];
      const count = crossings(parts, obstacles);
      if (count === 0) return parts;
      if (count < least) [best, least] = [parts, count];
    }
  }
  return best;
}

/** The row of a node that a wire leaves or meets: the node's box, and the height of the port. */
export interface Row {
  rect: Rect;
  y: number;
}

/** Cause to effect: out of the right side and into the left, or the short way where the effect lies behind. */
export function causeCurve(from: Row, to: Row, obstaclesIn?: ObstaclesIn): Curve {
  const port = ({ rect, y }: Row, side: number, drop = 0): Port => ({
    at: { x: side > 0 ? rect.x + rect.width : rect.x, y: y + drop },
    out: { x: side, y: 0 },
  });
  const [indent, drop] = [to.rect.x - from.rect.x, to.rect.y - from.rect.y - from.rect.height];
  if (to.rect.height && Math.abs(indent - HANGING.indent) <= 8 && drop >= 12 && drop < 200) {
    const [start, end] = [{ x: from.rect.x + 12, y: from.rect.y + from.rect.height }, port(to, -1)];
    const path = `M${text(start)}V${to.y - 6}q0 6 6 6H${end.at.x}`;
    return { path, start, end: end.at, middle: { x: to.rect.x + 18, y: to.rect.y - 10 }, head: headAt(end) };
  }
  // An exit's tag has no height, and lies close beside the room's things.
  const gap = to.rect.height ? 12 : 2;
  const ahead = to.rect.x >= from.rect.x + from.rect.width + gap;
  if (ahead || from.rect.x >= to.rect.x + to.rect.width + gap) {
    const [start, end] = ahead ? [port(from, 1), port(to, -1)] : [port(from, -1, 7), port(to, 1, to.rect.height && 7)];
    const parts = steer(start.at, along(end, 8), obstaclesIn);
    const curve = tagInTheOpen(curveOf(parts, end), parts[parts.length >> 1]!, obstaclesIn);
    return { ...curve, path: `${curve.path}L${text(end.at)}` };
  }
  // One above the other: round whichever side is clearer.
  const loops = [1, -1].map((side) => {
    const [start, end] = [port(from, side, side > 0 ? 0 : 7), port(to, side, side > 0 && to.rect.height ? 7 : 0)];
    const x = side * (Math.max(side * start.at.x, side * end.at.x) + 36);
    const part: Bezier = [start.at, { x, y: start.at.y }, { x, y: end.at.y }, end.at];
    const box = hull(part.map((point) => ({ ...point, width: 0, height: 0 })));
    return { part, end, hits: obstaclesIn && box.height < 1600 ? crossings([part], obstaclesIn(box)) : 0 };
  });
  const { part, end } = loops[1]!.hits < loops[0]!.hits ? loops[1]! : loops[0]!;
  return tagInTheOpen(curveOf([part], end), part, obstaclesIn);
}
