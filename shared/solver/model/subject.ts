import { compileWorld } from '../../engine/compiler/compile.ts';
import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import type { World } from '../../format/world/world.ts';
import { ALWAYS, statementsOf } from '../../program/build.ts';
import { type Command, command, isAction, NOT_HERE } from '../../program/command.ts';
import { atomsOf, conditionsIn, forEachStatement, readsOf, writtenBy } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Operator, Program } from '../../program/program.ts';
import { pruned } from '../../program/prune.ts';
import { routinesOf } from '../../program/routines.ts';
import type { Variable } from '../../program/variable.ts';
import { nounsAnswers, roomsAnswers } from '../../rules/answering.ts';
import { bareCommand, commandsIn, operatorsBetween, simpleOperators } from '../../rules/commands.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { operatorOf } from '../../rules/operators.ts';
import { verbOf, verbsOf } from '../../rules/verbs/table.ts';
import { roleOf } from '../../rules/verbs/verb.ts';
import { Ambiguities } from './ambiguities.ts';

/** Operators with two things grow with the square of a world's size. With more than this, it is searched whole. */
const MOST_OPERATORS = 200_000;

/** The operators that do nothing themselves, and that an `instead` may tell apart. */
function replaceable(program: Program): Operator[] {
  const rooms = [...program.rooms.keys()].filter((room) => program.rooms[room]!.instead.length > 0);
  const bare = rooms.length ? verbsOf(program).rows.flatMap((verb) => bareCommand(program, verb)) : [];
  return [
    ...bare.map((given) => operatorOf(program, given, rooms[0]!)),
    ...rooms.flatMap((room) => commandsIn(program, room).map((given) => operatorOf(program, given, room))),
  ];
}

/**
 * A room answers a verb whatever its noun, so "sing to cat" can do nothing there that "sing" doesn't. Left in, such
 * commands would make every thing of the world matter.
 */
function isSameWithoutNoun(program: Program, { verbs }: Ambiguities, given: Command): boolean {
  const verb = verbOf(program, given);
  if (!verb?.isIdle || !verb.alone || given.subject === NOT_HERE || verbs.has(verb.name)) return false;
  const ofRooms = roomsAnswers(program, verb.name);
  return (
    ofRooms.length > 0 &&
    ofRooms.every(({ entry }) => !entry.template && !entry.continues) &&
    nounsAnswers(program, given).length === 0 &&
    operatorOf(program, command(verb.name), -1).given === ALWAYS
  );
}

/** The conditions on which a command is given at all. */
export function conditionsToGive({ actions, layout }: Program, { command, given, free }: Operator): Condition[] {
  return [
    ...(isAction(command) ? [actions[command.subject]!.when] : []),
    ...(layout.format === 1 ? [] : [given, free]),
  ];
}

/** Every condition that has a say in what happens, but for those of darkness and closed containers. */
export function conditionsOf(
  program: Program,
  operators: readonly Operator[],
  prune = (statements: Statement[]): Statement[] => pruned(statements),
): Condition[] {
  const conditions = [
    ...[...operators, ...(program.layout.format === 1 ? [] : replaceable(program))].flatMap((operator) =>
      conditionsToGive(program, operator),
    ),
    ...[...program.rooms.flatMap(({ instead }) => instead), ...program.triggers, ...program.endings].flatMap(
      ({ when }) => when ?? [],
    ),
  ];
  for (const routine of [...operators, ...routinesOf(program)]) conditionsIn(prune(statementsOf(routine)), conditions);
  return conditions;
}

export function gatesOf({ rooms, things }: Program): Condition[] {
  return [
    ...rooms.flatMap(({ dark }) => dark ?? []),
    ...things.flatMap((thing) => ('isOpen' in thing ? thing.isOpen : [])),
  ];
}

/** A world to be solved, with all that its program tells of it. */
export class Subject {
  readonly compiled: CompiledWorld;
  readonly program: Program;
  readonly ambiguities: Ambiguities;
  /** Those that can change the state, with their guards and bodies as one pruned body. */
  readonly operators: Operator[] = [];
  /** By their action, all those of the world's own verbs. An `instead` may be for one that changes nothing. */
  readonly ownOperators = new Map<number, Operator[]>();
  /** Some verb takes more numbers that matter than are tried, so no search is whole. */
  readonly skipsNumbers: boolean;
  /** Every variable that some statement may change. */
  readonly written = new Set<Variable>();
  /** What decides which choices are on offer. */
  readonly readBetweenTurns: ReadonlySet<Variable>;
  /** No search of states knows an optional part's commands and draws, or copies of items. */
  readonly needsPlay: boolean;
  /** Every node is data, or is an optional part's. */
  readonly canBeRelaxed: boolean;
  /** Slices and the relaxed world both hold for it. Otherwise only a search of every state proves anything. */
  readonly isModelled: boolean;
  /** A search has met a turn with too many ways for chance to fall. */
  hasEndlessChances = false;
  /** One turn's ways may take long, so they too keep to this time. */
  deadline = Infinity;

