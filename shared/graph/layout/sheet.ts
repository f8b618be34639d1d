import type { Point } from '../../edits/edit.ts';
import { type EntryKey, type EntryKind, splitKey } from '../../format/kinds.ts';
import { PART_KINDS } from '../../format/parts.ts';
import { directionOf } from '../compass.ts';
import { type GraphEntry, isCausal, isOnMap, isThing, otherEnd } from '../wires.ts';
import type { GraphChange, WorldGraph } from '../world-graph.ts';
import { isOnSheet, type SheetName } from './auto-layout.ts';
import { type Rects, ROOM_PITCH, THING_GAP, thingsAt } from './map-layout.ts';
import { sizeOf } from './node-size.ts';
import { contains, grown, hull, type Rect } from './rect.ts';
import { Space } from './space.ts';

/** The contents of `layout.json`. */
export type Pins = ReadonlyMap<string, Point>;

/** A position beyond this is a slip, and would leave nothing to see when the view is fitted. */
const FARTHEST_PIN = 1e6;

/** Kinds that share a column until they are wired. A column each would make a strip too wide to read. */
const COLUMNS: readonly (readonly EntryKind[])[] = [
  ['action', 'quest', 'trigger'],
  ['flag', 'counter'],
  ...Object.values(PART_KINDS),
];

/** A node's key in `layout.json`. */
export function pinKey(sheet: SheetName, key: EntryKey): string {
  return sheet === 'world' ? key : `${sheet}/${key}`;
}

/** The keys in `layout.json` that place a node on a sheet, the one that counts first. */
export function pinKeysOf(graph: WorldGraph, sheet: SheetName, key: EntryKey): string[] {
  const isOfMap = graph.mapHas(splitKey(key).kind);
  if (sheet === 'world') return isOfMap ? [key] : [];
  // Older files have logic that was placed beside the map. It stays as it was arranged.
  return isOfMap ? [pinKey(sheet, key)] : [pinKey(sheet, key), key];
}

/**
 * Where every node is. A node that the author placed is where `layout.json` says. Any other keeps the spot that it was
 * first given, whatever is typed or wired later; those spots are never saved.
 */
export class Sheet {
  readonly space = new Space<EntryKey>();
  /** Kept for nodes that are pinned or gone, too, so that undo puts them back. */
  private readonly spots = new Map<EntryKey, Point>();
  private endings: EntryKey[];

  constructor(
    private readonly graph: WorldGraph,
    readonly name: SheetName,
    ideal: Rects,
    private pins: Pins,
  ) {
    this.endings = graph.endings;
    const keys = [...new Set([...ideal.keys(), ...graph.nodes.keys()])].filter((key) => isOnSheet(graph, name, key));
    const entries = keys.map((key) => graph.nodes.get(key)!);
    const pinned = entries.filter(({ key }) => this.isPinned(key));
    for (const entry of pinned) this.put(entry, this.pinOf(entry.key)!);
    // Where the author has arranged most of the map, or of the logic, the rest joins that arrangement.
    const counts = ({ kind }: GraphEntry): boolean =>
      name === 'world' ? kind === 'room' || kind === 'scene' : !isOnMap(kind);
    const isArranged = pinned.filter(counts).length * 2 > entries.filter(counts).length;
    for (const { key } of entries) {
      const spot = ideal.get(key);
      if (spot && (this.isPinned(key) || !isArranged)) this.spots.set(key, spot);
    }
    for (const { key } of pinned) this.shiftContents(key, ideal.get(key), this.pinOf(key)!);
    const displaced = entries.filter((entry) => {
      if (this.isPinned(entry.key)) return false;
      const spot = this.spots.get(entry.key);
      if (!spot || (pinned.length && !this.space.isFree({ ...spot, ...sizeOf(entry) }))) return true;
      this.put(entry, spot);
      return false;
    });
    for (const entry of displaced) this.settle(entry);
  }

  rectOf(key: EntryKey): Rect | undefined {
    return this.space.rects.get(key);
  }

  isPinned(key: EntryKey): boolean {
    return this.pinOf(key) !== undefined;
  }

