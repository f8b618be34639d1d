import type { Point } from '../../edits/edit.ts';
import { agreement, directionOf } from '../compass.ts';
import { HANGING } from '../layout/layered.ts';
import { thingsAt } from '../layout/map-layout.ts';
import { centreOf, grown, hull, type Rect } from '../layout/rect.ts';
import { detour, type Port } from './detour.ts';

/** A line as SVG draws it. */
export interface Curve {
  path: string;
  start: Point;
  end: Point;
  /** Where its tag goes. */
  middle: Point;
  /** The stretch that its tag may slide along. */
  stretch?: Bezier;
  /** It goes round nodes that are in its way. */
  isDetour?: boolean;
  /** An arrowhead's outline, at the end. */
  head: string;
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

const CORNER = 12;

/** Straight stretches with rounded corners. Its tag goes on the longest, and a level one counts for more. */
function cornered(points: Point[], to: Port): Curve {
  const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
  const towards = (at: Point, other: Point, length: number): Point =>
    along({ at, out: { x: other.x - at.x, y: other.y - at.y } }, length);
  const turns = points.slice(1, -1).map((corner, i) => {
    const [before, after] = [points[i]!, points[i + 2]!];
    const radius = Math.min(CORNER, distance(before, corner) / 2, distance(corner, after) / 2);
    return `L${text(towards(corner, before, radius))}Q${text(corner, towards(corner, after, radius))}`;
  });
  const worth = ([a, b]: [Point, Point]): number => Math.abs(b.x - a.x) + Math.abs(b.y - a.y) / 2;
  const [a, b] = points
    .slice(1)
    .map((point, i): [Point, Point] => [points[i]!, point])
    .reduce((best, each) => (worth(each) > worth(best) ? each : best));
  const stretch: Bezier = [a, towards(a, b, distance(a, b) / 3), towards(b, a, distance(a, b) / 3), b];
  const path = `M${text(points[0]!)}${turns.join('')}L${text(to.at)}`;
  return {
    path,
    start: points[0]!,
    end: to.at,
    middle: pointOn(stretch, 0.5),
    stretch,
    head: headAt(to),
    isDetour: true,
  };
}

/** The nodes in an area, the line's own two among them. */
export type ObstaclesIn = (area: Rect) => Rect[];

function crosses(parts: Bezier[], obstaclesIn: ObstaclesIn): boolean {
  const box = hull(parts.flat().map((point) => ({ ...point, width: 0, height: 0 })));
  const obstacles = obstaclesIn(grown(box, 1));
  return (
    obstacles.length <= MOST_TO_TEST &&
    crossings(
      parts,
      obstacles.map((rect) => grown(rect, -1)),
    ) > 0
  );
}

const MOST_TO_TEST = 300;

/** The way round, if these curves cross a node and there is one. */
function roundabout(parts: Bezier[], from: Port, to: Port, obstaclesIn?: ObstaclesIn): Curve | undefined {
  if (!obstaclesIn || !crosses(parts, obstaclesIn)) return undefined;
  // By where it ends, so that lines to one place run together and others beside them.
  const margin = 7 + 4 * ((Math.abs(Math.round(to.at.x * 7 + to.at.y * 13)) % 97) % 4);
  const points = detour(from, to, obstaclesIn, margin);
  return points && cornered(points, to);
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

/** How far along a room's top and bottom its up and down are. */
export const STAIR_AT = 0.22;

/** An exit leaves by the side that its label names, unless the other room isn't that way at all. */
function exitPort(room: Rect, other: Rect, label: string | undefined, lane: number): Port {
  const way = label === undefined ? undefined : directionOf(label);
  const [a, b] = [centreOf(room), centreOf(other)];
  if (way && !way.flat && !lane && (b.y - a.y) * way.y > room.height)
    return { at: { x: room.x + room.width * STAIR_AT, y: a.y + (way.y * room.height) / 2 }, out: { x: 0, y: way.y } };
  const fits = way?.flat && agreement(way, { x: b.x - a.x, y: b.y - a.y }) > 0.25;
  return portOn(room, fits ? way : facing(room, other), lane && (lane % 2 ? -18 : 18) * (1 + (lane - 1) / 8));
}

/** The curve with its tag as near the middle as no node hides it. */
function tagInTheOpen(curve: Curve, part: Bezier, obstaclesIn?: ObstaclesIn): Curve {
  const isOpen = (point: Point): boolean => !obstaclesIn?.(grown({ ...point, width: 0, height: 0 }, 22, 8)).length;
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
  return roundabout([part], start, end, obstaclesIn) ?? tagInTheOpen(curveOf([part], end), part, obstaclesIn);
}

/** A thing that hangs under its room is joined to it as in an outline. */
export function placementCurve(thing: Rect, holder: Rect, obstaclesIn?: ObstaclesIn): Curve {
  const start = portOn(thing, { x: -1, y: 0 });
  const { x, y } = start.at;
  const [bottom, indent] = [holder.y + holder.height, thing.x - holder.x];
  const trunk = holder.x + Math.min(indent, thingsAt(holder).x) - 10;
  const end = indent ? { x: trunk, y: bottom } : { x, y: centreOf(holder).y };
  // A later column is reached over the top of those before it.
  const corners = [
    { x: x - (indent ? 10 : 6), y },
    ...(!indent
      ? [{ x: x - 6, y: end.y }]
      : trunk < x - 10
        ? [x - 10, trunk].map((at) => ({ x: at, y: bottom + 6 }))
        : []),
  ];
  const points = [start.at, ...corners, end];
  const stretches = points.slice(1).map((point, i): Bezier => [points[i]!, points[i]!, point, point]);
  if (
    thing.y >= bottom &&
    (indent === 0 || indent > 16) &&
    indent < 900 &&
    !(obstaclesIn && crosses(stretches, obstaclesIn))
  )
    return { path: `M${text(start.at)}L${text(...corners, end)}`, start: start.at, end, middle: corners[0]!, head: '' };
  const [from, to] = [portOn(thing, facing(thing, holder)), portOn(holder, facing(holder, thing), -10)];
  const part = bezier(from, to, 30);
  const aside = portOn(thing, { x: centreOf(holder).x > centreOf(thing).x ? 1 : -1, y: 0 });
  return { ...(roundabout([part], aside, to, obstaclesIn) ?? curveOf([part], to)), head: '' };
}

function crossings(parts: Bezier[], obstacles: Rect[]): number {
  const points = parts.flatMap((part) => {
    const steps = Math.ceil(Math.hypot(part[3].x - part[0].x, part[3].y - part[0].y) / 6) + 1;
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
  if (Math.abs(indent - HANGING.indent) <= 8 && drop >= 12 && drop < 200) {
    const [start, end] = [{ x: from.rect.x + 12, y: from.rect.y + from.rect.height }, port(to, -1)];
    const path = `M${text(start)}V${to.y - 6}q0 6 6 6H${end.at.x}`;
    const corner = { x: start.x, y: to.y };
    if (!obstaclesIn || !crosses([[start, start, corner, corner]], obstaclesIn))
      return { path, start, end: end.at, middle: { x: to.rect.x + 18, y: to.rect.y - 10 }, head: headAt(end) };
  }
  const gap = 12;
  const ahead = to.rect.x >= from.rect.x + from.rect.width + gap;
  if (ahead || from.rect.x >= to.rect.x + to.rect.width + gap) {
    const [start, end] = ahead ? [port(from, 1), port(to, -1)] : [port(from, -1, 7), port(to, 1, 7)];
    const part = sweep(start.at, along(end, 8));
    const curve = tagInTheOpen(curveOf([part], end), part, obstaclesIn);
    // A way round is read as any other wire is: out of the right side and into the left.
    const round = roundabout([part], port(from, 1), port(to, -1), obstaclesIn);
    return round ?? { ...curve, path: `${curve.path}L${text(end.at)}` };
  }
  // One above the other: round whichever side is clearer.
  const loops = [1, -1].map((side) => {
    const [start, end] = [port(from, side, side > 0 ? 0 : 7), port(to, side, side > 0 ? 7 : 0)];
    const x = side * (Math.max(side * start.at.x, side * end.at.x) + 36);
    const part: Bezier = [start.at, { x, y: start.at.y }, { x, y: end.at.y }, end.at];
    return { part, start, end };
  });
  const { part, start, end } = loops.find(({ part }) => !obstaclesIn || !crosses([part], obstaclesIn)) ?? loops[0]!;
  return roundabout([part], start, end, obstaclesIn) ?? tagInTheOpen(curveOf([part], end), part, obstaclesIn);
}