  /** @param game A game that it is to be solved from. A change by hand may have moved what no rule does. */
  constructor(
    readonly world: World,
    readonly players: readonly string[],
    game?: Machine,
  ) {
    this.compiled = compileWorld(world, players.length);
    const { program, layout, parts } = this.compiled;
    this.program = program;
    this.ambiguities = new Ambiguities(this.compiled, players);
    this.readBetweenTurns = new Set(program.scenes?.choices.flatMap(({ isOffered }) => readsOf(isOffered, layout)));
    let isKnown = true;
    const note = (statements: Statement[]): void =>
      forEachStatement(statements, (statement) => {
        for (const variable of writtenBy(statement, program)) this.written.add(variable);
        if (statement.op === 'native') isKnown &&= ruleKinds.effect.of(statement.rule)!.part !== undefined;
      });
    const keep = (operator: Operator): void => {
      if (isSameWithoutNoun(program, this.ambiguities, operator.command)) return;
      const body = pruned(statementsOf(operator));
      if (body.length) this.operators.push({ ...operator, guards: [], body });
      note(body);
      const own = verbOf(program, operator.command)?.own;
      if (own && !this.ownOperators.get(own.action)?.push(operator)) this.ownOperators.set(own.action, [operator]);
    };

    for (const thing of program.things.keys())
      if (game && game.placeOf(thing) !== layout.initial[layout.firstThing + thing])
        this.written.add(layout.placeOf(thing));
    for (const routine of routinesOf(program)) note(statementsOf(routine));
    const ofHeld: Operator[] = [];
    for (const operator of simpleOperators(program)) {
      if (operator.needsHeld) ofHeld.push(operator);
      else keep(operator);
    }
    const things = [...program.things.keys()];
    for (const operator of operatorsBetween(program, things, things, (verb) => !roleOf(verb)!.held)) {
      if (this.operators.length < MOST_OPERATORS) keep(operator);
    }
    // What can never be held is never dropped. Each round may bring one more thing into somebody's hands.
    const isHeldAtFirst = (thing: number): boolean => {
      const where = layout.describePlace(layout.initial[layout.firstThing + thing]!)?.in;
      return where === 'player' || (where === 'container' && layout.carriesContainers);
    };
    for (let left = things; ; ) {
      const held = new Set(left.filter((thing) => isHeldAtFirst(thing) || this.mayMove(thing)));
      if (held.size === 0) break;
      left = left.filter((thing) => !held.has(thing));
      for (const operator of ofHeld) if (held.has(operator.command.subject)) keep(operator);
      for (const operator of operatorsBetween(program, [...held], things, (verb) => !!roleOf(verb)!.held)) {
        if (this.operators.length >= MOST_OPERATORS) break;
        keep(operator);
      }
    }

    const atoms = [...conditionsOf(program, this.operators), ...gatesOf(program)].flatMap((each) => atomsOf(each));
    this.skipsNumbers = verbsOf(program).rows.some(({ own }) => own && !own.areAll);
    this.canBeRelaxed =
      isKnown &&
      !this.skipsNumbers &&
      this.operators.length < MOST_OPERATORS &&
      atoms.every((atom) => atom.op !== 'native' || ruleKinds.condition.of(atom.rule)!.part !== undefined);
    this.needsPlay = parts.length > 0 || layout.hasCopies;
    this.isModelled = this.canBeRelaxed && !this.needsPlay;
  }

  /** A part may hand out any item that it names. */
  private mayMove(thing: number): boolean {
    const { layout, parts } = this.compiled;
    return parts.length > 0 || layout.hasCopies || this.written.has(layout.placeOf(thing));
  }

  /** Whether nothing can ever move a thing. */
  staysPut(thing: number): boolean {
    return this.isModelled && !this.mayMove(thing);
  }
}
