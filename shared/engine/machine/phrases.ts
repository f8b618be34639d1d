import type { Action, Phrase } from '../../program/program.ts';
import { mainVerb } from '../../rules/verbs/main-verbs.ts';

const NONE: readonly Phrase[] = [];

/** The phrases of a world's actions, by their first word. */
export class PhraseBook {
  readonly all: Phrase[];
  private readonly byFirstWord = new Map<string, Phrase[]>();
  private readonly slotFirst: Phrase[] = [];

  constructor(actions: Action[]) {
    this.all = actions.flatMap(({ phrases }) => phrases);
    for (const phrase of this.all) {
      const [first] = phrase.pattern;
      if (typeof first !== 'string') this.slotFirst.push(phrase);
      else if (!this.byFirstWord.get(first)?.push(phrase)) this.byFirstWord.set(first, [phrase]);
    }
  }

  /** The phrases that a line with this first word may match, in file order. */
  startingWith(word: string): readonly Phrase[] {
    const phrases = this.byFirstWord.get(word) ?? NONE;
    return this.slotFirst.length ? [...phrases, ...this.slotFirst].sort((a, b) => a.action - b.action) : phrases;
  }
}

export function matchesPhrase(
  pattern: Phrase['pattern'],
  words: string[],
  names: (thing: number, noun: string) => boolean,
): boolean {
  const second = mainVerb(words[0])?.second;
  const optional = second?.needsNoJoiner ? second.joiners[0] : undefined;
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
