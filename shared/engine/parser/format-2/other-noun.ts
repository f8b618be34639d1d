// "turn crank" beside the sluice says enough, so that an author needn't write a puzzle on both of its things.

import { isIdToken } from '../../../format/tokens.ts';
import { statementsOf } from '../../../program/build.ts';
import { type Command, NOT_HERE } from '../../../program/command.ts';
import type { Program } from '../../../program/program.ts';
import { pruned } from '../../../program/prune.ts';
import { nounsAnswers, roomsAnswers } from '../../../rules/answering.ts';
import { operatorOf } from '../../../rules/operators.ts';
import type { Verb } from '../../../rules/verbs/verb.ts';
import { thingsInReach } from '../../machine/reach.ts';
import type { Asking } from './readings.ts';

/** What is thrown is lost, so that is never guessed at. */
function mayLackANoun(verb: Verb, { subject, target, receiver }: Command): boolean {
  return (
    !!verb.second?.optional && verb.name !== 'throw' && subject !== NOT_HERE && target === NOT_HERE && receiver < 0
  );
}

/** Whether a command has no answer and does nothing without another noun. */
export function needsOtherNoun(program: Program, verb: Verb, given: Command, room: number): boolean {
  return (
    mayLackANoun(verb, given) &&
    nounsAnswers(program, given).length === 0 &&
    roomsAnswers(program, verb.name).every((each) => each.room !== room) &&
    pruned(statementsOf(operatorOf(program, given, room))).length === 0
  );
}

/** The command with the other noun that it needs, where just one thing in reach has an `on` for that verb `with` this thing. */
export function withOtherNoun({ machine, seat, sentence }: Asking, verb: Verb, given: Command): Command | undefined {
  const { program } = machine.world;
  const { subject } = given;
  if (!mayLackANoun(verb, given)) return undefined;
  const wantsIt = (thing: number): boolean =>
    thing !== subject &&
    program.things[thing]!.on.some(({ verbs, other }) => other === subject && verbs.includes(verb.name));
  const [only, another] = thingsInReach(machine, seat).filter(wantsIt);
  if (only === undefined || another !== undefined || sentence.tokens.some(isIdToken)) return undefined;
  return needsOtherNoun(program, verb, given, machine.roomOf(seat)) ? { ...given, target: only } : undefined;
}
