import { wordsOf } from '../../format/words.ts';
import { withMainVerb } from '../../rules/verbs/main-verbs.ts';

const MOST_LINES = 10_000;

/** Cuts lines into the parser's words. Players, bots and the solver all say the same few lines again and again. */
export class LineWords {
  private readonly known = new Map<string, string[]>();

  /** With the verb in its main spelling. The list is shared, so it must not be changed. */
  of(line: string): string[] {
    let words = this.known.get(line);
    if (!words) {
      words = withMainVerb(wordsOf(line));
      if (this.known.size === MOST_LINES) this.known.clear();
      this.known.set(line, words);
    }
    return words;
  }
}
