import type { Point } from '../../../edits/edit.ts';
import { ROOM_PITCH, THING_GAP, thingsAt } from '../../../graph/layout/map-layout.ts';
import { ROOM, THING } from '../../../graph/layout/node-size.ts';
import { hull, type Size } from '../../../graph/layout/rect.ts';
import { Space } from '../../../graph/layout/space.ts';
import type { Draft } from './draft.ts';

const MARGIN = 12;
const MOST_ROWS = 6;
/** More rooms than this on one spot were never placed by anyone, so the graph places the rest. */
const MOST_IN_A_PILE = 8;
const FARTHEST = 700_000;
/** Scenes in a strip so long and so narrow are easier to follow in reading order, wrapped to the window. */
const STRIP = { length: 5000, narrowness: 3 };

/** A room with the things that will hang below it. */
function footprint(things: number): Size {
  if (things === 0) return ROOM;
  const { x, y } = thingsAt(ROOM);
  return { width: x + THING.width, height: y + Math.min(things, MOST_ROWS) * (THING.height + THING_GAP.height) };
}

/** The source's arrangement, stretched to the size of our nodes. A room that would cover another moves aside. */
export function positionsOf({ rooms, scenes, pitch }: Draft): Map<string, Point> {
  const places = [
    ...rooms.map(({ key, position, items, npcs }) => ({ key, position, things: items.length + npcs.length })),
    ...scenes.map(({ key, position }) => ({ key, position, things: 0 })),
  ];
  const loads = places.map(({ things }) => things).sort((a, b) => a - b);
  const usual = footprint(loads[Math.floor(loads.length * 0.9)] ?? 0);
  const across = Math.max(ROOM_PITCH.x, usual.width + 40) / pitch.x;
  const down = Math.max(ROOM_PITCH.y, usual.height + 44) / pitch.y;
  const space = new Space<string>();
  const piles = new Map<string, number>();
  for (const { key, position, things } of places) {
    if (!position) continue;
    const [x, y] = [Math.round(position.x * across), Math.round(position.y * down)];
    if (!(Math.abs(x) < FARTHEST && Math.abs(y) < FARTHEST)) continue;
    const wanted = { x, y, ...footprint(things) };
    if (space.isFree(wanted, MARGIN)) {
      space.set(key, wanted);
      continue;
    }
    const pile = `${x} ${y}`;
    piles.set(pile, (piles.get(pile) ?? 1) + 1);
    if (piles.get(pile)! <= MOST_IN_A_PILE) space.set(key, { ...wanted, ...space.freeSpot(wanted, 2 * MARGIN) });
  }
  const { width, height } = hull(space.rects.values());
  const isStrip = Math.max(width, height) > Math.max(STRIP.length, STRIP.narrowness * Math.min(width, height));
  return isStrip && rooms.length === 0 ? new Map() : space.rects;
}
