import type { Range } from '../../format/problems.ts';
import { COUNTER_PLACEHOLDER } from '../../format/words.ts';
import { shapeAt, valueAt } from '../../shapes/shape.ts';
import type { Splice } from '../edit.ts';
import { Revisions } from '../revising/revise.ts';
import type { WorkingWorld } from '../revising/working-world.ts';

const KEPT_OR_SPECIAL = new RegExp(`\\{player\\}|${COUNTER_PLACEHOLDER.source}|[{*]|\\\\`, 'gu');
const MAY_BE_EMPHASIS = /\*[^\s*].*(?<=\S)\*/s;

/** The places in a text of format 1 before which format 2 needs a `{` or a `\`. */
function escapesIn(text: string): number[] {
  const hasEmphasis = MAY_BE_EMPHASIS.test(text);
  return [...text.matchAll(KEPT_OR_SPECIAL)].flatMap(({ 0: found, index }) => {
    const [before, after] = [text[index - 1] ?? ' ', text[index + 1] ?? ' '];
    if (found === '*') return hasEmphasis && /\S/.test(before + after) ? index : [];
    return found === '{' || (found === '\\' && (after === '*' || after === '\\')) ? index : [];
  });
}

/** A text that format 2 shows as format 1 showed this one. */
export function escapedForFormat2(text: string): string {
  return escapesIn(text).reduceRight(
    (whole, at) => whole.slice(0, at) + (text[at] === '{' ? '{' : '\\') + whole.slice(at),
    text,
  );
}

/** The same escapes where the text is written, so that its quotes and its line breaks stay. */
function splicesFor(source: string, { start, end }: Range, text: string): Splice[] {
  const written = source.slice(start, end);
  const isQuoted = written[0] === '"';
  const signs = [...written.matchAll(isQuoted ? /\\.|[{*]/gs : /[{*\\]/g)].filter(
    ([found]) => found.length === 1 || found === '\\\\',
  );
  const wanted = new Set(escapesIn(text));
  return [...text.matchAll(/[{*\\]/g)].flatMap(({ 0: found, index }, i) => {
    const at = start + (signs[i]?.index ?? 0);
    return wanted.has(index) ? { start: at, end: at, text: found === '{' ? '{' : isQuoted ? '\\\\' : '\\' } : [];
  });
}

/** Finding an entry's places means parsing it again, which most don't need. */
function hasSigns(value: unknown): boolean {
  return typeof value === 'string'
    ? /[{*\\]/.test(value)
    : typeof value === 'object' && Object.values(value ?? {}).some(hasSigns);
}

/** Gives how many texts it changed. */
export function escapeTexts(world: WorkingWorld): number {
  const revisions = new Revisions(world);
  const places = new Map<string, Map<number, Splice>>();
  let count = 0;
  for (const entry of world.loaded.index.entries) {
    if (entry.base.length > 0 || !hasSigns(entry.data)) continue;
    for (const { path: own, shape, value } of entry.places()) {
      // A variant that is only its text has no place for that.
      const isBare =
        shape.type === 'mapping' &&
        shape.shorthand === 'text' &&
        entry.placeOf([...own, 'text'])!.path.length === own.length;
      const path = isBare ? [...own, 'text'] : own;
      const [text, inner] = [valueAt(entry.data, path), shapeAt(entry.kind, entry.data, path)];
      const scalar = inner && 'scalar' in inner ? inner.scalar : inner;
      if (typeof text !== 'string' || scalar?.type !== 'text' || !scalar.placeholders || escapesIn(text).length === 0)
        continue;
      revisions.of(entry).take({ do: 'put', path, value: escapedForFormat2(text) });
      const splices = places.get(entry.file) ?? new Map<number, Splice>();
      for (const splice of splicesFor(world.textOf(entry.file), value, text)) splices.set(splice.start, splice);
      places.set(entry.file, splices);
      count++;
    }
  }
  revisions.writeAsSplices(places);
  return count;
}