  /** The things that move with a room: those that the author hasn't placed. */
  followersOf(key: EntryKey): EntryKey[] {
    if (this.name !== 'world' || this.graph.nodes.get(key)?.kind !== 'room') return [];
    return [...this.graph.contentsOf(key)].filter((thing) => !this.isPinned(thing));
  }

  /** Follows a change of the world or of `layout.json`, and tells whether any node came, went or moved. */
  update({ added, removed, touched }: GraphChange, pins: Pins): boolean {
    const keys = new Set(touched);
    if (pins !== this.pins) {
      const prefix = pinKey(this.name, '' as EntryKey);
      for (const name of [...pins.keys(), ...this.pins.keys()]) {
        const [now, before] = [pins.get(name), this.pins.get(name)];
        if (!isSame(now, before)) keys.add((name.startsWith(prefix) ? name.slice(prefix.length) : name) as EntryKey);
      }
      this.pins = pins;
    }
    // While an id is being typed, each keystroke swaps one node for another.
    const gone = removed.filter(({ key }) => this.rectOf(key));
    for (const entry of added.length <= 4 ? added : []) {
      const at = gone.findIndex(({ kind }) => kind === entry.kind);
      if (at >= 0) this.spots.set(entry.key, this.rectOf(gone.splice(at, 1)[0]!.key)!);
    }
    for (const key of this.reorderEndings()) keys.add(key);
    let moved = false;
    const arrivals: GraphEntry[] = [];
    for (const key of keys) {
      const [entry, old] = [this.graph.nodes.get(key), this.rectOf(key)];
      const at = this.pinOf(key) ?? (old && (this.spots.get(key) ?? old));
      // A room that loses its last wire stays in Logic until that is laid out afresh.
      if (!entry || !(old || isOnSheet(this.graph, this.name, key))) this.space.delete(key);
      else if (!at) arrivals.push(entry);
      else if (!isSame(old, at) || old?.height !== sizeOf(entry).height || old.width !== sizeOf(entry).width) {
        this.put(entry, at);
        for (const thing of this.shiftContents(key, old, at))
          this.put(this.graph.nodes.get(thing)!, this.spots.get(thing)!);
        if (old && !contains({ ...old, x: at.x, y: at.y }, this.rectOf(key)!))
          arrivals.push(...this.makeRoomFor(entry));
      }
      moved ||= old !== this.rectOf(key);
    }
    const rank = ({ kind }: GraphEntry): number => (kind === 'room' ? 0 : isThing(kind) ? 1 : 2);
    // Those that already have a spot go first, so that the others can be placed beside them.
    const isNew = ({ key }: GraphEntry): number => Number(!this.spots.has(key));
    for (const entry of arrivals.sort((a, b) => rank(a) - rank(b) || isNew(a) - isNew(b))) this.settle(entry);
    return moved || arrivals.length > 0;
  }

  private pinOf(key: EntryKey): Point | undefined {
    const name = this.pins.size ? pinKeysOf(this.graph, this.name, key).find((each) => this.pins.has(each)) : undefined;
    const pin = name === undefined ? undefined : this.pins.get(name);
    return pin && Math.hypot(pin.x, pin.y) < FARTHEST_PIN ? pin : undefined;
  }

  /** When their priority changes, the endings that placed themselves trade places. */
  private reorderEndings(): EntryKey[] {
    const isLoose = (key: EntryKey): boolean =>
      this.graph.nodes.has(key) && !!this.rectOf(key) && this.spots.has(key) && !this.isPinned(key);
    const [before, now] = [this.endings.filter(isLoose), this.graph.endings.filter(isLoose)];
    this.endings = this.graph.endings;
    if (before.every((key, i) => key === now[i])) return [];
    const slots = now.map((key) => this.spots.get(key)!).sort((a, b) => a.y - b.y);
    for (const [i, key] of now.entries()) this.spots.set(key, slots[i]!);
    return now;
  }

  private put(entry: GraphEntry, { x, y }: Point): void {
    const { width, height } = sizeOf(entry);
    this.space.set(entry.key, { x, y, width, height });
  }

  private shiftContents(room: EntryKey, from: Point | undefined, to: Point): EntryKey[] {
    if (!from) return [];
    const things = this.followersOf(room).filter((thing) => this.spots.has(thing));
    for (const thing of things) {
      const { x, y } = this.spots.get(thing)!;
      this.spots.set(thing, { x: x + to.x - from.x, y: y + to.y - from.y });
    }
    return things;
  }

