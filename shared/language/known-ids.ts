import type { Rule } from '../format/fields.ts';
import { DECLARATION_KEYS, type DeclaredKind, type Kind } from '../format/kinds.ts';
import type { Range } from '../format/problems.ts';
import type { Entry } from '../load/entries/entry.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import type { Ref } from '../load/read/reading.ts';
import { entryShape } from '../shapes/shape.ts';
import { sketch } from './sketch.ts';
import { sketchData } from './sketch-data.ts';
import { entriesIn, kindOfFile } from './spot.ts';

export interface FileRange extends Range {
  file: string;
}

export interface PlacedRef extends FileRange {
  entry: Entry;
  ref: Ref;
}

export type Named = Rule & { id: string };

/** The references that pass a test, in reading order. */
export function refsWhere(loaded: LoadedWorld, test: (ref: Ref, entry: Entry) => boolean): PlacedRef[] {
  const found: PlacedRef[] = [];
  for (const entry of loaded.index.entries) {
    for (const ref of entry.refs) {
      if (test(ref, entry)) found.push({ entry, ref, file: entry.file, ...entry.rangeOf(ref.span) });
    }
  }
  return found;
}

export function covers(place: FileRange, file: string, offset: number): boolean {
  return place.file === file && place.start <= offset && offset <= place.end;
}

/** What can be made out of entries whose YAML is broken, as the one being typed in often is. */
function unreadEntries(loaded: LoadedWorld, kind: Kind): Rule[] {
  const declarations = DECLARATION_KEYS[kind as DeclaredKind];
  const fileKind = declarations ? 'game' : kind;
  return [...loaded.readFiles]
    .filter(([path]) => kindOfFile(path) === fileKind)
    .flatMap(([, file]) => file.stretches.filter(({ broken }) => broken))
    .flatMap(({ text }) => sketch(text))
    .flatMap((root) => entriesIn(root, fileKind))
    .map((entry) => sketchData(entry, entryShape(fileKind)) as Rule)
    .flatMap((data) => (declarations ? ((data[declarations] ?? []) as Rule[]) : [data]));
}

/** Every entry of a kind that has an id. */
export function knownEntries(loaded: LoadedWorld, kind: Kind): Named[] {
  const read = loaded.index.ofKind(kind).map(({ data }) => data as Named);
  if (!loaded.broken) return read;
  const unread = unreadEntries(loaded, kind).filter(({ id }) => typeof id === 'string' && !loaded.index.find(kind, id));
  return [...read, ...(unread as Named[])];
}
