import type { Size } from '../layout/rect.ts';

const LONGEST_SIDE = 16_000;
const MOST_PIXELS = 64_000_000;

/** Pixels to a unit of the graph: two, or fewer where a browser's canvas couldn't hold so many. */
export function pngScale({ width, height }: Size): number {
  return Math.min(2, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
}