  /** Things under a grown node slide down. Gives the unplaced nodes that must find another spot, which have been taken up. */
  private makeRoomFor(entry: GraphEntry): GraphEntry[] {
    const isListed = ({ kind }: GraphEntry): boolean => this.name === 'world' && isThing(kind);
    const rect = this.rectOf(entry.key)!;
    const meeting = (area: Rect): GraphEntry[] =>
      [...this.space.within(area)].flatMap((key) => (key !== entry.key && this.graph.nodes.get(key)) || []);
    const homeless = meeting(grown(rect, 0, THING_GAP.height)).flatMap((other) => {
      const { x, y } = this.rectOf(other.key) ?? rect;
      if (!isListed(other) || this.isPinned(other.key) || y <= rect.y) return [];
      this.spots.set(other.key, { x, y: Math.max(y, rect.y + rect.height + THING_GAP.height) });
      this.put(other, this.spots.get(other.key)!);
      return this.makeRoomFor(other);
    });
    const covered = meeting(rect);
    const yields = covered.length > 0 && isListed(entry) && !this.isPinned(entry.key);
    const leaving = yields ? [entry] : covered.filter(({ key }) => !this.isPinned(key));
    for (const { key } of leaving) this.space.delete(key);
    return [...homeless, ...leaving];
  }

  private settle(entry: GraphEntry): void {
    const known = this.spots.get(entry.key);
    const { x, y } = known ?? this.suitedSpot(entry);
    const wanted = { x, y, ...sizeOf(entry) };
    const spot =
      known && this.space.isFree(wanted)
        ? known
        : this.space.freeSpot(wanted, isThing(entry.kind) ? THING_GAP.height - 1 : 24);
    this.spots.set(entry.key, spot);
    this.put(entry, spot);
  }

  /** Beside what it is wired to; else under the last of its kind, or of its column; else at the edge. */
  private suitedSpot(entry: GraphEntry): Point {
    const { key, kind } = entry;
    const onMap = this.name === 'world';
    for (const wire of kind === 'ending' && this.graph.endings.length > 1 ? [] : this.graph.wiresAt(key)) {
      const other = otherEnd(wire, key);
      const rect = this.rectOf(other);
      if (!rect) continue;
      const side = wire.from === other ? 1 : -1;
      if (onMap && wire.sort === 'exit') {
        const step = directionOf(wire.exit!.label) ?? { x: side, y: 0 };
        const rows = step.y * side > 0 ? this.graph.contentsOf(other).size : 0;
        return {
          x: rect.x + side * step.x * (ROOM_PITCH.x + 24),
          y: rect.y + side * step.y * ROOM_PITCH.y + rows * 38,
        };
      }
      if (onMap && wire.sort === 'placement' && wire.named === key) {
        return { x: rect.x + (other.startsWith('room:') ? thingsAt(rect).x : 0), y: rect.y + thingsAt(rect).y };
      }
      if (isCausal(wire) && (!onMap || !isOnMap(kind))) {
        const gap = onMap ? 116 : 44;
        return { x: side > 0 ? rect.x + rect.width + gap : rect.x - sizeOf(entry).width - gap, y: rect.y };
      }
    }
    const last = this.lowestOf([kind]) ?? this.lowestOf(COLUMNS.find((kinds) => kinds.includes(kind)) ?? []);
    if (last) return { x: last.x, y: last.y + last.height + (kind === 'room' ? 64 : 24) };
    const all = hull(this.space.rects.values());
    return isOnMap(kind) ? { x: all.x, y: all.y + all.height + 44 } : { x: all.x + all.width + 56, y: all.y };
  }

  private lowestOf(kinds: readonly EntryKind[]): Rect | undefined {
    let lowest: Rect | undefined;
    for (const [key, rect] of this.space.rects) {
      if (rect.y >= (lowest?.y ?? -Infinity) && kinds.includes(splitKey(key).kind)) lowest = rect;
    }
    return lowest;
  }
}

function isSame(a: Point | undefined, b: Point | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}
