import { command } from '../../program/command.ts';
import {
  atomsOf,
  conditionsIn,
  forEachStatement,
  inputsOf,
  reachInputs,
  readBy,
  readsOf,
  writtenBy,
} from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Operator, Program, Routine } from '../../program/program.ts';
import type { KeepsBlock } from '../../program/prune.ts';
import { pruned } from '../../program/prune.ts';
import { nounsOf, routinesOf } from '../../program/routines.ts';
import type { Variable } from '../../program/variable.ts';
import { operatorOf } from '../../rules/operators.ts';
import { actionName } from '../../rules/verbs/own.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';
import { roleOf } from '../../rules/verbs/verb.ts';
import { conditionsOf, conditionsToGive, gatesOf, type Subject } from './subject.ts';

/**
 * A program cut down to what changes the tracked variables. Where it asks about others, the answer may be either,
 * so all that the real world can do, the slice can. With nothing `missing`, it can do no more than that: it is exact.
 */
export interface Slice {
  /** It has only the triggers that matter. */
  program: Program;
  prune(statements: readonly Statement[], keepsBlock?: KeepsBlock): Statement[];
  /** Those that are worth a move, pruned. */
  operators: Operator[];
  /** All that have a say in it. */
  conditions: Condition[];
  /** Null: every variable. */
  tracked: ReadonlySet<Variable> | null;
  missing: ReadonlySet<Variable>;
  /** The things and actions that are worth a command, by position. Null: all. */
  things: ReadonlySet<number> | null;
  actions: ReadonlySet<number> | null;
  /** The untracked variables that darkness and containers depend on. */
  missingForReach: readonly Variable[];
  /** Everything counts as lit and open. */
  ignoresDarkness: boolean;
}

export function wholeWorld({ program, operators }: Subject): Slice {
  const gates = [...gatesOf(program), ...program.actions.map(({ when }) => when)];
  return {
    program,
    prune: (statements, keepsBlock) => pruned(statements, undefined, keepsBlock),
    operators,
    conditions: [...conditionsOf(program, operators), ...gates],
    tracked: null,
    missing: new Set(),
    things: null,
    actions: null,
    missingForReach: [],
    ignoresDarkness: false,
  };
}

/** The actions that matter though they change nothing tracked: to an `instead`, or because they can take another command's line. */
function actionsWithASay({ program, ambiguities }: Subject): number[] {
  const lists = program.rooms.map(({ instead }) => instead.flatMap(({ only = [], except }) => [...only, ...except]));
  const listed = new Set(lists.flat());
  // Any other action is, to an `instead`, like a verb that it doesn't list.
  const noVerbIsLeft = lists.some((list) =>
    builtInVerbs(program.layout.format).rows.every((verb) => !roleOf(verb) || list.includes(verb.name)),
  );
  return program.actions.flatMap(({ id, free }, i) =>
    !free && (noVerbIsLeft || ambiguities.actions.has(i) || (listed.size > 0 && listed.has(actionName(id)))) ? i : [],
  );
}

/** The things that share a noun with one of these, and so may change what a line means. */
function namesakes({ compiled: { things } }: Subject, relevant: ReadonlySet<number>): number[] {
  const nouns = new Set([...relevant].flatMap((thing) => [...things[thing]!.names.nouns.keys()]));
  return [...things.keys()].filter(
    (thing) => !relevant.has(thing) && [...things[thing]!.names.nouns.keys()].some((noun) => nouns.has(noun)),
  );
}

/** Adds to the tracked variables those that no slice with them can do without, and gives the pruning for that. */
function pruningFor({ program, operators }: Subject, tracked: Set<Variable>): Slice['prune'] {
  const { layout, routines, triggers } = program;
  const called = new Set<number>();
  const keeps = (statement: Statement): boolean =>
    statement.op === 'call'
      ? called.has(statement.routine)
      : writtenBy(statement, program).some((variable) => tracked.has(variable));
  const prune: Slice['prune'] = (statements, keepsBlock) => pruned(statements, keeps, keepsBlock);
  // A routine's guards keep it from running for ever, so they can't be left unknown.
  const acts = ({ guards, body }: Routine): boolean => {
    if (prune(body).length === 0) return false;
    for (const { holds } of guards) for (const variable of readsOf(holds, layout)) tracked.add(variable);
    return true;
  };
  const reckonings: { statement: Statement; from: Variable[] }[] = [];
  for (const routine of [...operators, ...routinesOf(program)])
    forEachStatement(routine.body, (statement) => {
      const from = inputsOf(statement, layout);
      if (from.length) reckonings.push({ statement, from });
    });
  for (let size = -1; size < tracked.size + called.size; ) {
    size = tracked.size + called.size;
    for (const [i, routine] of routines.entries()) if (!called.has(i) && acts(routine)) called.add(i);
    triggers.forEach(acts);
    for (const { statement, from } of reckonings)
      if (prune([statement]).length) for (const each of from) tracked.add(each);
  }
  return prune;
}

