import { LIMITS } from '../../../format/limits.ts';
import { asId, keyOf } from '../../../format/tokens.ts';
import type { Command } from '../../../program/command.ts';
import { isAction, NOT_HERE } from '../../../program/command.ts';
import { firstCopyOf } from '../../../rules/answering.ts';
import { verbOf } from '../../../rules/verbs/table.ts';
import type { Machine } from '../../machine/machine.ts';
import { NoTurn } from '../../machine/nouns.ts';
import type { Meaning, Parser } from '../common/lines.ts';
import { idLineOf } from './id-line.ts';
import { meaningOf, SeveralThings } from './meaning.ts';
import type { Pronouns } from './noun-finder.ts';
import { Gap, NO_PRONOUNS } from './noun-finder.ts';
import { type Sentence, sentenceOf } from './sentence.ts';
import { breaksIn, commandsOf } from './split.ts';

/** All that one player's next line may lean on. */
interface Memory extends Pronouns {
  /** Left by their last line. */
  gap: Gap | undefined;
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const BOTH = new Set(['both', 'all']);

/** Format 2's: several commands and things in a line, questions and their answers, `oops` and pronouns. */
export class Format2Parser implements Parser {
  private readonly memories: Memory[];

  constructor(private readonly machine: Machine) {
    this.memories = machine.players.map(() => ({ ...NO_PRONOUNS, gap: undefined }));
  }

  sentencesOf(seat: number, typed: string): Iterable<string> | NoTurn {
    const memory = this.memories[seat]!;
    const { gap } = memory;
    let line = sentenceOf(this.machine.world, typed);
    if (line.tokens.length === 0) return [];
    memory.gap = undefined;
    if (line.tokens[0]!.word === 'oops' && line.phrases.length === 0) {
      if (gap?.wants !== 'oops' || line.tokens.length === 1) return new NoTurn('parser.noOops');
      line = sentenceOf(this.machine.world, gap.before + line.textOf(line.tokens.slice(1)) + gap.after);
    } else if (gap && gap.wants !== 'oops') line = this.answering(seat, gap, line) ?? line;
    if (line.isSingle) return [line.text];
    const breaks = breaksIn(this.machine, line);
    if (breaks.filter(({ next }) => next < line.tokens.length).length >= LIMITS.commandsPerLine)
      return new NoTurn('parser.tooMany', { limit: LIMITS.commandsPerLine });
    return commandsOf(line, breaks, (text) => this.isUnderstood(seat, text));
  }

  parse(seat: number, sentence: string): Meaning {
    const memory = this.memories[seat]!;
    const meaning = meaningOf(this.machine, seat, sentenceOf(this.machine.world, sentence), memory);
    if (meaning instanceof Gap) memory.gap = meaning;
    else if (meaning instanceof SeveralThings) memory.them = meaning.found.list!.things;
    return meaning;
  }

  played(seat: number, command: Command): void {
    const { items, program } = this.machine.world;
    const memory = this.memories[seat]!;
    for (const thing of isAction(command) ? [command.target] : [command.target, command.subject]) {
      if (thing === NOT_HERE) continue;
      if (thing >= items.length) memory.person = thing;
      // "give coin to ann. take it"; but an NPC may be an "it" too.
      if (thing < items.length || command.target === NOT_HERE || isAction(command)) memory.it = thing;
      if (program.things[thing]!.plural && !memory.them.includes(thing)) memory.them = [thing];
    }
  }

  lineFor(seat: number, command: Command, sentence: string): string {
    const { machine } = this;
    const { things, operators } = machine.world;
    if (command.verb === 'part')
      return command.subject === NOT_HERE ? sentence : `${command.words} ${asId(things[command.subject]!.id)}`;
    const operator = operators.of(command, machine.roomOf(seat))!;
    operator.line ??= idLineOf(machine, seat, command);
    return operator.line;
  }

  remembering(seat: number): () => void {
    const memory = { ...this.memories[seat]! };
    return () => {
      this.memories[seat] = memory;
    };
  }

  private tried(seat: number, text: string): Meaning {
    return meaningOf(this.machine, seat, sentenceOf(this.machine.world, text), this.memories[seat]!);
  }

  private isUnderstood(seat: number, text: string): boolean {
    const meaning = this.tried(seat, text);
    return !(meaning instanceof NoTurn) || (meaning instanceof Gap && Array.isArray(meaning.wants));
  }

  /** The sentence that a question was about, with a line as its answer. Undefined if it can't be one. */
  private answering(seat: number, { before, after, wants }: Gap, line: Sentence): Sentence | undefined {
    const { world } = this.machine;
    const end = breaksIn(this.machine, line).find(({ isSure }) => isSure)?.end ?? line.tokens.length;
    const tokens = line.tokens.slice(0, end);
    const rest = line.text.slice(tokens.at(-1)!.end);
    if (!Array.isArray(wants)) {
      // "in the bag", after "What do you want to put the coin in?"
      const repeats = tokens.length > 1 && before.endsWith(` ${tokens[0]!.word} `);
      const text = before + line.textOf(tokens.slice(Number(repeats)));
      const meaning = this.tried(seat, text);
      const isNoTopic =
        !!meaning &&
        'verb' in meaning &&
        verbOf(world.program, meaning)?.second?.is === 'topic' &&
        meaning.words === '';
      const isAnswer = meaning instanceof NoTurn ? meaning instanceof Gap && meaning.wants !== 'oops' : !isNoTopic;
      return isAnswer ? sentenceOf(world, text + rest) : undefined;
    }
    const called = line
      .thingsCalled(tokens)
      .filter(({ index }) => wants.some((thing) => firstCopyOf(world.program, thing) === index));
    const best = called.filter(({ rank }) => called.every((other) => other.rank >= rank)).map(({ index }) => index);
    const word = keyOf(tokens.filter((token) => token.word !== 'one'));
    const things = best.length
      ? best
      : BOTH.has(word)
        ? wants
        : [wants[word === 'last' ? wants.length - 1 : ORDINALS.indexOf(word)] ?? []].flat();
    if (things.length === 0) return undefined;
    const answer =
      best.length > 1 ? line.textOf(tokens) : things.map((thing) => asId(world.things[thing]!.id)).join(' and ');
    return sentenceOf(world, `${before} ${answer} ${after.replace(/[.!?。\s]+$/, '')}${rest}`.trim());
  }
}
