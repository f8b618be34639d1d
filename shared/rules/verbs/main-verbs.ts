// Format 1's verbs and their spellings. In every format, exits' keys and the optional parts' lines go by these.

import { COMPASS } from '../../format/words.ts';
import { go } from './going.ts';
import { drop, put, take } from './handling.ts';
import { examine, inventory, look, wait } from './looking.ts';
import { ask, give, talk } from './people.ts';
import { read, use } from './using.ts';
import type { Verb } from './verb.ts';

export const FORMAT_1_VERBS: readonly Verb[] = [
  go,
  look,
  examine,
  read,
  inventory,
  take,
  drop,
  put,
  use,
  talk,
  ask,
  give,
  wait,
];

const byName = new Map<string | undefined, Verb>(FORMAT_1_VERBS.map((verb) => [verb.name, verb]));
const mainSpellings = new Map([
  ['g', 'again'],
  ...FORMAT_1_VERBS.flatMap(({ name, synonyms = [] }) => synonyms.map((synonym) => [synonym, name] as const)),
]);
/** The first words of the synonyms that have two. */
const leadingWords = new Set(
  [...mainSpellings.keys()].flatMap((synonym) => (synonym.includes(' ') ? synonym.split(' ')[0]! : [])),
);

/** Those with two nouns come first: "speak to monk about tide" is `ask` before it is `talk`. */
export const rewordings = FORMAT_1_VERBS.flatMap((verb) =>
  (verb.rewordings ?? []).map((typed) => ({ typed, verb })),
).sort((a, b) => Number(!a.verb.second) - Number(!b.verb.second));

export function mainVerb(word: string | undefined): Verb | undefined {
  return byName.get(word);
}

export function isVerb(word: string | undefined): boolean {
  return byName.has(word);
}

/** The words with their verb in its one main spelling. A compass word alone is `go` that way. */
export function withMainVerb(words: string[]): string[] {
  const first = words[0];
  if (first === undefined) return words;
  if (words.length === 1 && COMPASS.has(first)) return [go.name, first];
  const ofTwo = words.length > 1 && leadingWords.has(first) && mainSpellings.get(`${first} ${words[1]}`);
  if (ofTwo) return [ofTwo, ...words.slice(2)];
  const ofOne = mainSpellings.get(first);
  return ofOne ? [ofOne, ...words.slice(1)] : words;
}

/** What all spellings of one exit's label share, with or without `go`. */
export function exitKey(words: string[]): string {
  if (words.length === 2 && words[0] === go.name && COMPASS.has(words[1]!)) return words[1]!;
  const bare = words[0] === go.name && words.length > 1 ? words.slice(1) : words;
  return bare.length === 1 && COMPASS.has(bare[0]!) ? bare[0]! : withMainVerb(bare).join(' ');
}
