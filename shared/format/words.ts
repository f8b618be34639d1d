export const VERBS = [
  'go',
  'look',
  'examine',
  'take',
  'drop',
  'put',
  'use',
  'read',
  'inventory',
  'talk',
  'ask',
  'give',
  'wait',
] as const;
export type Verb = (typeof VERBS)[number];

/** The verbs that optional parts add, which `only` and `except` may name too. */
const PART_VERBS: ReadonlySet<string> = new Set([
  'attack',
  'defend',
  'cast',
  'flee',
  'equip',
  'unequip',
  'peek',
  'play',
  'discard',
  'draw',
  'pass',
  'row',
]);

const COMPASS_ABBREVIATIONS = new Map(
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

const ONE_WORD_SYNONYMS = new Map(
  Object.entries({ l: 'look', x: 'examine', get: 'take', i: 'inventory', z: 'wait', g: 'again' }),
);
const TWO_WORD_SYNONYMS = new Map(Object.entries({ 'look at': 'examine', 'pick up': 'take', 'talk to': 'talk' }));

export const ARTICLES: ReadonlySet<string> = new Set(['a', 'an', 'the']);
const JOINING_WORDS = new Set(['to', 'in', 'on', 'about', 'with']);

export function isVerb(word: string | undefined): word is Verb {
  return (VERBS as readonly (string | undefined)[]).includes(word);
}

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

/** The words with their verb in its one main spelling. A compass word alone is `go` that way. */
export function withMainVerb(words: string[]): string[] {
  const first = words[0];
  if (first === undefined) return words;
  if (words.length === 1 && COMPASS.has(first)) return ['go', first];
  const ofTwo = words.length > 1 ? TWO_WORD_SYNONYMS.get(`${first} ${words[1]}`) : undefined;
  if (ofTwo) return [ofTwo, ...words.slice(2)];
  const ofOne = ONE_WORD_SYNONYMS.get(first);
  return ofOne ? [ofOne, ...words.slice(1)] : words;
}

/** What all spellings of one exit's label share, with or without `go`. */
export function exitKey(words: string[]): string {
  const bare = words[0] === 'go' && words.length > 1 ? words.slice(1) : words;
  return bare.length === 1 && COMPASS.has(bare[0]!) ? bare[0]! : withMainVerb(bare).join(' ');
}

/** The built-in command that an entry of `only` or `except` names, if any: a verb, or `go` and an exit's key. */
export function builtInCommand(entry: string): string | undefined {
  const words = withMainVerb(wordsOf(entry));
  if (words.length === 1) return isVerb(words[0]) || PART_VERBS.has(words[0]!) ? words[0] : undefined;
  return words[0] === 'go' ? `go ${exitKey(words)}` : undefined;
}

export const PHRASE_SLOT = /<([^<>]*)>/g;
export const COUNTER_PLACEHOLDER = /\{counter:([\p{L}\p{M}\p{N}_.-]+)\}/gu;
