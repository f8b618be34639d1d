// The words by which a rule speaks of what a player's line names.

import { PHRASE_SLOT } from './words.ts';

export const NOUN_WORDS = ['$noun', '$second'] as const;
export type NounWord = (typeof NOUN_WORDS)[number];
export const NUMBER_WORD = '$number';
/** For `with`: whatever the line's other noun is. */
export const ANY_NOUN = '$any';

/** For `goto`: the scene before this one. */
export const PREVIOUS_SCENE = '$previous';
/** How forms and explanations read these. */
export const STAND_INS: ReadonlyMap<unknown, string> = new Map([
  ['$noun', 'the noun'],
  ['$second', 'the second noun'],
  [ANY_NOUN, 'anything'],
  [PREVIOUS_SCENE, 'the scene before'],
]);

export type OpenSlot = 'thing' | 'person' | 'number';
export const OPEN_SLOTS = ['any thing', 'any person', 'any number'];

export function isNounWord(value: unknown): value is NounWord {
  return value === '$noun' || value === '$second';
}

/** What the inside of a phrase's `<…>` asks for, if it is not one entry. */
export function openSlotOf(inside: string): OpenSlot | undefined {
  return /^any (thing|person|number)$/.exec(inside)?.[1] as OpenSlot | undefined;
}

export function openSlotsIn(phrase: string): OpenSlot[] {
  return [...phrase.matchAll(PHRASE_SLOT)].flatMap(([, inside]) => openSlotOf(inside!) ?? []);
}

/** An action that takes any thing, person or number is a verb of the world's own. */
export function isOpenAction({ phrases = [] }: { phrases?: string[] }): boolean {
  return phrases.some((phrase) => openSlotsIn(phrase).length > 0);
}

/** A verb under `on` is the built-in one where the action of that name has only fixed phrases. */
export function canName({ form }: { form?: string }, target: object | undefined): boolean {
  return form !== 'verb' || isOpenAction(target ?? {});
}

/** Of `$noun`, `$second` and `$number`, those that some phrase gives. */
export function wordsGivenBy(phrases: string[]): string[] {
  return phrases.flatMap((phrase) => {
    const slots = openSlotsIn(phrase);
    const nouns = slots.filter((slot) => slot !== 'number').length;
    return [...NOUN_WORDS.slice(0, nouns), ...(slots.includes('number') ? [NUMBER_WORD] : [])];
  });
}
