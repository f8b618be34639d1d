import type { Point } from '../../edits/edit.ts';
import { endsOf, isCausal, type WireEnd } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import type { Rects } from './map-layout.ts';
import { portHeight } from './node-size.ts';
import { hull, type Size } from './rect.ts';

/** The height of a pane of these proportions that shows this at full size. */
function extentOf({ width, height }: Size, aspect: number): number {
  return Math.max(width / aspect, height);
}

function cross([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean {
  const side = (p: Point, q: Point, r: Point): number => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** How hard a layout is to read, for choosing among a few: its size on screen, and its wires' crossings and climbs. */
export function clutterOf(graph: WorldGraph, rects: Rects, aspect: number): number {
  const port = ({ key, stage }: WireEnd, side: 0 | 1): Point => {
    const { x, y, width } = rects.get(key)!;
    return { x: x + side * width, y: y + portHeight(graph.nodes.get(key)!, stage) };
  };
  const wires = [...rects.keys()]
    .flatMap((key) => graph.wiresIn(key).filter((wire) => isCausal(wire) && rects.has(wire.named)))
    .map((wire): [Point, Point] => [port(endsOf(wire).from, 1), port(endsOf(wire).to, 0)]);
  let tangle = 0;
  for (const [i, wire] of wires.entries()) {
    tangle += Math.abs(wire[0].y - wire[1].y) / 100;
    for (let j = 0; j < i; j++) if (cross(wire, wires[j]!)) tangle++;
  }
  return extentOf(hull(rects.values()), aspect) * (1 + (0.4 * tangle) / (wires.length + 1));
}
