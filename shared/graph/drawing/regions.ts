import { groupedBy } from '../../common/plain-data.ts';
import type { Point } from '../../edits/edit.ts';
import type { EntryKey } from '../../format/kinds.ts';
import type { Storey } from '../layout/floors.ts';
import { regionOf } from '../layout/map-layout.ts';
import { grown, hull, overlap, type Rect } from '../layout/rect.ts';
import type { Sheet } from '../layout/sheet.ts';
import type { WorldGraph } from '../world-graph.ts';

export interface Region {
  name: string;
  /** Its place among the world's regions, which picks its tint. */
  index: number;
  rooms: EntryKey[];
}

/** The ground under a region: boxes that run together, and leave out other regions' rooms. */
export interface RegionGround {
  tiles: Rect[];
  bounds: Rect;
  label: Point;
  /** For a region on several floors: its ground on each. */
  parts?: RegionGround[];
}

const NEIGHBOURHOOD = 130;

export function regionsOf(graph: WorldGraph): Map<string, Region> {
  const regions = new Map<string, Region>();
  for (const entry of graph.entries.values()) {
    const name = regionOf(entry);
    if (name === undefined) continue;
    if (!regions.has(name)) regions.set(name, { name, index: regions.size, rooms: [] });
    regions.get(name)!.rooms.push(entry.key);
  }
  return regions;
}

/** With room above for the region's name, over a room's marks. */
function padded({ x, y, width, height }: Rect): Rect {
  return { x: x - 10, y: y - 44, width: width + 20, height: height + 52 };
}

/** An item with copies in several rooms has one node, which belongs to the room that it is drawn beside. */
function nearestHolder(graph: WorldGraph, sheet: Sheet, thing: EntryKey): EntryKey | undefined {
  const distanceTo = (holder: EntryKey): number => {
    const [from, to] = [sheet.rectOf(thing), sheet.rectOf(holder)];
    return from && to ? Math.hypot(from.x - to.x, from.y - to.y) : Number.MAX_VALUE;
  };
  const holders = graph.placementsOf(thing).map(({ owner }) => owner);
  return holders.sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

/** A room with the things that are drawn beside it. */
export function withThings(graph: WorldGraph, sheet: Sheet, room: EntryKey): Rect | undefined {
  const rect = sheet.rectOf(room);
  if (!rect) return undefined;
  const isElsewhere = (holder?: EntryKey): boolean => holder !== room && !!holder?.startsWith('room:');
  const things = [...graph.contentsOf(room)]
    .filter((thing) => !isElsewhere(nearestHolder(graph, sheet, thing)))
    .flatMap((thing) => sheet.rectOf(thing) ?? []);
  return hull([rect, ...things.filter((thing) => overlap(thing, grown(rect, 300)))]);
}

export function groundOf(
  graph: WorldGraph,
  sheet: Sheet,
  { rooms }: Region,
  storeys: ReadonlyMap<EntryKey, Storey>,
): RegionGround {
  const floors = groupedBy(rooms, (room) => storeys.get(room)?.level ?? 0);
  const parts = [...floors.values()].map((floor) => groundUnder(graph, sheet, floor));
  if (parts.length === 1) return parts[0]!;
  const bounds = hull(parts.map((part) => part.bounds));
  return { tiles: parts.flatMap(({ tiles }) => tiles), bounds, label: parts[0]!.label, parts };
}

function groundUnder(graph: WorldGraph, sheet: Sheet, rooms: EntryKey[]): RegionGround {
  const own = new Map<EntryKey, Rect>();
  for (const room of rooms) {
    const rect = withThings(graph, sheet, room);
    if (rect) own.set(room, rect);
  }
  const isClear = (area: Rect): boolean =>
    ![...sheet.space.within(area)].some((key) => key.startsWith('room:') && !own.has(key));
  const all = hull(own.values());
  const bounds = padded(all);
  if (isClear(all)) return { tiles: [bounds], bounds, label: bounds };

  const tiles = [...own.values()].map(padded);
  const label = tiles.reduce((best, tile) => (tile.y < best.y || (tile.y === best.y && tile.x < best.x) ? tile : best));
  for (const [room, rect] of own) {
    for (const other of sheet.space.within(grown(rect, NEIGHBOURHOOD))) {
      const both = other !== room && own.has(other) && hull([rect, own.get(other)!]);
      if (both && isClear(both)) tiles.push(padded(both));
    }
  }
  return { tiles, bounds, label };
}
