import { wordsOf } from '../../format/words.ts';
import { ENGLISH } from '../../messages/language.ts';
import { withMainVerb } from '../../rules/verbs/main-verbs.ts';
import type { CompiledWorld } from '../machine/compiled.ts';
import { LONGEST_LINE } from './common/lines.ts';
import { sentenceOf } from './format-2/sentence.ts';

const MOST_LINES = 10_000;

/** Cuts lines into the parser's words. Players, bots and the solver all say the same few lines again and again. */
export class LineWords {
  private readonly known = new Map<string, string[]>();

  constructor(private readonly world: CompiledWorld) {}

  /** With the verb in its main English spelling. The list is shared, so it must not be changed. */
  of(line: string): string[] {
    let words = this.known.get(line);
    if (!words) {
      const { world } = this;
      const isEnglish = world.layout.language === ENGLISH || line.length > LONGEST_LINE;
      words = withMainVerb(wordsOf(isEnglish ? line : sentenceOf(world, line).english));
      if (this.known.size === MOST_LINES) this.known.clear();
      this.known.set(line, words);
    }
    return words;
  }
}
