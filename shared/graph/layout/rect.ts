import type { Point } from '../../edits/edit.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function grown({ x, y, width, height }: Rect, byX: number, byY = byX): Rect {
  return { x: x - byX, y: y - byY, width: width + 2 * byX, height: height + 2 * byY };
}

/** What two rectangles that overlap have in common. */
export function common(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The smallest rectangle round them all. Of none, an empty one at the origin. */
export function hull(rects: Iterable<Rect>): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return left > right
    ? { x: 0, y: 0, width: 0, height: 0 }
    : { x: left, y: top, width: right - left, height: bottom - top };
}

/** Puts boxes in rows, in order, so that together they have about these proportions. */
export function shelve(sizes: Size[], aspect: number, gap: Size, leastWidth = 0): Point[] {
  const area = sizes.reduce((sum, { width, height }) => sum + (width + gap.width) * (height + gap.height), 0);
  const limit = sizes.reduce(
    (most, { width }) => Math.max(most, width),
    Math.max(leastWidth, Math.sqrt(area * aspect)),
  );
  let [x, y, bottom] = [0, 0, 0];
  return sizes.map(({ width, height }) => {
    if (x > 0 && x + width > limit) [x, y] = [0, bottom + gap.height];
    const point = { x, y };
    x += width + gap.width;
    bottom = Math.max(bottom, y + height);
    return point;
  });
}
