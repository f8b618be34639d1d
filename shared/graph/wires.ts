import type { Rule, Use } from '../format/fields.ts';
import { type EntryKey, type EntryKind, entryKey, type Kind, type Path } from '../format/kinds.ts';
import { shapeAt } from '../shapes/shape.ts';

/** What the graph needs to know of an entry. It keeps its identity while the entry is unchanged. */
export interface GraphEntry {
  key: EntryKey;
  kind: EntryKind;
  id: string;
  name: string;
  data: Rule;
  refs: readonly GraphRef[];
}

interface GraphRef {
  kind: Kind;
  id: string;
  use: Use;
  via: string;
  path: Path;
  form?: string;
}

/**
 * `wording` is a condition that only chooses between variants of a text. `member` leads from an entry to
 * one that lists it outside any rule: from a monster to its encounter, and from that to its room.
 */
export type WireSort = 'exit' | 'placement' | 'condition' | 'effect' | 'wording' | 'member';

/** One of a room's exits: its label, and which of that label's alternatives. */
export interface ExitPart {
  label: string;
  index: number;
}

export const MOST_STAGE_ROWS = 40;

/** The row of a quest's node that a stage's wires meet. */
export function rowOfStage(stage: number): number {
  return Math.min(stage, MOST_STAGE_ROWS);
}

/** A node, or one part of it. */
export interface WireEnd {
  key: EntryKey;
  stage?: number;
  exit?: ExitPart;
  /** Where any other part is written, such as a topic or a choice. */
  part?: Path;
}

/** One reference, pointing from cause to effect. `stage` and `exit` say in which part of its owner it is written. */
export interface Wire extends Pick<WireEnd, 'stage' | 'exit'> {
  sort: WireSort;
  from: EntryKey;
  to: EntryKey;
  /** The end that it is written in, and the end that it names. */
  owner: EntryKey;
  named: EntryKey;
  path: Path;
  via: string;
}

export function isThing(kind: EntryKind): boolean {
  return kind === 'item' || kind === 'npc';
}

export function isOnMap(kind: EntryKind): boolean {
  return kind === 'room' || isThing(kind);
}

export function isCausal({ sort }: Pick<Wire, 'sort'>): boolean {
  return sort === 'condition' || sort === 'effect' || sort === 'member';
}

function sortOf({ kind, data }: GraphEntry, { use, path, form, via }: GraphRef): WireSort | undefined {
  if ((form && form !== 'expression') || via === 'speaker') return undefined;
  const isWithin = (...types: string[]): boolean =>
    path.some((_, i) => types.includes(shapeAt(kind, data, path.slice(0, i))?.type ?? ''));
  if (use === 'names') return isWithin('condition', 'effect') ? undefined : 'member';
  if (use === 'places') return 'placement';
  if (use !== 'reads') return path[0] === 'exits' && path.length === 4 ? 'exit' : 'effect';
  return isWithin('story') ? 'wording' : 'condition';
}

/** The wires that are written in an entry. */
export function wiresOf(entry: GraphEntry): Wire[] {
  const wires: Wire[] = [];
  for (const ref of entry.refs) {
    const sort = sortOf(entry, ref);
    if (!sort) continue;
    const { path, via } = ref;
    const owner = entry.key;
    const named = entryKey(ref.kind, ref.id);
    const outward = sort === 'exit' || sort === 'effect';
    wires.push({
      sort,
      from: outward ? owner : named,
      to: outward ? named : owner,
      owner,
      named,
      path,
      via,
      stage: path[0] === 'stages' ? (path[1] as number) : undefined,
      exit: path[0] === 'exits' ? { label: path[1] as string, index: path[2] as number } : undefined,
    });
  }
  return wires;
}

export function endsOf(wire: Wire): { from: WireEnd; to: WireEnd } {
  const written: WireEnd = { key: wire.owner, stage: wire.stage, exit: wire.exit };
  const named: WireEnd = { key: wire.named };
  const outward = wire.sort === 'exit' || wire.sort === 'effect';
  return outward ? { from: written, to: named } : { from: named, to: written };
}

export function otherEnd(wire: Pick<Wire, 'from' | 'to'>, key: EntryKey): EntryKey {
  return wire.from === key ? wire.to : wire.from;
}
