import { DECLARATION_KEYS, DECLARED_KINDS, type EntryKey, type Kind } from '../format/kinds.ts';
import { openSlotOf } from '../format/nouns.ts';
import type { Range } from '../format/problems.ts';
import { COUNTER_PLACEHOLDER, PHRASE_SLOT } from '../format/words.ts';
import { displayName } from '../format/world/world.ts';
import { Lines } from '../load/entries/line-numbers.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import type { Ref } from '../load/read/reading.ts';
import { covers, type FileRange, type PlacedRef, refsWhere } from './known-ids.ts';
import { type Spot, spotAt, valueShapeOf } from './spot.ts';

/** An id where it is written: in its entry, or in a reference. */
export interface Mention extends Range {
  kind: Kind;
  id: string;
}

/** One line of a list of references. */
export interface Reference extends FileRange {
  line: number;
  /** The entry that it is written in. */
  entry: EntryKey;
  entryName: string;
  /** The key that it is written under. */
  via: string;
  /** Its line, in three parts. */
  excerpt: [before: string, id: string, after: string];
}

function targetKind(loaded: LoadedWorld, ref: Pick<Ref, 'kind' | 'id' | 'orNpc'>): Kind {
  return (loaded.index.target(ref)?.kind as Kind | undefined) ?? ref.kind;
}

function idInside({ word }: Spot, pattern: RegExp, offset: number): Omit<Mention, 'kind'> | undefined {
  for (const { 0: whole, 1: id = '', index } of word.text.matchAll(pattern)) {
    const end = word.start + index + whole.length - 1;
    if (word.start + index <= offset && offset <= end) return { id: id.normalize('NFC'), start: end - id.length, end };
  }
  return undefined;
}

export function mentionIn(loaded: LoadedWorld, spot: Spot, offset: number): Mention | undefined {
  const shape = valueShapeOf(spot);
  const { text, start, end, style } = spot.word;
  if (!shape || style === 'alias') return undefined;
  const whole = { id: text.normalize('NFC'), start, end };
  if (shape.type === 'ref')
    return whole.id[0] === '$' ? undefined : { ...whole, kind: targetKind(loaded, { ...shape, id: whole.id }) };
  if (shape.type === 'command' || shape.type === 'verb')
    return loaded.index.find('action', whole.id) && { ...whole, kind: 'action' };
  if (shape.type === 'id' && spot.kind !== 'playtest') {
    const under = spot.levels.at(-1)!.path[0];
    const kind = spot.kind === 'game' ? DECLARED_KINDS.find((each) => DECLARATION_KEYS[each] === under) : spot.kind;
    return kind && { ...whole, kind };
  }
  if (shape.type === 'phrase') {
    const slot = idInside(spot, PHRASE_SLOT, offset);
    return slot && !openSlotOf(slot.id)
      ? { ...slot, kind: targetKind(loaded, { kind: 'item', id: slot.id, orNpc: true }) }
      : undefined;
  }
  const counter = shape.type === 'text' && shape.placeholders && idInside(spot, COUNTER_PLACEHOLDER, offset);
  return counter ? { ...counter, kind: 'counter' } : undefined;
}

/** The id that is written at an offset. */
export function mentionAt(loaded: LoadedWorld, file: string, offset: number): Mention | undefined {
  const spot = spotAt(loaded, file, offset);
  const plain = spot && mentionIn(loaded, spot, offset);
  if (plain) return plain;
  // In an expression, or inside an anchor under a free key, only the loader can tell what a word is.
  const used = refsWhere(loaded, (ref, entry) => entry.file === file && (!spot || !!ref.inner)).find((place) =>
    covers(place, file, offset),
  );
  if (!used || ((used.ref.form === 'command' || used.ref.form === 'verb') && !loaded.index.target(used.ref)))
    return undefined;
  return { kind: targetKind(loaded, used.ref), id: used.ref.id, start: used.start, end: used.end };
}

/** Every place that names an entry. One inside an anchor is given once, however many aliases reach it. */
export function refsTo(loaded: LoadedWorld, kind: Kind, id: string): PlacedRef[] {
  const byPlace = new Map<string, PlacedRef>();
  for (const place of refsWhere(loaded, (ref) => ref.id === id && targetKind(loaded, ref) === kind)) {
    const key = `${place.file}:${place.start}`;
    if (!byPlace.has(key)) byPlace.set(key, place);
  }
  return [...byPlace.values()];
}

/** Where the id at an offset is declared. For a flag that is not, the first place that sets it. */
export function definitionAt(
  loaded: LoadedWorld,
  file: string,
  offset: number,
): { from: Range; to: FileRange } | undefined {
  const mention = mentionAt(loaded, file, offset);
  if (!mention) return undefined;
  const { kind, id, start, end } = mention;
  const entry = loaded.index.find(kind, id);
  if (entry) return { from: { start, end }, to: { file: entry.file, ...entry.idRange } };
  const setter = kind === 'flag' ? refsTo(loaded, kind, id).find(({ ref }) => ref.use === 'writes') : undefined;
  return setter && { from: { start, end }, to: { file: setter.file, start: setter.start, end: setter.end } };
}

export function referencesTo(loaded: LoadedWorld, kind: Kind, id: string): Reference[] {
  const linesOf = new Map<string, Lines>();
  return refsTo(loaded, kind, id).map(({ entry, ref, file, start, end }) => {
    const { text } = loaded.files.get(file)!;
    if (!linesOf.has(file)) linesOf.set(file, new Lines(text));
    const { line, column } = linesOf.get(file)!.positionAt(start);
    const lead = text.slice(start - Math.min(column - 1, 30), start);
    const before = lead.slice(Math.max(0, lead.lastIndexOf(`${ref.via}:`))).trimStart();
    const after = /^.*/.exec(text.slice(end, end + 60))![0];
    return {
      file,
      start,
      end,
      line,
      entry: entry.key,
      entryName: displayName(entry.data as { id?: string }) || entry.id,
      via: ref.via,
      excerpt: [before, text.slice(start, end), after],
    };
  });
}
