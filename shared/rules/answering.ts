// Which entries of `on` are for a command.

import { all, has, is } from '../program/build.ts';
import type { Command } from '../program/command.ts';
import { NOT_HERE } from '../program/command.ts';
import type { Condition } from '../program/nodes.ts';
import type { Answer, Program, VerbAnswer } from '../program/program.ts';
import { bound } from './verbs/answers.ts';

/** An entry that fits a command, and what the player must have for that. */
export interface Fit {
  entry: VerbAnswer;
  having: number | undefined;
}

export function firstCopyOf({ things }: Program, thing: number): number {
  const item = things[thing];
  return item?.kind === 'item' ? item.original : thing;
}

function fitsOf(program: Program, owner: number, other: number, { verb, receiver }: Command, fits: Fit[]): Fit[] {
  const hasOther = other !== NOT_HERE || receiver >= 0;
  for (const entry of program.things[owner]?.on ?? []) {
    if (!entry.verbs.includes(verb)) continue;
    if (typeof entry.other !== 'number') {
      if (hasOther === (entry.other === 'any')) fits.push({ entry, having: undefined });
    } else if (hasOther ? entry.other === firstCopyOf(program, other) : program.things[entry.other]!.kind === 'item')
      fits.push({ entry, having: hasOther ? undefined : entry.other });
  }
  return fits;
}

/** The first noun's, then the second's. */
export function nounsAnswers(program: Program, given: Command): Fit[] {
  const { subject, target } = given;
  // Nothing is its own other noun.
  if (target === subject) return [];
  return fitsOf(program, target, subject, given, fitsOf(program, subject, target, given, []));
}

type RoomAnswer = { room: number; entry: VerbAnswer };
const ofRooms = new WeakMap<Program['rooms'], Map<string, RoomAnswer[]>>();

/** Those of all rooms for a verb. */
export function roomsAnswers({ rooms }: Program, verb: string): readonly RoomAnswer[] {
  let byVerb = ofRooms.get(rooms);
  if (!byVerb) {
    byVerb = new Map();
    for (const [room, { on }] of rooms.entries())
      for (const entry of on)
        for (const name of new Set(entry.verbs))
          if (!byVerb.get(name)?.push({ room, entry })) byVerb.set(name, [{ room, entry }]);
    ofRooms.set(rooms, byVerb);
  }
  return byVerb.get(verb) ?? [];
}

/**
 * The entries for a command in the order in which they are tried, each for its nouns and with all that it needs in its `when`.
 * @param room Where the player must be for the command, or -1.
 */
export function answersTo(program: Program, given: Command, room: number): (Answer & { continues: boolean })[] {
  const { layout } = program;
  const needing = (entry: VerbAnswer, need: Condition | undefined): Answer & { continues: boolean } => {
    const answer = bound(program, entry, given);
    return { ...answer, when: need ? all([need, answer.when]) : answer.when, continues: entry.continues };
  };
  return [
    ...nounsAnswers(program, given).map(({ entry, having }) =>
      needing(entry, having === undefined ? undefined : has(layout, having, true)),
    ),
    ...roomsAnswers(program, given.verb).flatMap((each) =>
      room >= 0 && room !== each.room ? [] : needing(each.entry, is(layout.room, each.room)),
    ),
  ];
}
