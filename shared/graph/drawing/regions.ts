import type { Point } from '../../edits/edit.ts';
import type { EntryKey } from '../../format/kinds.ts';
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

function padded({ x, y, width, height }: Rect): Rect {
  return { x: x - 8, y: y - 28, width: width + 14, height: height + 36 };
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

export function groundOf(graph: WorldGraph, sheet: Sheet, { rooms }: Region): RegionGround {
  const own = new Map<EntryKey, Rect>();
  for (const room of rooms) {
    const rect = sheet.rectOf(room);
    if (!rect) continue;
    const things = [...graph.contentsOf(room)]
      .filter((thing) => nearestHolder(graph, sheet, thing) === room)
      .flatMap((thing) => sheet.rectOf(thing) ?? []);
    own.set(room, hull([rect, ...things.filter((thing) => overlap(thing, grown(rect, 260)))]));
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
