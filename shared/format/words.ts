import type { Story } from './fields.ts';

export const COMPASS_ABBREVIATIONS = new Map(
  Object.entries({
    n: 'north',
    s: 'south',
    e: 'east',
    w: 'west',
    ne: 'northeast',
    nw: 'northwest',
    se: 'southeast',
    sw: 'southwest',
    u: 'up',
    d: 'down',
  }),
);
export const COMPASS: ReadonlySet<string> = new Set(COMPASS_ABBREVIATIONS.values());

export const ARTICLES: ReadonlySet<string> = new Set(['a', 'an', 'the']);
const JOINING_WORDS = new Set(['to', 'in', 'on', 'about', 'with']);

export function isJoiningWord(word: string): boolean {
  return JOINING_WORDS.has(word);
}

function plainWord(typed: string): string {
  const word = typed.replace(/^["“(]+|[.,;:!?"”)]+$/g, '') || typed;
  return COMPASS_ABBREVIATIONS.get(word) ?? word;
}

/** Text as the parser compares it: in lower case, without articles or punctuation, with compass words written out. */
export function wordsOf(text: string): string[] {
  const simple = /^[a-z0-9_ ]*$/.test(text);
  const typed = (simple ? text : text.normalize('NFC').toLowerCase().replaceAll('’', "'")).split(simple ? ' ' : /\s+/);
  const words: string[] = [];
  for (const word of typed) if (word) words.push(simple ? (COMPASS_ABBREVIATIONS.get(word) ?? word) : plainWord(word));
  if (words.length === 1) return words;
  // An article with no noun after it is a name: a choice labelled "a", say.
  return words.filter((word, i) => !ARTICLES.has(word) || i === words.length - 1 || JOINING_WORDS.has(words[i + 1]!));
}

export function nounKey(text: string): string {
  return wordsOf(text).join(' ');
}

export function wordings(story: Story | undefined): string[] {
  return typeof story === 'string' ? [story] : (story ?? []).flatMap(({ text }) => text ?? []);
}

export const PHRASE_SLOT = /<([^<>]*)>/g;
export const COUNTER_PLACEHOLDER = /\{counter:([\p{L}\p{M}\p{N}_.-]+)\}/gu;
