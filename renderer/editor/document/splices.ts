import type { Splice } from '../../../shared/edits/edit.ts';

export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = '';
  let from = 0;
  for (const splice of splices) {
    if (splice.start < from || splice.end < splice.start || splice.end > text.length)
      throw new RangeError(`An edit at ${splice.start} to ${splice.end} is out of order, or outside its file.`);
    result += text.slice(from, splice.start) + splice.text;
    from = splice.end;
  }
  return result + text.slice(from);
}

/** The splices that turn the result back into `text`. */
export function invertSplices(text: string, splices: readonly Splice[]): Splice[] {
  let shift = 0;
  return splices.map(({ start, end, text: added }) => {
    // A slice would keep that version of the whole file in memory for as long as the history holds it.
    const inverse = {
      start: start + shift,
      end: start + shift + added.length,
      text: structuredClone(text.slice(start, end)),
    };
    shift += added.length - (end - start);
    return inverse;
  });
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
