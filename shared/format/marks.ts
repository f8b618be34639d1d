import type { Range } from './problems.ts';

/** What stands in braces in a text of format 2, with its place there. */
export type TextMark = Range &
  (
    | { is: 'player' | 'noun' | 'second' }
    /** `from` is where the expression begins. It is padded with zeros to `width`. */
    | { is: 'counter'; expression: string; from: number; width: number }
    | { is: 'unknown'; written: string }
  );

const NAMES = new Map(Object.entries({ '{player}': 'player', '{$noun}': 'noun', '{$second}': 'second' } as const));
const COUNTER = '{counter:';
const ESCAPE_OR_MARK = /\{\{|\\[*\\]|\{[^{}]*\}?/g;

export const SIMPLE_MARKS = [...NAMES.keys()];

function markAt(written: string, start: number): TextMark {
  const range = { start, end: start + written.length };
  const name = NAMES.get(written);
  if (name) return { is: name, ...range };
  const [, expression, zeros = ''] = /^\{counter:(.*?)(?::(0{1,10}))?\}$/s.exec(written) ?? [];
  return expression === undefined
    ? { is: 'unknown', written, ...range }
    : { is: 'counter', expression, from: start + COUNTER.length, width: zeros.length, ...range };
}

/** A text as its marks and the words between them, with the escapes undone. */
export function piecesOf(text: string): (string | TextMark)[] {
  const pieces: (string | TextMark)[] = [];
  let [words, from] = ['', 0];
  for (const { 0: found, index } of text.matchAll(ESCAPE_OR_MARK)) {
    words += text.slice(from, index);
    from = index + found.length;
    if (found === '{{' || found[0] === '\\') words += found[1];
    else {
      pieces.push(words, markAt(found, index));
      words = '';
    }
  }
  pieces.push(words + text.slice(from));
  return pieces.filter((piece) => piece !== '');
}

/** A text without its escapes. Marks stay as they are written. */
export function unescaped(text: string): string {
  return text.replace(/\{(\{)|\\([*\\])/g, '$1$2');
}
