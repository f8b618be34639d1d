// From a reading of a sentence to the commands that it stands for.

import type { Token } from '../../../format/tokens.ts';
import { keyOf, numberIn } from '../../../format/tokens.ts';
import type { Command } from '../../../program/command.ts';
import { command, NOT_HERE, ONESELF } from '../../../program/command.ts';
import { nounsAnswers } from '../../../rules/answering.ts';
import type { LineReading, Slot } from '../../../rules/grammar/forms.ts';
import { spanOfSlot } from '../../../rules/grammar/forms.ts';
import { SELF_WORDS } from '../../../rules/grammar/grammar.ts';
import type { Role } from '../../../rules/verbs/verb.ts';
import { ROLES, roleOf, secondRoleOf } from '../../../rules/verbs/verb.ts';
import { type Machine, seatsOf } from '../../machine/machine.ts';
import { NoTurn } from '../../machine/nouns.ts';
import { isDark } from '../../machine/reach.ts';
import { mentions } from '../common/not-found.ts';
import type { NounFinder, NounList } from './noun-finder.ts';
import type { Sentence } from './sentence.ts';
import { exitNamed } from './ways.ts';

/** A reading that names something that isn't there, or can't be told. `found` of its nouns were. */
export class Miss {
  constructor(
    readonly reading: LineReading,
    readonly why: NoTurn | Token[],
    readonly found: number,
  ) {}
}

/** One command for each thing that is named. */
export interface Commands {
  commands: Command[];
  /** Set for a list, and for "all". */
  list?: NounList;
}

/** One sentence of one player, as things stand. */
export interface Asking {
  machine: Machine;
  seat: number;
  sentence: Sentence;
  nouns: NounFinder;
}

/** What the player has just read, and the room's description. */
export function textsAround({ machine, seat, nouns }: Asking): readonly string[] {
  const { description } = machine.world.rooms[machine.roomOf(seat)]!;
  return isDark(machine, seat) ? [] : [...nouns.pronouns.told, machine.textFor(description, seat)];
}

/** Whether a text has some words of the line. */
export function tellsOf({ sentence }: Asking, text: string, span: readonly Token[]): boolean {
  const { tokenizer } = sentence.vocabulary;
  if (tokenizer.language.isEnglish) return mentions(text, sentence.textOf(span));
  const singular = (tokens: readonly Token[]): string => ` ${keyOf(tokens)} `.replaceAll('s ', ' ');
  return singular(tokenizer.written(text)).includes(singular(span));
}

function roleIn({ form }: LineReading, slot: Slot, usual: Role): Role {
  return form.parts.some((part) => 'slot' in part && part.slot === slot && part.isPerson) ? ROLES.npc : usual;
}

function playerNamed({ machine, seat, sentence }: Asking, span: Token[]): number {
  if (machine.layout.seats === 1) return -1;
  const others = seatsOf(machine.seatsIn(machine.roomOf(seat)) & ~(1 << seat));
  return (
    others.find((other) => keyOf(sentence.vocabulary.tokenizer.written(machine.players[other]!)) === keyOf(span)) ?? -1
  );
}

/** The words of a command whose noun is no thing: the player, or a detail of the room. */
function otherNoun({ nouns }: Asking, span: Token[], thing: number | NoTurn): string | undefined {
  if (span.length === 1 && (span[0]!.word === ONESELF || (thing === NOT_HERE && SELF_WORDS.has(span[0]!.word))))
    return ONESELF;
  return nouns.detail(span, thing !== NOT_HERE);
}

/** The first of a phrase's own things that the line doesn't name. */
export function unfitSpan({ nouns }: Asking, { form, spans }: LineReading): Token[] | undefined {
  for (let i = 0; i < spans.length; i++) {
    const part = form.parts[i]!;
    if ('thing' in part && !nouns.fits(part.thing, spans[i]!)) return spans[i];
  }
  return undefined;
}

