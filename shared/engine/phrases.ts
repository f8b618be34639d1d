import type { Action } from '../format/schemas/action.ts';
import { PHRASE_SLOT, withMainVerb, wordsOf } from '../format/words.ts';
import type { Layout } from './layout.ts';

/** Words, and the numbers of the things that slots stand for. */
type Pattern = (string | number)[];

export interface Phrase {
  action: number;
  pattern: Pattern;
  written: string;
}

const SLOT_MARK = '\u0001';
const OPTIONAL_WORDS = new Map([
  ['give', 'to'],
  ['ask', 'about'],
]);
const NONE: readonly Phrase[] = [];

/** The phrases of a world's actions, by their first word. */
export class PhraseBook {
  readonly all: Phrase[] = [];
  private readonly byFirstWord = new Map<string, Phrase[]>();
  private readonly slotFirst: Phrase[] = [];

  constructor(actions: Action[], layout: Layout, itemCount: number) {
    const thingOf = (id: string): number => {
      const item = layout.indexOf('item', id);
      return item >= 0 ? item : itemCount + layout.indexOf('npc', id);
    };
    for (const [action, { phrases }] of actions.entries()) {
      for (const phrase of phrases) {
        const marked = phrase.replace(
          PHRASE_SLOT,
          (_, id: string) => ` ${SLOT_MARK}${thingOf(id.normalize('NFC'))}${SLOT_MARK}`,
        );
        const pattern = withMainVerb(wordsOf(marked)).map((word) =>
          word[0] === SLOT_MARK ? Number.parseInt(word.slice(1), 10) : word,
        );
        const [first] = pattern;
        const known = { action, pattern, written: phrase };
        this.all.push(known);
        if (typeof first !== 'string') this.slotFirst.push(known);
        else if (!this.byFirstWord.get(first)?.push(known)) this.byFirstWord.set(first, [known]);
      }
    }
  }

  /** The phrases that a line with this first word may match, in file order. */
  startingWith(word: string): readonly Phrase[] {
    const phrases = this.byFirstWord.get(word) ?? NONE;
    return this.slotFirst.length ? [...phrases, ...this.slotFirst].sort((a, b) => a.action - b.action) : phrases;
  }
}

export function matchesPhrase(
  pattern: Pattern,
  words: string[],
  names: (thing: number, noun: string) => boolean,
): boolean {
  const optional = OPTIONAL_WORDS.get(words[0]!);
  const from = (at: number, word: number): boolean => {
    const part = pattern[at];
    if (part === undefined) return word === words.length;
    if (part === words[word]) return from(at + 1, word + 1);
    if (part === optional) return from(at + 1, word);
    if (typeof part === 'number') {
      for (let end = word + 1; end <= words.length; end++) {
        if (names(part, words.slice(word, end).join(' ')) && from(at + 1, end)) return true;
      }
    }
    return optional !== undefined && words[word] === optional && from(at, word + 1);
  };
  return from(0, 0);
}
