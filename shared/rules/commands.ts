// The commands that a world has. Format 2 has verbs for everything, so only those are listed that some rule is for.

import type { Command } from '../program/command.ts';
import { choosing, command, detailWords, NOT_HERE, ONESELF } from '../program/command.ts';
import type { Operator, Program, Room } from '../program/program.ts';
import { firstCopyOf, nounsAnswers, roomsAnswers } from './answering.ts';
import { operatorOf, takersOf } from './operators.ts';
import { go } from './verbs/going.ts';
import { phrasesFor } from './verbs/own.ts';
import { verbsOf } from './verbs/table.ts';
import type { Verb } from './verbs/verb.ts';
import { roleOf, secondRoleOf } from './verbs/verb.ts';

/** A command, or for a verb that takes a number, one for each that its rules can tell apart. */
function withNumbers(program: Program, { name, own }: Verb, subject = NOT_HERE, target = NOT_HERE): Command[] {
  if (!own) return [command(name, subject, target)];
  const action = program.actions[own.action]!;
  return own.numbers
    .map((number) => command(name, subject, target, number))
    .filter((each) => phrasesFor(program, action, each).length > 0);
}

/** Whether an entry of `on` may answer a command. One of a room is for any nouns, so a single noun stands for all. */
export function isAnswered(program: Program, given: Command): boolean {
  if (program.layout.format === 1) return false;
  const isOfOne = given.target === NOT_HERE && given.receiver < 0;
  return (
    nounsAnswers(program, given).length > 0 ||
    roomsAnswers(program, given.verb).some(({ entry }) => isOfOne || entry.template)
  );
}

/** A verb's commands that need no thing in reach. Where an action may take the plainest, a room's detail stands in for it. */
export function bareCommand(program: Program, { name, noun, alone, own }: Verb): Command[] {
  if (own) return [];
  const takesThings = program.layout.format > 1 && typeof noun === 'object';
  const plainest = command(name, NOT_HERE, NOT_HERE, takesThings && !alone ? ONESELF : '');
  if (!takesThings || takersOf(program, plainest).length === 0) return [plainest];
  const isAskedFor = ({ details, on, instead }: Room): boolean =>
    details.length > 0 && (instead.length > 0 || on.some(({ verbs }) => verbs.includes(name)));
  return [
    plainest,
    ...(alone ? [command(name, NOT_HERE, NOT_HERE, ONESELF)] : []),
    ...program.rooms.flatMap((room, i) =>
      isAskedFor(room) ? command(name, NOT_HERE, NOT_HERE, detailWords(i, 0)) : [],
    ),
  ];
}

export function commandsAlone(program: Program): Command[] {
  return verbsOf(program).rows.flatMap((verb) => {
    if (verb.own) return withNumbers(program, verb);
    const isListed =
      (!verb.noun && !verb.isIdle) || (verb.noun !== 'exit' && roomsAnswers(program, verb.name).length > 0);
    return isListed ? bareCommand(program, verb) : [];
  });
}

export function commandsIn({ rooms }: Program, room: number): Command[] {
  const { exits, on } = rooms[room]!;
  // Going where there is no exit may be answered too.
  const keys = [...exits.keys(), ...(on.some(({ verbs }) => verbs.includes(go.name)) ? [''] : [])];
  return keys.map((key) => command(go.name, NOT_HERE, NOT_HERE, key));
}

/** Those whose one thing is this. */
export function commandsOn(program: Program, subject: number): Command[] {
  const thing = program.things[subject]!;
  const topics = thing.kind === 'npc' ? [...new Set(thing.topics.map(({ keys }) => keys[0]!))] : [];
  return verbsOf(program).rows.flatMap((verb) => {
    const { name, second, isIdle, own } = verb;
    const role = roleOf(verb);
    if (!role || (secondRoleOf(verb) && !second!.optional)) return [];
    const answered = !own && isAnswered(program, command(name, subject));
    if (!answered && (isIdle || !role.fits(thing))) return [];
    return second?.is === 'topic'
      ? [...topics, ...(answered ? [''] : [])].map((key) => command(name, subject, NOT_HERE, key))
      : withNumbers(program, verb, subject);
  });
}

function pairOf(program: Program, verb: Verb, subject: number, target: number): Command[] {
  const [thing, other] = [program.things[subject]!, program.things[target]!];
  const { optional } = verb.second!;
  const hasRule =
    !verb.isIdle &&
    secondRoleOf(verb)!.fits(other) &&
    roleOf(verb)!.fits(thing) &&
    (!optional || optional.matters?.({ thing, other, subject, target }));
  return hasRule || (!verb.own && isAnswered(program, command(verb.name, subject, target)))
    ? withNumbers(program, verb, subject, target)
    : [];
}

