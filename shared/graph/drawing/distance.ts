// What is drawn at each zoom. Every name that is shown is at least 11 pixels high on the screen.

import { grown, type Rect, type Size } from '../layout/rect.ts';
import type { Board, NodeId } from './board.ts';

/**
 * From the nearest outwards, each with the least zoom at which its names can be read; nodes.module.css has their sizes.
 * From `far` on, the Map leaves things out, and its places grow to `place` to hold their names.
 */
export const DISTANCES = {
  near: { from: 0.85, place: undefined },
  middle: { from: 0.65, place: undefined },
  far: { from: 0.53, place: { width: 164, height: 54 } },
  farthest: { from: 0.4, place: { width: 200, height: 66 } },
} as const;

export type Distance = keyof typeof DISTANCES;

export function distanceAt(zoom: number): Distance {
  return (Object.keys(DISTANCES) as Distance[]).find((name) => zoom >= DISTANCES[name].from) ?? 'farthest';
}

/** The size that places grow to. Undefined where nodes are drawn as they are. */
export function placeSize(board: Board, distance: Distance): Size | undefined {
  return board.view === 'map' ? DISTANCES[distance].place : undefined;
}

const CLEARANCE = 10;

/** A place as near to a size as its neighbours allow, if they grow too. */
function swollen(board: Board, id: NodeId, size: Size): Rect {
  const rect = board.rectOf(id)!;
  let [across, down] = [Math.max(0, size.width - rect.width) / 2, Math.max(0, size.height - rect.height) / 2];
  for (const other of board.within(grown(rect, 2 * across + CLEARANCE, 2 * down + CLEARANCE))) {
    if (other === id || board.isDetail(other)) continue;
    const { x, y, width, height } = board.rectOf(other)!;
    const beside = Math.max(x - rect.x - rect.width, rect.x - x - width);
    const above = Math.max(y - rect.y - rect.height, rect.y - y - height);
    if (beside > above) across = Math.min(across, Math.max(0, beside - CLEARANCE) / 2);
    else down = Math.min(down, Math.max(0, above - CLEARANCE) / 2);
  }
  return grown(rect, Math.floor(across), Math.floor(down));
}

const swellings = new WeakMap<Board, Map<string, Rect>>();

/** Where a node is drawn: where the board has it, or from afar grown to a size. */
export function drawnRect(board: Board, id: NodeId, size: Size | undefined): Rect {
  if (!size) return board.rectOf(id)!;
  if (!swellings.has(board)) swellings.set(board, new Map());
  const [known, name] = [swellings.get(board)!, `${size.width} ${id}`];
  if (!known.has(name)) known.set(name, swollen(board, id, size));
  return known.get(name)!;
}