/** The slice that tracks these variables, and those that it can't do without. */
export function sliceOf(subject: Subject, wanted: Iterable<Variable>): Slice {
  if (!subject.isModelled) return wholeWorld(subject);
  const { layout, things: all } = subject.program;
  const { room, playing, nextSeat, actor, outcome, ending, playersLeft } = layout;
  const tracked = new Set([
    room,
    playing,
    nextSeat,
    actor,
    outcome,
    ending,
    playersLeft,
    layout.counter('seat'),
    ...layout.ofKind('scene'),
    ...wanted,
  ]);
  const { gates, lights, containers } = reachInputs(subject.program);
  for (const container of containers) tracked.add(container);
  // What never moves costs nothing to track.
  for (const thing of all.keys()) if (subject.staysPut(thing)) tracked.add(layout.placeOf(thing));
  const prune = pruningFor(subject, tracked);
  const program: Program = {
    ...subject.program,
    triggers: subject.program.triggers.flatMap((trigger) => {
      const body = prune(trigger.body);
      return body.length ? { ...trigger, body } : [];
    }),
  };

  const operators = subject.operators.flatMap((operator) => {
    const body = prune(operator.body);
    return body.length ? { ...operator, body } : [];
  });
  const actions = new Set(operators.flatMap(({ command }) => (command.verb === 'action' ? command.subject : [])));
  for (const action of actionsWithASay(subject)) {
    if (program.actions[action]!.isOpen) {
      for (const operator of subject.ownOperators.get(action) ?? [])
        operators.push({ ...operator, guards: [], body: [] });
      continue;
    }
    if (actions.has(action)) continue;
    actions.add(action);
    operators.push({ ...operatorOf(program, command('action', action), -1), body: [] });
  }
  const things = new Set(operators.flatMap(({ command }) => nounsOf(program, command)));

  const conditions = conditionsOf(program, operators, prune);
  const atoms = conditions.flatMap((condition) => atomsOf(condition));
  const needed = new Set(atoms.flatMap((atom) => readBy(atom, layout)));
  for (const thing of [...things, ...(subject.ambiguities.any ? namesakes(subject, things) : [])])
    needed.add(layout.placeOf(thing));
  const needsReach =
    atoms.some(({ op }) => op === 'inReach') || [...things].some((thing) => all[thing]!.kind === 'item');
  const forReach = needsReach ? [...gates, ...(program.rooms.some(({ dark }) => dark) ? lights : [])] : [];
  const missingForReach = [...new Set(forReach)].filter((variable) => !tracked.has(variable));
  const ignoresDarkness = !needsReach || missingForReach.length > 0;
  return {
    program,
    prune,
    operators,
    conditions: ignoresDarkness ? conditions : [...conditions, ...gatesOf(program)],
    tracked,
    missing: new Set([...needed, ...missingForReach].filter((variable) => !tracked.has(variable))),
    things,
    actions,
    missingForReach,
    ignoresDarkness,
  };
}

/**
 * Gives what adds some variables to a set, then those that their rules ask about, and so on. Slicing would find the same, but
 * with a pass over the whole world for each link of a chain.
 */
function causeFollower({ program, operators }: Subject): (tracked: Set<Variable>, added: Iterable<Variable>) => void {
  type Writer = { body: Statement[]; conditions: Condition[] };
  const writers = new Map<Variable, Writer[]>();
  const note = (writer: Writer): void =>
    forEachStatement(writer.body, (statement) => {
      for (const variable of writtenBy(statement, program))
        if (!writers.get(variable)?.push(writer)) writers.set(variable, [writer]);
    });
  for (const operator of operators) note({ body: operator.body, conditions: conditionsToGive(program, operator) });
  for (const { body, when } of program.triggers) note({ body, conditions: [when] });
  return (tracked, added) => {
    const keeps = (statement: Statement): boolean =>
      writtenBy(statement, program).some((variable) => tracked.has(variable));
    for (let news = new Set(added); news.size > 0; ) {
      for (const variable of news) tracked.add(variable);
      const asked = [...new Set([...news].flatMap((variable) => writers.get(variable) ?? []))].flatMap((writer) => {
        const body = pruned(writer.body, keeps);
        return body.length ? conditionsIn(body, [...writer.conditions]) : [];
      });
      const read = asked.flatMap((condition) => atomsOf(condition)).flatMap((atom) => readBy(atom, program.layout));
      news = new Set(read.filter((variable) => !tracked.has(variable)));
    }
  };
}

/** The least slice with these variables that is exact. */
export function exactSliceOf(subject: Subject, wanted: Iterable<Variable> = []): Slice {
  const variables = new Set(wanted);
  const follow = causeFollower(subject);
  for (;;) {
    const slice = sliceOf(subject, variables);
    if (slice.missing.size === 0) return slice;
    follow(variables, slice.missing);
  }
}
