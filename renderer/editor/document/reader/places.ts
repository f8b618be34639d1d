import type { Address } from '../../../../shared/format/kinds.ts';
import type { Range } from '../../../../shared/format/problems.ts';
import type { Entry } from '../../../../shared/load/entries/entry.ts';
import type { LoadedWorld } from '../../../../shared/load/load-world.ts';

export interface FilePlace extends Range {
  file: string;
}

/** Where a value is written, or else the nearest value around it. A flag that is not declared is where it is first used. */
export function locate({ index }: LoadedWorld, { kind, id, path }: Address): FilePlace | null {
  const entry = index.find(kind, id);
  if (entry) {
    const place = path.length > 0 ? entry.placeOf(path) : undefined;
    return { file: entry.file, ...(place?.alias ?? place?.value ?? entry.range) };
  }
  for (const user of index.entries) {
    const ref = user.refs.find((ref) => ref.kind === kind && ref.id === id);
    if (ref) return { file: user.file, ...user.rangeOf(ref.span) };
  }
  return null;
}

/** What comes before a text's first word: a quote, or the line that begins a block. */
const OPENING = /^(?:["']|[>|][+\d-]*.*\s+)/;

/**
 * Where some words of a text are written, however its lines are wrapped and its quotes escaped.
 * @param words Null, or not to be found: all of its words.
 */
export function locateWords(loaded: LoadedWorld, address: Address, words: string | null): FilePlace | null {
  const place = locate(loaded, address);
  if (!place) return null;
  const written = loaded.files.get(place.file)!.text.slice(place.start, place.end).trimEnd();
  const opening = OPENING.exec(written)?.[0] ?? '';
  const inner = written.slice(opening.length, /^["']$/.test(opening) ? -1 : undefined);
  const pattern = words
    ?.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replace(/['"]/g, "[\\\\']?$&");
  const found = pattern === undefined ? null : new RegExp(pattern).exec(inner);
  const start = place.start + opening.length + (found?.index ?? 0);
  return { file: place.file, start, end: start + (found?.[0] ?? inner).length };
}

function holds(range: Range | undefined, offset: number): boolean {
  return range !== undefined && range.start <= offset && offset <= range.end;
}

/** The innermost value whose key or text is at the offset. */
export function addressAt({ index, files }: LoadedWorld, file: string, offset: number): Address | null {
  const text = files.get(file)?.text ?? '';
  let found: Entry | undefined;
  for (const entry of index.entries) {
    if (entry.file !== file) continue;
    const { start, end } = entry.range;
    // An entry begins at its dash, where the one before it also ends.
    const fromDash = offset < start && start - offset < 80 && /^[ \t]*-?[ \t]*$/.test(text.slice(offset, start));
    if (entry.kind === 'game' || fromDash || (start <= offset && offset <= end)) found = entry;
  }
  if (!found) return null;
  const place = found
    .places()
    .findLast(({ key, value, alias }) => !alias && (holds(key, offset) || holds(value, offset)));
  return { kind: found.kind, id: found.id, path: place?.path ?? [] };
}
