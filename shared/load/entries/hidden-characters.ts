import { type Fault, PROBLEM_CODES, type Range } from '../../format/problems.ts';

const WIDE = /[\u00A0\u2007\u202F\u3000]/;
const HIDDEN = /[\u00A0\u2007\u202F\u3000\u00AD\u200B\u200E\u200F\u2060\uFEFF]/;
const LONGEST_WORD = 200;
/** The errors that a key or an id gets when it only looks right. */
const LOOKS_RIGHT = /^(unknown-(?!anchor)|invalid-id|invalid-value|wrong-type|yaml-syntax)/;

/** Where an error's place holds a character that can't be seen, that is its cause. */
export function hiddenCharacterIn(text: string, { start, end }: Range, fault: Fault): (Fault & Range) | undefined {
  const { code, replacement } = fault;
  const isNamedAlready = code === 'yaml-syntax' && replacement !== undefined;
  if (PROBLEM_CODES[code] !== 'error' || !LOOKS_RIGHT.test(code) || isNamedAlready) return undefined;
  const [line = ''] = text.slice(start, Math.min(end, start + LONGEST_WORD)).split(/[\r\n]/, 1);
  const at = line.search(HIDDEN);
  if (at < 0) return undefined;
  const isWide = WIDE.test(line[at]!);
  return {
    code,
    message: `There is ${isWide ? 'a no-break or wide space' : 'a zero-width character'} here, as pasted text often has. It is read as part of the word.`,
    replacement: isWide ? ' ' : '',
    fix: isWide ? 'Change it to a plain space' : 'Remove it',
    start: start + at,
    end: start + at + 1,
  };
}
