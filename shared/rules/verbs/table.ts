import { COMPASS, wordsOf } from '../../format/words.ts';
import { go } from './going.ts';
import { drop, put, read, take, use } from './handling.ts';
import { examine, inventory, look, wait } from './looking.ts';
import { ask, give, talk } from './people.ts';
import type { PartVerb, Verb } from './verb.ts';

const table: Verb[] = [];
const byName = new Map<string | undefined, Verb>();
const looseForms: { typed: RegExp; verb: Verb }[] = [];
const ofParts = new Set<string>();
const mainSpellings = new Map([['g', 'again']]);
/** The first words of the synonyms that have two. */
const leadingWords = new Set<string>();

/** In the order of `help`. */
export const verbs: readonly Verb[] = table;

/** Those with two nouns come first: "speak to monk about tide" is `ask` before it is `talk`. */
export const rewordings: readonly (typeof looseForms)[number][] = looseForms;

export function addVerbs(rows: readonly (Verb | PartVerb)[]): void {
  for (const row of rows) {
    if ('part' in row) ofParts.add(row.name);
    else if (!byName.has(row.name)) {
      table.push(row);
      byName.set(row.name, row);
      looseForms.push(...(row.rewordings ?? []).map((typed) => ({ typed, verb: row })));
      for (const synonym of row.synonyms ?? []) {
        mainSpellings.set(synonym, row.name);
        if (synonym.includes(' ')) leadingWords.add(synonym.split(' ')[0]!);
      }
    }
  }
  looseForms.sort((a, b) => Number(!a.verb.second) - Number(!b.verb.second));
}

addVerbs([go, look, examine, read, inventory, take, drop, put, use, talk, ask, give, wait]);

export function verbNamed(word: string | undefined): Verb | undefined {
  return byName.get(word);
}

export function verbNames(): string[] {
  return table.map(({ name }) => name);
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

/** How `only` and `except` know an action. Built-in commands go by `builtInCommand`. */
export function actionName(id: string): string {
  return `action:${id}`;
}

/** The built-in command that an entry of `only` or `except` names, if any: a verb, or `go` and an exit's key. */
export function builtInCommand(entry: string): string | undefined {
  const words = withMainVerb(wordsOf(entry));
  if (words.length === 1) return isVerb(words[0]) || ofParts.has(words[0]!) ? words[0] : undefined;
  return words[0] === go.name ? `go ${exitKey(words)}` : undefined;
}
