import { sampleOf } from '../../format/composing.ts';
import type { Story } from '../../format/fields.ts';
import { wordsWithoutMarks } from '../../format/marks.ts';
import type { Token, Tokenizer } from '../../format/tokens.ts';
import { folded, keyOf } from '../../format/tokens.ts';
import { wordings } from '../../format/words.ts';

/** Something that players call by name. */
export interface Named {
  names: string[];
  aliases: string[];
}

/** How well some words name something. Lower is better. */
export const Rank = { name: 0, alias: 3, words: 6 } as const;

export interface Called {
  /** A position among what the lexicon was given. */
  index: number;
  rank: number;
}

export function namedLike({ id, name, aliases = [] }: { id: string; name?: Story; aliases?: string[] }): Named {
  return {
    names:
      name === undefined
        ? [id]
        : wordings(name).flatMap((text) => [...new Set([sampleOf(text).text, wordsWithoutMarks(text)])]),
    aliases,
  };
}

/** Finds what some words name: a whole name or alias, or any of their words in any order. */
export class Lexicon {
  private readonly byWord = new Map<string, number[]>();
  private readonly entries: { words: Set<string>; wholes: Map<string, number> }[];

  constructor(
    private readonly named: readonly Named[],
    private readonly tokenizer: Tokenizer,
  ) {
    this.entries = named.map(({ names, aliases }, index) => {
      const [words, wholes] = [new Set<string>(), new Map<string, number>()];
      for (const [i, text] of [...names, ...aliases].entries()) {
        const tokens = tokenizer.written(text);
        if (!wholes.has(keyOf(tokens))) wholes.set(keyOf(tokens), i < names.length ? Rank.name : Rank.alias);
        // "alderman" of "alderman's", and "épée" of "l'épée".
        for (const { word, exact } of tokens)
          for (const part of [word, ...exact.split("'").filter((each) => each.length > 1)]) words.add(folded(part));
      }
      for (const word of words) if (!this.byWord.get(word)?.push(index)) this.byWord.set(word, [index]);
      return { words, wholes };
    });
  }

  knows(word: string): boolean {
    return this.byWord.has(word) || this.tokenizer.fillers.has(word);
  }

  /** @param line The text that the tokens are of. */
  called(typed: readonly Token[], line: string): Called[] {
    const found = this.exactly(typed, line);
    if (found.length) return found;
    const telling = this.tokenizer.withoutFillers(typed);
    return telling.length === typed.length ? found : this.exactly(telling, line);
  }

  private exactly(typed: readonly Token[], line: string): Called[] {
    const lists = typed.map(({ word }) => this.byWord.get(word) ?? []).sort((a, b) => a.length - b.length);
    const key = keyOf(typed);
    const fitting = (lists[0] ?? []).filter((index) => typed.every(({ word }) => this.entries[index]!.words.has(word)));
    return fitting.map((index) => {
      const { names, aliases } = this.named[index]!;
      const near =
        fitting.length === 1
          ? 2
          : Math.max(...[...names, ...aliases].map((text) => this.tokenizer.closeness(typed, line, text)));
      return { index, rank: (this.entries[index]!.wholes.get(key) ?? Rank.words) + 2 - near };
    });
  }
}
