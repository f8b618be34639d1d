import { PHRASE_SLOT } from '../../format/words.ts';
import { type Command, isAction, NOT_HERE } from '../../program/command.ts';
import type { Phrase } from '../../program/program.ts';
import { mainVerb } from '../../rules/verbs/main-verbs.ts';
import { copyInReach } from '../machine/copies.ts';
import type { Machine } from '../machine/machine.ts';
import { NoTurn, type Parsed } from '../machine/nouns.ts';
import { topicsOf } from '../machine/topics.ts';
import { isAnsweredOutright } from './common/lines.ts';
import { idLineOf, pastTheChoices } from './format-2/id-line.ts';
import { LineWords } from './line-words.ts';
import { parseLine } from './parser.ts';

/** The line of one of format 1's verbs, given what its nouns are called. */
export function lineOf(name: string, noun?: string, second?: string, joiner?: string): string {
  const verb = mainVerb(name)!;
  const words = [verb.written ?? name, noun, second && (joiner ?? verb.second!.joiners[0]), second];
  return words.filter(Boolean).join(' ');
}

export function lineForPhrase({ written, things }: Phrase, nounOf: (thing: number) => string): string {
  let slot = 0;
  return things.length ? written.replace(PHRASE_SLOT, () => nounOf(things[slot++]!)) : written;
}

/** A noun that names nothing. A world that has a thing by this name gets a longer one. */
function nonsenseFor({ world }: Machine): string {
  const text = JSON.stringify(world.source).toLowerCase();
  let word = 'nothing';
  for (let count = 2; text.includes(word); count++) word = `nothing${count}`;
  return word;
}

/** Whether what the parser gave is the command that was wanted. An exit or a noun that was left empty stands for any that isn't there. */
function isCommand({ world }: Machine, given: Parsed | undefined, wanted: Command): boolean {
  if (!given || given instanceof NoTurn || given.verb !== wanted.verb) return false;
  if (isAction(given)) return given.subject === wanted.subject;
  if (world.things[given.subject] !== world.things[wanted.subject]) return false;
  if (given.subject === NOT_HERE) return given.words === wanted.words || wanted.words === '';
  return given.words === wanted.words && given.target === wanted.target && given.receiver === wanted.receiver;
}

/** Finds a line that the parser reads as a given command, among all the lines that could be. */
export class Spelling {
  private readonly words: LineWords;
  private nonsense: string | undefined;

  constructor(private readonly machine: Machine) {
    this.words = new LineWords(machine.world);
  }

  /** In a turn that has been opened for this seat. Undefined: no line gives this command now. */
  lineFor(seat: number, wanted: Command): string | undefined {
    const { machine } = this;
    if (wanted.verb === 'choice') return idLineOf(machine, seat, wanted);
    for (const line of this.candidates(seat, wanted))
      if (this.gives(seat, line, wanted)) return pastTheChoices(machine, seat, line);
    return undefined;
  }

  gives(seat: number, line: string, wanted: Command): boolean {
    return isCommand(this.machine, this.parse(seat, line), wanted);
  }

  parse(seat: number, line: string): Parsed | undefined {
    const words = this.words.of(line);
    return isAnsweredOutright(line, words) ? undefined : parseLine(this.machine, seat, line, words);
  }

  /** The plainest first. */
  *candidates(seat: number, wanted: Command): Generator<string> {
    const { machine } = this;
    const { subject, target, receiver, words } = wanted;
    if (machine.layout.options.writesIds) {
      yield idLineOf(machine, seat, wanted);
      return;
    }
    if (isAction(wanted)) {
      for (const { things, written } of machine.world.program.actions[subject]!.phrases) {
        if (!things.every((thing) => copyInReach(machine, seat, thing) >= 0)) continue;
        const parts = written
          .replace(/\s+/g, ' ')
          .trim()
          .replace(/(?<=\S)</g, ' <')
          .split(PHRASE_SLOT);
        yield* this.filled(parts, things);
      }
      return;
    }
    const { name, noun, second } = mainVerb(wanted.verb)!;
    if (!noun) yield lineOf(name);
    else if (noun === 'exit' && words) {
      const label = machine.world.rooms[machine.roomOf(seat)]!.exits.get(words)?.label.replace(/\s+/g, ' ').trim();
      yield* label === undefined ? [lineOf(name, words)] : [lineOf(name, label), label, lineOf(name, words)];
    } else if (subject === NOT_HERE) {
      this.nonsense ??= nonsenseFor(machine);
      yield lineOf(name, this.nonsense, second && this.nonsense);
    } else if (!second) for (const first of this.nounsOf(subject)) yield lineOf(name, first);
    else {
      const seconds =
        second.is === 'topic'
          ? topicsOf(machine.world, subject).flatMap(({ id, keys }) => (keys[0] === words ? [id, ...keys] : []))
          : receiver >= 0
            ? [machine.players[receiver]!]
            : this.nounsOf(target);
      const joiners = second.needsNoJoiner ? [...second.joiners, ''] : second.joiners;
      for (const first of this.nounsOf(subject))
        for (const other of seconds) for (const joiner of joiners) yield lineOf(name, first, other, joiner);
    }
  }

  private nounsOf(thing: number): string[] {
    const { id, names } = this.machine.world.things[thing]!;
    return [id, ...names.nouns.keys()];
  }

  private *filled(parts: string[], slots: number[]): Generator<string> {
    const [first = '', , ...rest] = parts;
    if (slots.length === 0) yield first;
    else
      for (const noun of this.nounsOf(slots[0]!))
        for (const tail of this.filled(rest, slots.slice(1)))
          yield `${first}${noun}${/^\S/.test(tail) ? ' ' : ''}${tail}`;
  }
}
