import type { WorldFacts } from '../format/fields.ts';
import type { Format } from '../format/formats.ts';
import { formatOf } from '../format/formats.ts';
import { BUILT_IN_COUNTERS, type EntryKey, type EntryKind, entryKey } from '../format/kinds.ts';
import type { Feature } from '../format/parts.ts';
import { featuresFrom, type PartName, partsFrom } from '../format/parts.ts';
import { type GraphEntry, isOnMap, isThing, type Wire, wiresOf } from './wires.ts';

export const GAME: EntryKey = 'game:game';

const BUILT_INS: GraphEntry[] = BUILT_IN_COUNTERS.map((id) => ({
  key: entryKey('counter', id),
  kind: 'counter',
  id,
  name: id,
  data: { id },
  refs: [],
}));

export function isBuiltIn(key: EntryKey): boolean {
  return BUILT_INS.some((counter) => counter.key === key);
}

export interface GraphChange {
  added: GraphEntry[];
  removed: GraphEntry[];
  /** Every node that came, went or changed, and those at the other ends of its wires. */
  touched: Set<EntryKey>;
  /** A wire or a region changed, and not only words. */
  rewired: boolean;
}

/** A world's nodes and wires. An update works only on the entries whose identity changed. */
export class WorldGraph implements WorldFacts {
  /** Every entry but the game's own, and the built-in counters that something reads. */
  readonly nodes = new Map<EntryKey, GraphEntry>();
  entries: ReadonlyMap<EntryKey, GraphEntry> = new Map();
  /** In order of priority. */
  endings: EntryKey[] = [];
  start: EntryKey | undefined;
  /** It begins in a scene and has no rooms, so its scenes and endings are its map. */
  isStory = false;
  parts: readonly PartName[] = [];
  features: readonly Feature[] = [];
  format: Format = 1;
  /** The wires that put a door on an exit. */
  readonly doorways = new Set<Wire>();
  private readonly written = new Map<EntryKey, Wire[]>();
  private readonly naming = new Map<EntryKey, Set<Wire>>();

  constructor(entries?: ReadonlyMap<EntryKey, GraphEntry>) {
    if (entries) this.update(entries);
  }

  update(entries: ReadonlyMap<EntryKey, GraphEntry>): GraphChange {
    const change: GraphChange = { added: [], removed: [], touched: new Set(), rewired: false };
    const before = this.entries;
    if (entries === before) return change;
    this.entries = entries;
    this.endings = [];
    let firstRoom: EntryKey | undefined;
    let kept = 0;
    const kinds = new Set<EntryKind>();
    for (const entry of entries.values()) {
      const old = before.get(entry.key);
      if (old) kept++;
      kinds.add(entry.kind);
      if (old !== entry) this.replace(entry.key, entry, change);
      if (entry.kind === 'ending') this.endings.push(entry.key);
      else if (entry.kind === 'room') firstRoom ??= entry.key;
    }
    if (kept < before.size)
      for (const key of before.keys()) if (!entries.has(key)) this.replace(key, undefined, change);
    for (const counter of BUILT_INS) {
      const isRead = !!this.naming.get(counter.key)?.size;
      if (!entries.has(counter.key) && isRead !== this.nodes.has(counter.key)) {
        this.replace(counter.key, isRead ? counter : undefined, change);
      }
    }
    const game = entries.get(GAME)?.data ?? {};
    this.parts = partsFrom(game, (kind) => kinds.has(kind));
    this.features = featuresFrom(game, this.parts);
    this.format = formatOf(game);
    this.start =
      this.wiresIn(GAME).find(({ via }) => via === 'startRoom')?.to ??
      firstRoom ??
      this.wiresIn(GAME).find(({ via }) => via === 'startScene')?.to;
    this.isStory = !firstRoom && game.startScene !== undefined;
    return change;
  }

  mapHas(kind: EntryKind): boolean {
    return isOnMap(kind) || (this.isStory && (kind === 'scene' || kind === 'ending'));
  }

  /** The wires that are written in an entry, also those that name nothing. */
  wiresIn(key: EntryKey): readonly Wire[] {
    return this.written.get(key) ?? [];
  }

  /** The wires between a node and other nodes, or itself. */
  wiresAt(key: EntryKey): Wire[] {
    const wires = this.wiresIn(key).filter(({ named }) => this.nodes.has(named));
    for (const wire of this.naming.get(key) ?? []) if (wire.owner !== key && wire.owner !== GAME) wires.push(wire);
    return wires;
  }

  /** The exits that an item is the door of. */
  doorwaysOf(key: EntryKey): Wire[] {
    return [...(this.naming.get(key) ?? [])].filter(({ via }) => via === 'door');
  }

  readonly isDoor = (id: string): boolean => this.doorwaysOf(entryKey('item', id)).length > 0;

  /** What puts an item or an NPC in a room, a container or the first player's hands. A sound world has at most one. */
  placementsOf(key: EntryKey): Wire[] {
    return [...(this.naming.get(key) ?? [])].filter(({ sort }) => sort === 'placement');
  }

  /** The items and NPCs that start in a room, each container followed by what is in it. */
  contentsOf(key: EntryKey, found = new Set<EntryKey>()): Set<EntryKey> {
    for (const { sort, named } of this.wiresIn(key)) {
      const thing = sort === 'placement' ? this.nodes.get(named) : undefined;
      if (thing && isThing(thing.kind) && !found.has(named)) this.contentsOf(named, found.add(named));
    }
    return found;
  }

  private replace(key: EntryKey, entry: GraphEntry | undefined, change: GraphChange): void {
    const { added, removed, touched } = change;
    const before = this.wiresIn(key);
    for (const wire of before) {
      this.naming.get(wire.named)?.delete(wire);
      this.doorways.delete(wire);
      touched.add(wire.named);
    }
    const wires = entry ? wiresOf(entry) : [];
    if (wires.length) this.written.set(key, wires);
    else this.written.delete(key);
    for (const wire of wires) {
      this.naming.set(wire.named, (this.naming.get(wire.named) ?? new Set<Wire>()).add(wire));
      if (wire.via === 'door') this.doorways.add(wire);
      touched.add(wire.named);
    }
    if (key === GAME) return;
    touched.add(key);
    const old = this.nodes.get(key);
    if (entry) this.nodes.set(key, entry);
    else this.nodes.delete(key);
    change.rewired ||=
      old?.data.region !== entry?.data.region ||
      wires.length !== before.length ||
      wires.some(({ named }, i) => named !== before[i]!.named);
    if (old && entry) return;
    if (entry) added.push(entry);
    else if (old) removed.push(old);
    for (const { owner } of this.naming.get(key) ?? []) touched.add(owner);
  }
}
