import type { Range } from '../format/problems.ts';
import type { Splice } from './edit.ts';

export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = '';
  let done = 0;
  for (const splice of splices) {
    result += text.slice(done, splice.start) + splice.text;
    done = splice.end;
  }
  return result + text.slice(done);
}

/** The splices that lead from the changed text back to `text`. */
export function invertSplices(text: string, splices: readonly Splice[]): Splice[] {
  let shift = 0;
  return splices.map((splice) => {
    const start = splice.start + shift;
    shift += splice.text.length - (splice.end - splice.start);
    return { start, end: start + splice.text.length, text: text.slice(splice.start, splice.end) };
  });
}

export function shifted(splices: readonly Splice[], by: number): Splice[] {
  return splices.map(({ start, end, text }) => ({ start: start + by, end: end + by, text }));
}

/** A text editor can't address the middle of a line end or of a surrogate pair. */
function splitsCharacter(text: string, at: number): boolean {
  return at > 0 && /^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(at - 1, at + 1));
}

function narrowed(original: string, { start, end, text }: Splice): Splice {
  const most = Math.min(end - start, text.length);
  let head = 0;
  while (head < most && original[start + head] === text[head]) head++;
  if (head > 0 && (splitsCharacter(original, start + head) || splitsCharacter(text, head))) head--;
  let tail = 0;
  while (head + tail < most && original[end - tail - 1] === text[text.length - tail - 1]) tail++;
  if (tail > 0 && (splitsCharacter(original, end - tail) || splitsCharacter(text, text.length - tail))) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** A part of the original that is still there, and where it now starts. */
interface Kept extends Range {
  now: number;
}

/** A text that is changed in rounds, and can tell all of them as one set of splices to the original. */
export class ChangingText {
  text: string;
  private kept: Kept[];

  constructor(readonly original: string) {
    this.text = original;
    this.kept = [{ start: 0, end: original.length, now: 0 }];
  }

  /** The splices refer to the present text, and may come in any order. */
  change(unordered: readonly Splice[]): void {
    const splices = unordered.toSorted((a, b) => a.start - b.start || a.end - b.end);
    const kept: Kept[] = [];
    let next = 0;
    let shift = 0;
    let removedTo = 0;
    for (const part of this.kept) {
      const partEnd = part.now + part.end - part.start;
      const keepUpTo = (to: number): void => {
        const from = Math.max(part.now, removedTo);
        const base = part.start - part.now;
        if (to > from) kept.push({ start: base + from, end: base + to, now: from + shift });
      };
      for (let splice = splices[next]; splice && splice.start < partEnd; splice = splices[++next]) {
        keepUpTo(splice.start);
        shift += splice.text.length - (splice.end - splice.start);
        removedTo = splice.end;
      }
      keepUpTo(partEnd);
    }
    this.kept = kept;
    this.text = applySplices(this.text, splices);
  }

  splices(): Splice[] {
    const { original, text } = this;
    const splices: Splice[] = [];
    let [start, now] = [0, 0];
    for (const part of [...this.kept, { start: original.length, end: original.length, now: text.length }]) {
      const splice = narrowed(original, { start, end: part.start, text: text.slice(now, part.now) });
      if (splice.text || splice.end > splice.start) splices.push(splice);
      [start, now] = [part.end, part.now + part.end - part.start];
    }
    return splices;
  }
}