/** The verbs that may have some rule for a pair with this second thing. */
function verbsInto(program: Program, target: number): Verb[] {
  const other = program.things[target]!;
  const { ofAll, withAny, partners } = answeredPairs(program);
  return verbsOf(program).rows.filter((verb) => {
    const { name, second, isIdle, own } = verb;
    if (!secondRoleOf(verb)) return false;
    const isLockOrKey = other.kind === 'item' && partners.has(other.original);
    const hasRule =
      !isIdle &&
      secondRoleOf(verb)!.fits(other) &&
      (!second!.optional || own || (second!.optional.matters && isLockOrKey));
    return hasRule || withAny.has(name) || (ofAll.has(name) && partners.has(firstCopyOf(program, target)));
  });
}

interface AnsweredPairs {
  /** The verbs that some entry with a `with` is for, and those for which any second thing will do. */
  ofAll: Set<string>;
  withAny: Set<string>;
  /** The things that such entries are on or name, and locks and their keys. */
  partners: Set<number>;
}

const pairsOfWorlds = new WeakMap<Program['things'], AnsweredPairs>();

/** A world has too many pairs of things to ask of each. */
function answeredPairs({ things, rooms }: Program): AnsweredPairs {
  if (pairsOfWorlds.has(things)) return pairsOfWorlds.get(things)!;
  const pairs: AnsweredPairs = { ofAll: new Set(), withAny: new Set(), partners: new Set() };
  for (const [owner, thing] of things.entries()) {
    if (thing.kind === 'item' && thing.lid) pairs.partners.add(owner).add(thing.lid.key);
    for (const { verbs, other } of thing.on) {
      if (other === undefined) continue;
      pairs.partners.add(owner).add(other === 'any' ? owner : other);
      for (const verb of verbs) (other === 'any' ? pairs.withAny : pairs.ofAll).add(verb);
    }
  }
  for (const { on } of rooms)
    for (const { verbs, template } of on) for (const verb of template ? verbs : []) pairs.withAny.add(verb);
  pairsOfWorlds.set(things, pairs);
  return pairs;
}

export function canBeSecond(program: Program, target: number): boolean {
  return verbsInto(program, target).length > 0;
}

export function commandsBetween(program: Program, subject: number, target: number): Command[] {
  return verbsInto(program, target).flatMap((verb) => pairOf(program, verb, subject, target));
}

export function commandsToPlayer(program: Program, subject: number, receiver: number): Command[] {
  return verbsOf(program).rows.flatMap((verb) => {
    const given = command(verb.name, subject, NOT_HERE, '', receiver);
    return verb.second?.orPlayer &&
      roleOf(verb)!.fits(program.things[subject]!) &&
      (!verb.isIdle || isAnswered(program, given))
      ? given
      : [];
  });
}

/**
 * Every operator of a world that has one thing or none. Those with two are as many as there are pairs, so they are asked for.
 * @param wanted Picks among the commands that take an exit.
 */
export function* simpleOperators(
  program: Program,
  wanted = (_given: Command, _room: number): boolean => true,
): Generator<Operator> {
  const { rooms, things, actions, layout } = program;
  for (const given of commandsAlone(program)) yield operatorOf(program, given, -1);
  for (const room of rooms.keys())
    for (const given of commandsIn(program, room)) if (wanted(given, room)) yield operatorOf(program, given, room);
  for (const thing of things.keys()) {
    for (const given of commandsOn(program, thing)) yield operatorOf(program, given, -1);
    for (let seat = 0; layout.seats > 1 && seat < layout.seats; seat++)
      for (const given of commandsToPlayer(program, thing, seat)) yield operatorOf(program, given, -1);
  }
  for (const [action, { isOpen }] of actions.entries())
    if (!isOpen) yield operatorOf(program, command('action', action), -1);
  for (const choice of program.scenes?.choices.keys() ?? []) yield operatorOf(program, choosing(choice), -1);
}

/** @param wanted Picks the verbs. */
export function* operatorsBetween(
  program: Program,
  subjects: number[],
  targets: number[],
  wanted = (_: Verb): boolean => true,
): Generator<Operator> {
  const into = targets.map((target) => verbsInto(program, target));
  for (const verb of verbsOf(program).rows.filter((each) => secondRoleOf(each) && wanted(each)))
    for (const target of targets.filter((_, i) => into[i]!.includes(verb)))
      for (const subject of subjects)
        for (const given of pairOf(program, verb, subject, target)) yield operatorOf(program, given, -1);
}
