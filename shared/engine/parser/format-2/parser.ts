import { LIMITS } from '../../../format/limits.ts';
import { folded, keyOf } from '../../../format/tokens.ts';
import type { Command } from '../../../program/command.ts';
import { isAction, NOT_HERE } from '../../../program/command.ts';
import { firstCopyOf } from '../../../rules/answering.ts';
import { verbOf } from '../../../rules/verbs/table.ts';
import type { Machine } from '../../machine/machine.ts';
import { NoTurn } from '../../machine/nouns.ts';
import { inReach } from '../../machine/reach.ts';
import type { PartCommand } from '../../turn/perform.ts';
import type { Meaning, Parser } from '../common/lines.ts';
import { idLineOf, idOfThing, pastTheChoices } from './id-line.ts';
import { meaningOf, SeveralThings } from './meaning.ts';
import type { Pronouns } from './noun-finder.ts';
import { Gap, NO_PRONOUNS } from './noun-finder.ts';
import { type Sentence, sentenceOf } from './sentence.ts';
import { breaksIn, commandsOf } from './split.ts';

/** All that one player's next line may lean on. */
interface Memory extends Pronouns {
  /** Left by their last line. */
  gap: Gap | undefined;
  /** Their line names several things, which "them" goes on standing for. */
  isListing: boolean;
  /** Where they were last. */
  room: number;
}

const MOST_TOLD = 12;

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const BOTH = new Set(['both', 'all']);

/** Format 2's: several commands and things in a line, questions and their answers, `oops` and pronouns. */
export class Format2Parser implements Parser {
  private readonly memories: Memory[];
  /** Most lines are one sentence, which then needn't be looked up again. */
  private latest: Sentence | undefined;

  constructor(private readonly machine: Machine) {
    this.memories = machine.players.map(() => ({ ...NO_PRONOUNS, gap: undefined, isListing: false, room: -1 }));
  }

  sentencesOf(seat: number, typed: string): Iterable<string> | NoTurn {
    const memory = this.memories[seat]!;
    const { gap } = memory;
    let line = sentenceOf(this.machine.world, typed);
    if (line.tokens.length === 0) return [];
    memory.gap = undefined;
    memory.isListing = false;
    line = line.plain;
    if (line.tokens[0]!.word === 'oops' && line.phrases.length === 0) {
      if (gap?.wants !== 'oops' || line.tokens.length === 1) return new NoTurn('parser.noOops');
      line = sentenceOf(this.machine.world, gap.before + line.textOf(line.tokens.slice(1)) + gap.after);
    } else if (gap && gap.wants !== 'oops') line = this.answering(seat, gap, line) ?? line;
    this.latest = line;
    if (line.isSingle) return [line.text];
    const breaks = breaksIn(this.machine, line);
    if (breaks.filter(({ next }) => next < line.tokens.length).length >= LIMITS.commandsPerLine)
      return new NoTurn('parser.tooMany', { limit: LIMITS.commandsPerLine });
    return commandsOf(line, breaks, (text) => this.isUnderstood(seat, text));
  }

  parse(seat: number, sentence: string): Meaning {
    const memory = this.memories[seat]!;
    const read = this.latest?.text === sentence ? this.latest : sentenceOf(this.machine.world, sentence);
    const meaning = meaningOf(this.machine, seat, read, memory);
    if (meaning instanceof Gap) memory.gap = meaning;
    else if (meaning instanceof SeveralThings) [memory.them, memory.isListing] = [meaning.found.list!.things, true];
    return meaning;
  }

  played(seat: number, command: Command): void {
    const { items, program } = this.machine.world;
    const memory = this.memories[seat]!;
    memory.gap = undefined;
    if (this.machine.layout.hasRooms) this.noteTold(seat, memory);
    if (command.subject === NOT_HERE && command.target === NOT_HERE) return;
    for (const thing of isAction(command) ? [command.target] : [command.target, command.subject]) {
      if (thing === NOT_HERE) continue;
      if (thing >= items.length) memory.person = thing;
      // "give coin to ann. take it"; but an NPC may be an "it" too.
      const isUsedUp = command.target !== NOT_HERE && thing !== command.target && !inReach(this.machine, seat, thing);
      if ((thing < items.length && !isUsedUp) || command.target === NOT_HERE || isAction(command)) memory.it = thing;
      if (program.things[thing]!.plural && !memory.isListing) memory.them = [thing];
    }
  }

  lineFor(seat: number, command: Command, sentence: string): string {
    const { machine } = this;
    const { operators } = machine.world;
    if (command.verb === 'part')
      return command.subject === NOT_HERE
        ? pastTheChoices(machine, seat, (command as PartCommand).byIds ?? sentenceOf(machine.world, sentence).english)
        : `${command.words} ${idOfThing(machine.layout, command.subject)}`;
    const operator = operators.of(command, machine.roomOf(seat))!;
    operator.line ??= idLineOf(machine, seat, command);
    return command.verb === 'choice' ? operator.line : pastTheChoices(machine, seat, operator.line);
  }

  remembering(seat: number): () => void {
    const memory = { ...this.memories[seat]! };
    return () => {
      this.memories[seat] = memory;
    };
  }

  private noteTold(seat: number, memory: Memory): void {
    const room = this.machine.roomOf(seat);
    if (room !== memory.room) [memory.room, memory.told] = [room, NO_PRONOUNS.told];
    for (const event of this.machine.events ?? [])
      if (event.type === 'story' && event.audience & (1 << seat) && !memory.told.includes(event.text))
        memory.told = [event.text, ...memory.told.slice(0, MOST_TOLD - 1)];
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
      const repeats = tokens.length > 1 && folded(before).endsWith(` ${tokens[0]!.word} `);
      const endsAlike = tokens.length > 1 && !before && after.startsWith(tokens.at(-1)!.exact);
      const text = before + line.textOf(tokens.slice(Number(repeats), endsAlike ? -1 : undefined)) + after;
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
      best.length > 1 ? line.textOf(tokens) : things.map((thing) => idOfThing(world.layout, thing)).join(' and ');
    return sentenceOf(world, `${before} ${answer} ${after.replace(/[.!?。\s]+$/, '')}${rest}`.trim());
  }
}
