import type { Point } from '../../edits/edit.ts';
import type { Rect, Size } from '../layout/rect.ts';
import { Space } from '../layout/space.ts';

export type Edge = 'left' | 'right' | 'top' | 'bottom';

/** A wire that leaves the view: where it crosses the edge, and what lies at its far end. */
export interface Leaving<Far> {
  at: Point;
  far: Far;
}

/** It names one far end, or several that had no room of their own. */
export interface Signpost<Far> {
  edge: Edge;
  rect: Rect;
  fars: Far[];
}

const HEIGHT = 20;
/** The width of one that shows only its arrow, as its name would cover a node. */
export const ARROW_ONLY = 22;
const INSET = 3;
const MOST_ON_AN_EDGE = 7;
/** In steps along the edge, from where the wire crosses it. */
const SHIFTS = [0, 1, -1, 2, -2, 3, -3, 4, -4];

function edgeAt({ x, y }: Point, { width, height }: Size): Edge {
  const gaps: [Edge, number][] = [
    ['left', x],
    ['right', width - x],
    ['top', y],
    ['bottom', height - y],
  ];
  return gaps.sort((a, b) => a[1] - b[1])[0]![0];
}

function rectAt(edge: Edge, { x, y }: Point, width: number, shift: number, view: Size): Rect {
  const within = (at: number, size: number, span: number): number => Math.max(INSET, Math.min(span - size - INSET, at));
  const wanted = {
    left: { x: 0, y: y - HEIGHT / 2 + shift * (HEIGHT + 2) },
    right: { x: view.width, y: y - HEIGHT / 2 + shift * (HEIGHT + 2) },
    top: { x: x - width / 2 + shift * 44, y: 0 },
    bottom: { x: x - width / 2 + shift * 44, y: view.height },
  }[edge];
  return { x: within(wanted.x, width, view.width), y: within(wanted.y, HEIGHT, view.height), width, height: HEIGHT };
}

/**
 * On each edge, one signpost for each far end: earlier wires first, clear of each other and of what is `covered`, and if they can be
 * of the `nodes`. A far end with no room joins the nearest signpost.
 */
export function placeSignposts<Far extends { id: string }>(
  wires: readonly Leaving<Far>[],
  view: Size,
  { widthOf, covered = [], nodes = [] }: { widthOf(far: Far): number; covered?: Rect[]; nodes?: Rect[] },
): Signpost<Far>[] {
  const [taken, cards] = [new Space<number>(), new Space<number>()];
  for (const rect of covered) taken.set(taken.rects.size, rect);
  for (const rect of nodes) cards.set(cards.rects.size, rect);
  const named = new Set<string>();
  const posts: Signpost<Far>[] = [];
  for (const { at, far } of wires) {
    const edge = edgeAt(at, view);
    if (named.has(`${edge} ${far.id}`)) continue;
    named.add(`${edge} ${far.id}`);
    const beside = posts.filter((post) => post.edge === edge);
    const spotsOf = (width: number): Rect[] =>
      (beside.length < MOST_ON_AN_EDGE ? SHIFTS : [])
        .map((shift) => rectAt(edge, at, width, shift, view))
        .filter((spot) => taken.isFree(spot, 1));
    const isClear = (spot: Rect): boolean => cards.isFree(spot);
    const small = beside.length ? [] : spotsOf(ARROW_ONLY);
    const rect = spotsOf(widthOf(far)).find(isClear) ?? small.find(isClear) ?? small[0];
    if (rect) {
      taken.set(taken.rects.size, rect);
      posts.push({ edge, rect, fars: [far] });
      continue;
    }
    const distance = ({ rect: { x, y, width } }: Signpost<Far>): number => Math.hypot(x + width / 2 - at.x, y - at.y);
    (beside.length ? beside : [...posts]).sort((a, b) => distance(a) - distance(b))[0]?.fars.push(far);
  }
  return posts;
}
