// What an action's fixed phrases would mean as verbs done to things. The parser's own grammar is asked.

import { compiledFor } from '../../engine/compiled-worlds.ts';
import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import { idOfThing } from '../../engine/parser/format-2/id-line.ts';
import { type Sentence, sentenceOf } from '../../engine/parser/format-2/sentence.ts';
import { seatLimits } from '../../engine/roster.ts';
import { isIdToken, type Token } from '../../format/tokens.ts';
import { PHRASE_SLOT } from '../../format/words.ts';
import type { World } from '../../format/world/world.ts';
import { type Command, command, NOT_HERE } from '../../program/command.ts';
import type { Phrase, Program } from '../../program/program.ts';
import { type LineReading, spanOfSlot } from '../../rules/grammar/forms.ts';
import { type Called, Rank } from '../../rules/grammar/lexicon.ts';
import type { Verb } from '../../rules/verbs/verb.ts';
import { idFromWords } from '../fresh-id.ts';

export interface ReadPhrase {
  phrase: Phrase;
  /** The phrase with its things by id. */
  line: string;
  verb: Verb;
  isLoose: boolean;
  given: Command;
}

/** A phrase for a verb of the world's own, which is `owner` where one begins with that word already. */
export interface WantedPhrase {
  word: string;
  written: string;
  owner: string | undefined;
}

/** The parser's order, where an answer is to be written for it. An idle verb has no use that the answer would take away. */
function rankOf({ form: { verb, isLoose } }: LineReading): number {
  return verb!.own ? 0 : !isLoose ? 1 : verb!.isIdle ? 2 : 3;
}

export class PhraseReader {
  readonly program: Program;
  readonly position: number;
  readonly phrases: Phrase[];
  private readonly compiled: CompiledWorld;

  constructor(world: World, action: string) {
    this.compiled = compiledFor(world, seatLimits(world).min);
    this.program = this.compiled.program;
    this.position = this.program.actions.findIndex(({ id }) => id === action);
    this.phrases = this.program.actions[this.position]!.phrases;
  }

  /** Undefined for a phrase that is no verb done to one thing or two. */
  read(phrase: Phrase): ReadPhrase | undefined {
    // "catch" is loosely to take, but an answer to that would stand in the way of taking.
    const isMeant = ({ verb, isLoose }: ReadPhrase): boolean =>
      !isLoose ||
      !!verb.isIdle ||
      this.phrases.some((other) => this.readingsOf(other).some((each) => each.verb === verb && !each.isLoose));
    return this.readingsOf(phrase).find(isMeant);
  }

  /** For a phrase that names its things, but begins with a word that no built-in verb has. */
  wanted(phrase: Phrase): WantedPhrase | undefined {
    const { grammar, tokens } = this.sentenceOf(phrase);
    const { things, actions } = this.program;
    const [first] = tokens;
    if (!first || isIdToken(first) || ![1, 2].includes(phrase.things.length)) return undefined;
    // Phrases with one first word stay one verb, though some of them would pass loosely for another.
    const kin = this.phrases.filter(
      (each) => each.things.length > 0 && this.sentenceOf(each).tokens[0]!.word === first.word,
    );
    if (this.read(phrase)?.verb.own || kin.every((each) => this.read(each))) return undefined;
    const owners = grammar.verbs.startingWith(first.word).flatMap(({ verb, isLoose }) => (isLoose ? [] : [verb!.own]));
    if (owners.includes(undefined)) return undefined;
    const written = withSlots(phrase, (thing) => (things[thing]!.kind === 'npc' ? '<any person>' : '<any thing>'));
    return { word: first.word, written, owner: owners[0] && actions[owners[0].action]!.id };
  }

  private readingsOf(phrase: Phrase): ReadPhrase[] {
    const sentence = this.sentenceOf(phrase);
    const readings = sentence.grammar.verbs.readingsOf(sentence.tokens).sort((a, b) => rankOf(a) - rankOf(b));
    return readings.flatMap((reading) => {
      const { parts, verb, isLoose = false } = reading.form;
      const [subject, target] = (['NOUN', 'SECOND'] as const).map((slot) =>
        this.thingIn(sentence, spanOfSlot(reading, slot)),
      );
      const hasOnlyNouns = parts.every((part) => 'words' in part || ('slot' in part && /NOUN|SECOND/.test(part.slot)));
      return hasOnlyNouns && subject !== undefined && subject !== NOT_HERE && target !== undefined && target !== subject
        ? { phrase, line: sentence.text, verb: verb!, isLoose, given: command(verb!.name, subject, target) }
        : [];
    });
  }

  private sentenceOf(phrase: Phrase): Sentence {
    return sentenceOf(
      this.compiled,
      withSlots(phrase, (thing) => idOfThing(this.program.layout, thing)),
    );
  }

  /** Where other phrases have slots, plain words for some further thing are there to work while that is out of reach. */
  private thingIn(sentence: Sentence, span: Token[] | undefined): number | undefined {
    if (!span) return NOT_HERE;
    if (span.length > 1 && span.some(isIdToken)) return undefined;
    const named = this.phrases.flatMap(({ things }) => things);
    const isItsOwnName = ({ index, rank }: Called): boolean =>
      rank < Rank.alias || this.program.things[index]!.id === idFromWords(sentence.textOf(span));
    const [only, another] = sentence
      .thingsCalled(span)
      .filter((called) => (named.length > 0 ? named.includes(called.index) : isItsOwnName(called)));
    return another ? undefined : only?.index;
  }
}

function withSlots({ written, things }: Phrase, fill: (thing: number) => string): string {
  let slot = 0;
  return written.replace(PHRASE_SLOT, () => fill(things[slot++]!));
}
