// What follows from an effect is more than the relaxed world knows: another ending may come first, or a trigger undo it all.
// So a search tells, of the whole world if that is small, and else of a slice with just what the endings ask about.

import { groupedBy } from '../../common/plain-data.ts';
import { addressKey } from '../../format/kinds.ts';
import { statementsOf } from '../../program/build.ts';
import { forEachStatement, readsOf } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Statement } from '../../program/nodes.ts';
import type { Routine } from '../../program/program.ts';
import { routinesOf } from '../../program/routines.ts';
import type { Variable } from '../../program/variable.ts';
import { operatorOf } from '../../rules/operators.ts';
import { exactSliceOf, type Slice, sliceOf } from '../../solver/model/slice.ts';
import type { Subject } from '../../solver/model/subject.ts';
import { Space } from '../../solver/state-space/space.ts';

const MOST_TURNS = { exact: 4000, sliced: 40_000 };
const MOST_ROOMS = { exact: 16, sliced: 400 };

/** The goals that can be reached in an effect's own turn, and those that can after it. */
export interface Sequel {
  atOnce: Set<string>;
  later: Set<string>;
}

/** For each effect that a search has followed. */
export type Aftermath = Map<string, Sequel>;

function effectKeyOf(statement: Statement): string | undefined {
  return statement.op === 'block' && statement.framing.as === 'effect'
    ? addressKey(statement.framing.address!)
    : undefined;
}

/** Those of the effects that a slice never runs unseen: it has left out no command or rule that they are in. */
function followedBy({ program, operators }: Subject, slice: Slice, effects: ReadonlySet<string>): Set<string> {
  const followed = new Set(effects);
  const routines: Routine[] = [
    ...operators.map(({ command, room }) => operatorOf(program, command, room)),
    ...routinesOf(program),
  ];
  // A slice's triggers have lost their blocks.
  for (const routine of [
    ...program.triggers,
    ...routines.filter((each) => slice.prune(statementsOf(each)).length === 0),
  ])
    forEachStatement(statementsOf(routine), (statement) => void followed.delete(effectKeyOf(statement)!));
  return followed;
}

/** Undefined if it takes too many turns. */
function search(
  subject: Subject,
  slice: Slice,
  effects: ReadonlySet<string>,
  mostTurns: number,
): Aftermath | undefined {
  const followed = followedBy(subject, slice, effects);
  if (followed.size === 0) return undefined;
  const space = new Space(subject, slice, {}, { isNamed: (block) => followed.has(effectKeyOf(block)!) });
  const { machine } = space;
  const states = new Map<string, { state: Int32Array; goals: Set<string>; from: Set<Set<string>> }>();
  const aftermath: Aftermath = new Map(
    [...followed].map((effect) => [effect, { atOnce: new Set(), later: new Set() }]),
  );
  let here: { goals: Set<string>; from: Set<Set<string>> } = { goals: new Set(), from: new Set() };
  let [running, ran] = [[] as Sequel[], [] as Sequel[]];
  // A turn that changes nothing isn't visited, so what it ran is put down to the state that it stays in.
  const stay = (): void => {
    for (const { later } of ran.splice(0)) here.from.add(later);
  };
  machine.observer = {
    turn: () => void running.splice(0),
    step: (kind, address) => void (kind === 'effect' && running.push(aftermath.get(addressKey(address!))!)),
  };
  space.onTurn = () => {
    stay();
    [ran, running] = [running, []];
  };
  const visit = (): boolean => {
    const sequels = ran.splice(0);
    for (const goal of space.reached())
      for (const goals of [here.goals, ...sequels.map(({ atOnce }) => atOnce)]) goals.add(goal);
    if (!machine.isOver) {
      const key = space.child.join();
      if (!states.has(key)) states.set(key, { state: space.copyOfChild(), goals: new Set(), from: new Set() });
      for (const goals of [here.goals, ...sequels.map(({ later }) => later)]) states.get(key)!.from.add(goals);
    }
    return space.work > mostTurns;
  };
  space.begin(visit);
  for (const each of states.values()) {
    here = each;
    space.load(each.state);
    space.expand(visit);
    stay();
    if (space.work > mostTurns || space.cutShort) return undefined;
  }
  const sources = new Map([...states.values()].map(({ goals, from }) => [goals, from]));
  const waiting = new Set(sources.keys());
  for (const goals of waiting) {
    waiting.delete(goals);
    for (const earlier of sources.get(goals) ?? []) {
      const { size } = earlier;
      for (const goal of goals) earlier.add(goal);
      if (earlier.size > size) waiting.add(earlier);
    }
  }
  return aftermath;
}

/** The flags of the endings and terminal triggers that ask for one of these, or for one that another of them asks for. */
function decisiveFlags(
  { program: { endings, triggers, layout } }: Subject,
  changed: ReadonlySet<Variable>,
): Variable[] {
  const finishes = ({ body }: Routine): boolean => {
    let does = false;
    forEachStatement(body, ({ op }) => {
      does ||= op === 'finish';
    });
    return does;
  };
  const asked = [...endings, ...triggers.filter(finishes)].map(({ when }) => [
    ...new Set(when ? readsOf(when, layout).filter(({ kind }) => kind === 'flag') : []),
  ]);
  const askers = groupedBy(asked.flat(), (flag) => flag);
  return asked.filter((flags) => flags.some((flag) => changed.has(flag) || askers.get(flag)!.length > 1)).flat();
}

/**
 * @param effects The keys of their addresses.
 * @param changed What they change.
 */
export function aftermathOf(subject: Subject, effects: ReadonlySet<string>, changed: ReadonlySet<Variable>): Aftermath {
  const { length } = subject.program.rooms;
  if (effects.size === 0 || !subject.isModelled || length > MOST_ROOMS.sliced) return new Map();
  const whole =
    length <= MOST_ROOMS.exact ? search(subject, exactSliceOf(subject), effects, MOST_TURNS.exact) : undefined;
  const flags = whole ? [] : decisiveFlags(subject, changed);
  return (
    whole ??
    (flags.length ? search(subject, sliceOf(subject, flags), effects, MOST_TURNS.sliced) : undefined) ??
    new Map()
  );
}
