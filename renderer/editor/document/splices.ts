import { diffLines } from 'diff';
import type { Splice } from '../../../shared/edits/edit.ts';
import { invertSplices } from '../../../shared/edits/splices.ts';

/** The splices that lead back to `text`, fit to be kept in the history. Throws for splices that don't fit the text. */
export function reversalOf(text: string, splices: readonly Splice[]): Splice[] {
  for (const [i, { start, end }] of splices.entries()) {
    if (start < (splices[i - 1]?.end ?? 0) || end < start || end > text.length)
      throw new RangeError(`An edit at ${start} to ${end} is out of order, or outside its file.`);
  }
  // A slice would keep that version of the whole file in memory; a copy doesn't.
  return structuredClone(invertSplices(text, splices));
}

/** An editor has no position inside a CRLF or a surrogate pair. */
function splitsPair(text: string, offset: number): boolean {
  return (text[offset - 1] === '\r' && text[offset] === '\n') || (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

/** One splice that leaves alone what both texts begin and end with; none if they are the same. */
export function spliceBetween(before: string, after: string): Splice[] {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  if (splitsPair(before, head) || splitsPair(after, head)) head--;
  let tail = 0;
  while (
    tail < shorter - head &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  if (tail > 0 && (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail))) tail--;
  return [{ start: head, end: before.length - tail, text: after.slice(head, after.length - tail) }];
}

/** Beyond this many changed lines, finding each costs more than it gives. */
const MOST_LINES = 300;

/** Small splices that turn one text into another, so that a caret between two changes stays where it is. */
export function splicesBetween(before: string, after: string): Splice[] {
  const [whole] = spliceBetween(before, after);
  if (!whole) return [];
  const parts = diffLines(before.slice(whole.start, whole.end), whole.text, { maxEditLength: MOST_LINES });
  if (!parts) return [whole];
  const splices: Splice[] = [];
  let at = whole.start;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      if (splices.at(-1)?.end !== at) splices.push({ start: at, end: at, text: '' });
      if (added) splices.at(-1)!.text += structuredClone(value);
      else splices.at(-1)!.end += value.length;
    }
    if (!added) at += value.length;
  }
  return splices;
}
