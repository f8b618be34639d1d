import { diffArrays } from 'diff';
import type { TextChange } from './text-changes.ts';

export interface Piece {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

/** Beyond this many changed words, a text is shown as replaced whole. */
const MOST_EDITS = 1000;
/** How many words and spaces are kept on each side of a change. */
const CONTEXT = 24;

let segmenter: Intl.Segmenter | undefined;

/** Also for scripts that have no spaces. A line at a time, since a segmenter slows down on a long text. */
function wordsIn(text: string): string[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  return text.split(/(\n)/).flatMap((line) => Array.from(segmenter!.segment(line), ({ segment }) => segment));
}

/** The `same` and `removed` pieces make the text as it was, and the `same` and `added` ones as it is now. */
export function wordDiff({ was, now }: Pick<TextChange, 'was' | 'now'>): Piece[] {
  const [before, after] = [was?.text ?? '', now?.text ?? ''];
  const parts = diffArrays(wordsIn(before), wordsIn(after), { maxEditLength: MOST_EDITS });
  const pieces: Piece[] = [];
  let [removed, added] = parts ? ['', ''] : [before, after];
  const close = (): void => {
    if (removed) pieces.push({ kind: 'removed', text: removed });
    if (added) pieces.push({ kind: 'added', text: added });
    [removed, added] = ['', ''];
  };
  for (const [i, part] of (parts ?? []).entries()) {
    const text = part.value.join('');
    // A space between two changes would cut a new phrase into single words.
    const isInside = text === ' ' && i > 0 && i < parts!.length - 1;
    if (part.removed || (isInside && !part.added)) removed += text;
    if (part.added || (isInside && !part.removed)) added += text;
    if (part.added || part.removed || isInside) continue;
    close();
    pieces.push({ kind: 'same', text });
  }
  close();
  return pieces;
}

/** The changes with a few words of their own lines around them, and an ellipsis for the rest. */
export function excerptOf(pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece, i) => {
    if (piece.kind !== 'same') return piece;
    const { text } = piece;
    const lines = text.split('\n');
    const head = i === 0 ? '' : wordsIn(lines[0]!).slice(0, CONTEXT).join('');
    const tail = i === pieces.length - 1 ? '' : wordsIn(lines.at(-1)!).slice(-CONTEXT).join('');
    if (text.slice(head.length, text.length - tail.length).trim().length < 8) return piece;
    const gap = (line: string, kept: string): string => (line === kept ? '\n' : ' ');
    const before = i === 0 ? '' : head.trimEnd() + gap(lines[0]!, head);
    const after = i === pieces.length - 1 ? '' : gap(lines.at(-1)!, tail) + tail.trimStart();
    // Whole lines before the first change, and after the last, go without a mark.
    return { kind: 'same', text: `${before}…${after}`.replace(/^…\n|\n…$/, '') };
  });
}

/** As `git diff --word-diff` writes it. */
export function markedUp({ kind, text }: Piece): string {
  return kind === 'same' ? text : kind === 'removed' ? `[-${text}-]` : `{+${text}+}`;
}
