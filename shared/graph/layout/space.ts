import type { Point } from '../../edits/edit.ts';
import { grown, overlap, type Rect } from './rect.ts';

const CELL = 512;
const STEP = 16;

/** Rectangles by key, found by where they are. */
export class Space<Key> {
  readonly rects = new Map<Key, Rect>();
  private readonly cells = new Map<number, Set<Key>>();

  set(key: Key, rect: Rect): void {
    this.delete(key);
    this.rects.set(key, rect);
    for (const cell of cellsUnder(rect)) this.cells.set(cell, (this.cells.get(cell) ?? new Set<Key>()).add(key));
  }

  delete(key: Key): void {
    const rect = this.rects.get(key);
    if (!rect) return;
    this.rects.delete(key);
    for (const cell of cellsUnder(rect)) this.cells.get(cell)?.delete(key);
  }

  /** The keys whose rectangles meet an area. The search stops once it has more than `most`. */
  within(area: Rect, most = Infinity): Set<Key> {
    const found = new Set<Key>();
    const isVast = (area.width / CELL) * (area.height / CELL) > this.rects.size;
    const groups = isVast ? [this.rects.keys()] : cellsUnder(area).map((cell) => this.cells.get(cell) ?? []);
    for (const keys of groups) {
      for (const key of keys) {
        if (overlap(this.rects.get(key)!, area) && found.add(key).size > most) return found;
      }
    }
    return found;
  }

  isFree(rect: Rect, margin = 0): boolean {
    return this.within(grown(rect, margin), 0).size === 0;
  }

  /** The nearest place to the wanted one that keeps a margin from everything. Below is tried first, as lists grow downwards. */
  freeSpot(wanted: Rect, margin: number): Point {
    for (let ring = 0; ; ring++) {
      const reach = ring * STEP * (1 + Math.floor(ring / 16));
      const turns = Math.min(4 * ring, 32) || 1;
      for (let i = 0; i < turns; i++) {
        const angle = (Math.ceil(i / 2) * (i % 2 ? 2 : -2) * Math.PI) / turns;
        const x = Math.round(wanted.x + reach * 1.5 * Math.sin(angle));
        const y = Math.round(wanted.y + reach * Math.cos(angle));
        if (this.isFree({ ...wanted, x, y }, margin)) return { x, y };
      }
    }
  }
}

/** Distant cells may share a number, which costs only a few more overlap tests. */
function cellsUnder({ x, y, width, height }: Rect): number[] {
  const cells: number[] = [];
  const [left, top] = [Math.floor(x / CELL), Math.floor(y / CELL)];
  const [across, down] = [Math.floor((x + width) / CELL) - left, Math.floor((y + height) / CELL) - top];
  for (let i = 0; i <= across; i++) for (let j = 0; j <= down; j++) cells.push((left + i) * 16_384 + top + j);
  return cells;
}