/** It may be cut short, and then gives its commands as far as they go. */
export function commandsFor(asking: Asking, reading: LineReading): Commands | Miss {
  const { machine, seat, sentence, nouns } = asking;
  const { program } = machine.world;
  const verb = reading.form.verb!;
  const miss = (why: NoTurn | Token[], found = 0): Miss => new Miss(reading, why, found);
  const unfit = unfitSpan(asking, reading);
  if (unfit) return miss(unfit);
  const way = spanOfSlot(reading, 'EXIT');
  if (way) {
    const going = exitNamed(machine, seat, sentence, way);
    return going ? { commands: [going] } : miss(way, -1);
  }
  const number = spanOfSlot(reading, 'NUMBER');
  const words = number ? String(numberIn(number[0]!)) : '';
  const noun = spanOfSlot(reading, 'NOUN');
  const [second, from] = [spanOfSlot(reading, 'SECOND'), spanOfSlot(reading, 'SOURCE')];
  const receiver = second && verb.second!.orPlayer ? playerNamed(asking, second) : -1;
  const other = second ?? from;
  const otherRole = second ? roleIn(reading, 'SECOND', secondRoleOf(verb)!) : ROLES.anything;
  const found = other && receiver < 0 ? nouns.one(other, otherRole) : NOT_HERE;
  const isOtherFound = receiver >= 0 || (typeof found === 'number' && found !== NOT_HERE);
  const target = second && isOtherFound ? (found as number) : NOT_HERE;
  if (!noun) return other && !isOtherFound ? miss(other) : { commands: [command(verb.name, NOT_HERE, target, words)] };

  // "take key from floor" says nothing of a container.
  const source = from && machine.world.items[found as number]?.type === 'container' ? (found as number) : NOT_HERE;
  const role = roleIn(reading, 'NOUN', roleOf(verb)!);
  const thing = nouns.one(noun, role, source);
  const list = thing === NOT_HERE || noun[0]!.word === 'them' ? nouns.list(noun, verb, source, target) : undefined;
  const pseudo = list ? undefined : otherNoun(asking, noun, thing);
  if (pseudo && !verb.own && !second) return { commands: [command(verb.name, NOT_HERE, NOT_HERE, pseudo)] };
  if (pseudo) return miss(new NoTurn(pseudo === ONESELF ? 'verb.oneself' : 'verb.detail'), 1 + Number(isOtherFound));
  if (list instanceof NoTurn || Array.isArray(list)) return miss(list, Number(isOtherFound));
  if (!list && thing instanceof NoTurn) return miss(thing, 1 + Number(isOtherFound));
  if (!list && thing === NOT_HERE) {
    const player = playerNamed(asking, noun);
    if (player >= 0)
      return miss(
        new NoTurn(verb.showsDetails ? 'examine.nothingSpecial' : 'verb.person', { thing: machine.players[player]! }),
        1,
      );
    const isElsewhere = source !== NOT_HERE && nouns.one(noun, role) !== NOT_HERE;
    return miss(isElsewhere ? new NoTurn('take.notThere') : noun, Number(isOtherFound));
  }

  if (found instanceof NoTurn) return miss(found, 2);
  if (other && !isOtherFound && (second || list?.isAll)) {
    const player = playerNamed(asking, other);
    if (player >= 0) return miss(new NoTurn('verb.person', { thing: machine.players[player]! }), 2);
    const what = otherNoun(asking, other, NOT_HERE);
    // "use ointment on me" is to use it.
    if (what !== ONESELF || !verb.second?.optional)
      return miss(what ? new NoTurn(what === ONESELF ? 'verb.oneself' : 'verb.detail') : other, what ? 2 : 1);
  }
  const things = list?.things ?? [thing as number];
  const isNoPerson = (wanted: Role, each: number): boolean => each !== NOT_HERE && !wanted.fits(program.things[each]!);
  if (verb.own && (things.some((each) => isNoPerson(role, each)) || isNoPerson(otherRole, target)))
    return miss(new NoTurn('parser.onlyPeople'), 1);
  const topic = spanOfSlot(reading, 'TOPIC');
  const about = (npc: number): string => (topic ? (sentence.vocabulary.grammar.topicNamed(npc, topic) ?? '') : words);
  return { list, commands: things.map((each) => command(verb.name, each, target, about(each), receiver)) };
}

/** How likely a reading is to be meant: the author has an answer for it, its nouns suit it, and its words are the verb's own. */
export function meritOf({ machine, seat }: Asking, { form }: LineReading, { commands: [given] }: Commands): number {
  const { program, rooms } = machine.world;
  const verb = form.verb!;
  const fits = (role: Role | undefined, thing: number): boolean =>
    thing === NOT_HERE || role!.fits(program.things[thing]!);
  const suits =
    !given ||
    (verb.noun === 'exit'
      ? rooms[machine.roomOf(seat)]!.exits.has(given.words)
      : fits(roleOf(verb), given.subject) && fits(secondRoleOf(verb), given.target));
  return 4 * Number(!!given && nounsAnswers(program, given).length > 0) + 2 * Number(suits) + Number(!form.isLoose);
}
