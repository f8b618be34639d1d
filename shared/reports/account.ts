// What the parser knew of a line that it didn't understand, and what it didn't.

import type { Machine } from '../engine/machine/machine.ts';
import { NoTurn } from '../engine/machine/nouns.ts';
import { NO_PRONOUNS, NounFinder } from '../engine/parser/format-2/noun-finder.ts';
import { type Sentence, sentenceOf } from '../engine/parser/format-2/sentence.ts';
import { Spelling } from '../engine/parser/spelling.ts';
import { inNextTurn } from '../engine/turn/turn.ts';
import type { Token } from '../format/tokens.ts';
import { type Command, NOT_HERE } from '../program/command.ts';
import { type LineReading, literalsIn, type Slot, spanOfSlot } from '../rules/grammar/forms.ts';
import { ROLES } from '../rules/verbs/verb.ts';

const LONGEST_NAME = 4;

/** Format 2's grammar cuts up the lines of format 1 too, whose own parser keeps no account. */
export class Account {
  readonly sentence: Sentence;
  private readonly nouns: NounFinder;
  /** Those that explain most words first. */
  private readonly readings: LineReading[];

  constructor(
    private readonly machine: Machine,
    private readonly seat: number,
    line: string,
  ) {
    this.sentence = sentenceOf(machine.world, line);
    this.nouns = new NounFinder(machine, seat, this.sentence, NO_PRONOUNS);
    const { verbs, phrases } = this.sentence;
    this.readings = [...verbs, ...phrases].sort((a, b) => literalsIn(b) - literalsIn(a));
  }

  wordsOf(span: readonly Token[]): string {
    return this.sentence.textOf(span).toLowerCase();
  }

  /** The thing in reach that some words name. */
  thingIn(span: Token[] | undefined): number | undefined {
    const thing = span?.length ? this.nouns.one(span, ROLES.anything) : NOT_HERE;
    return thing === NOT_HERE || thing instanceof NoTurn ? undefined : thing;
  }

  span(slot: Slot): Token[] | undefined {
    return this.readings.map((reading) => spanOfSlot(reading, slot)).find(Boolean);
  }

  /** The first noun that names nothing in reach, and its verb where that is built in. */
  get unknownNoun(): { span: Token[]; verb: string | undefined } | undefined {
    for (const { form, spans } of this.readings)
      for (const [i, part] of form.parts.entries()) {
        const isNoun = 'thing' in part || ('slot' in part && ['NOUN', 'SECOND', 'SOURCE'].includes(part.slot));
        const span = spans[i];
        if (isNoun && span && this.nouns.one(span, ROLES.anything) === NOT_HERE) return { span, verb: form.verb?.name };
      }
    return undefined;
  }

  /** The line in pieces: words, and the things in reach that the others name. The first word is taken for a verb. */
  get pieces(): (Token | number)[] {
    const { tokens } = this.sentence;
    const pieces: (Token | number)[] = [];
    for (let start = 0; start < tokens.length; ) {
      let end = start === 0 ? 0 : Math.min(tokens.length, start + LONGEST_NAME);
      while (end > start && this.thingIn(tokens.slice(start, end)) === undefined) end--;
      pieces.push(end > start ? this.thingIn(tokens.slice(start, end))! : tokens[start]!);
      start = Math.max(end, start + 1);
    }
    return pieces;
  }

  /** What another line would mean in the same place. */
  commandFor(line: string): Command | undefined {
    const { machine, seat } = this;
    const parsed = inNextTurn(machine, seat, () => new Spelling(machine).parse(seat, line));
    return parsed instanceof NoTurn ? undefined : parsed;
  }
}
