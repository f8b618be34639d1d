import { groupedBy } from '../../common/plain-data.ts';
import type { EntryKey } from '../../format/kinds.ts';
import { floorName, type Storey } from '../layout/floors.ts';
import { widthOfText } from '../layout/lettering.ts';
import { hull, overlap, type Rect } from '../layout/rect.ts';
import type { Sheet } from '../layout/sheet.ts';
import type { WorldGraph } from '../world-graph.ts';
import { withThings } from './regions.ts';

/** The outline of a floor, with its name on the upper edge. */
export interface FloorPlate {
  name: string;
  rect: Rect;
}

/** Where a plate's name stands, with its icon. */
export function nameRectOf({ name, rect }: FloorPlate): Rect {
  return { x: rect.x + 26, y: rect.y - 9, width: 28 + widthOfText(name, { size: 13 }), height: 18 };
}

/** Round the regions' grounds and their names. */
const PADDING = { top: 68, side: 40, bottom: 24 };

/**
 * One plate for each floor, or for each of its storeys where other floors lie between them.
 * Rooms that the author has placed among those of another floor have none.
 */
export function floorPlates(
  graph: WorldGraph,
  sheet: Sheet,
  storeys: ReadonlyMap<EntryKey, Storey>,
  isDrawn: (room: EntryKey) => boolean,
): FloorPlate[] {
  const floors = groupedBy(new Set(storeys.values()), ({ level }) => level);
  const plates: FloorPlate[] = [];
  const lay = (level: number, rooms: EntryKey[]): boolean => {
    if (!rooms.some(isDrawn)) return true;
    const { x, y, width, height } = hull(rooms.flatMap((room) => withThings(graph, sheet, room) ?? []));
    const { top, side, bottom } = PADDING;
    const rect = { x: x - side, y: y - top, width: width + 2 * side, height: height + top + bottom };
    const isForeign = (key: EntryKey): boolean => (storeys.get(key)?.level ?? level) !== level;
    const isClear =
      ![...sheet.space.within(rect)].some(isForeign) && !plates.some((plate) => overlap(plate.rect, rect));
    if (isClear) plates.push({ name: floorName(level), rect });
    return isClear;
  };
  // The starting floor comes last, since it needs its name least.
  for (const [level, floor] of floors.size > 1 ? [...floors].sort(([a], [b]) => Math.abs(b) - Math.abs(a)) : []) {
    if (
      lay(
        level,
        floor.flatMap(({ rooms }) => rooms),
      ) ||
      floor.length === 1
    )
      continue;
    for (const { rooms } of floor) if (level !== 0 || rooms.length > 1) lay(level, rooms);
  }
  return plates;
}
