// Every verdict from the diagram of all states. It has no walkthroughs of its own, so it sets the planner to find them.

import { BeyondDiagrams } from '../diagrams/digits.ts';
import { EMPTY } from '../diagrams/node-store.ts';
import type { StateSet } from '../diagrams/state-sets.ts';
import type { Step } from '../diagrams/steps.ts';
import { WorldDiagram } from '../diagrams/world-diagram.ts';
import type { DeadEndKind } from '../model/solution.ts';
import type { TrapName } from '../model/trap-names.ts';
import { aimAtStates } from '../planning/aims.ts';
import { shortened } from '../planning/shortening.ts';
import { routeOf, type Trail } from '../planning/trail.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Route } from '../state-space/route.ts';
import { Space } from '../state-space/space.ts';
import { planFor } from './by-planning.ts';
import type { Solving } from './solving.ts';

interface Exit {
  step: Step;
  from: StateSet;
}

/** Finds a way that takes one of these steps out of the states that are alive. */
function* wayOut(solving: Solving, diagram: WorldDiagram, exits: Exit[], alive: StateSet): Generator<void, Route> {
  for (let next = 0; ; next++) {
    const { step, from } = exits[next % exits.length]!;
    const plan = yield* planFor(solving, (planner) => aimAtStates(planner, diagram, from), next);
    const { walker } = plan.planner;
    const { machine } = walker.space;
    const isFatal = ({ isOver }: Trail): boolean => !isOver && !diagram.has(alive, machine);
    const fall = (brink: Trail): Trail | undefined => {
      let fallen: Trail | undefined;
      const move = step.name.isTimer ? undefined : step.move;
      walker.expand(
        brink,
        (each, seat) =>
          seat === step.seat && (move ? walker.keyOf(each) === walker.keyOf(move) : walker.space.moves.isIdle(each)),
        (each) => {
          if (isFatal(each)) fallen = each;
          return fallen !== undefined;
        },
      );
      return fallen;
    };
    let trail = fall(plan.trail);
    for (const shorter of trail
      ? shortened(walker, plan.trail, ({ isOver }) => !isOver && diagram.has(from, machine))
      : []) {
      trail = (shorter && fall(shorter)) ?? trail;
      yield;
    }
    next = plan.attempt;
    if (trail) return routeOf(walker.space, trail);
    yield;
  }
}

function* witnessTrap(
  solving: Solving,
  diagram: WorldDiagram,
  name: TrapName,
  exits: Exit[],
  alive: StateSet,
): Generator<void> {
  solving.checker.offerTrap(name, yield* wayOut(solving, diagram, exits, alive));
}

function* witnessLostStart(
  solving: Solving,
  diagram: WorldDiagram,
  kind: DeadEndKind,
  lost: StateSet,
): Generator<void> {
  for (let attempt = 0; ; attempt++) {
    const { walker } = solving.planner(attempt);
    const start = walker.first();
    if (start) walker.space.load(start.state);
    if (start && !start.isOver && diagram.has(lost, walker.space.machine))
      return solving.checker.offerDeadEnd(kind, routeOf(walker.space, start));
    yield;
  }
}

/** A task may run in the midst of an operation on the diagram, so it only looks at sets that are made here. */
function seekDeadEnd(solving: Solving, diagram: WorldDiagram, kind: DeadEndKind, alive: StateSet): void {
  const isWanted = (): boolean => solving.findings.seeksDeadEnd(kind);
  if (!isWanted()) return;
  const lost = diagram.sets.without(diagram.first, alive);
  const exits = (lost === EMPTY ? [...diagram.waysOut(alive).values()] : [])
    .flatMap((way) => way.exits)
    .sort((a, b) => Number(isDropping(a.step.move)) - Number(isDropping(b.step.move)));
  function* falling(): Generator<void> {
    solving.checker.offerDeadEnd(kind, yield* wayOut(solving, diagram, exits, alive));
  }
  solving.scheduler.add({
    work: lost === EMPTY ? falling() : witnessLostStart(solving, diagram, kind, lost),
    isWanted,
  });
}

function readTraps(solving: Solving, diagram: WorldDiagram, alive: StateSet): void {
  const { findings, scheduler } = solving;
  const { sets } = diagram;
  const ways = diagram.waysOut(alive);
  const careful = diagram.withoutDropping();
  findings.deadEnds.unwinnable.onlyByDropping = sets.without(careful, alive) === EMPTY;
  findings.everyTrap = [...ways.keys()];
  for (const { name, exits } of ways.values()) {
    exits.sort((a, b) => solving.names.clearestFirst(a.step.move, b.step.move));
    const clean = exits.flatMap(({ step, from }) =>
      isDropping(step.move) || sets.common(from, careful) === EMPTY ? [] : { step, from: sets.common(from, careful) },
    );
    const isWanted = (): boolean =>
      !findings.traps.has(name.key) || (clean.length > 0 && findings.traps.get(name.key)!.byDropping);
    scheduler.add({ work: witnessTrap(solving, diagram, name, clean.length ? clean : exits, alive), isWanted });
  }
}

/** Of a second's work, in things times rooms times rooms. */
const LARGEST_FOR_A_SECOND = 20_000;

/** A guess at whether the diagram can be made in time. It is poor at several players, and at many things among many rooms. */
export function suitsDiagrams({ packing, world: { layout, rooms } }: Space, seconds: number): boolean {
  const things = packing.slots.filter((slot) => layout.variableAt[slot]!.kind === 'item').length;
  return layout.seats === 1 && things * rooms.length ** 2 < LARGEST_FOR_A_SECOND * seconds;
}

/**
 * Gives the diagram, if the world has one. It throws `OutOfMemory`, or whatever `breathe` does.
 * @param breathe Is called often, and gives the other methods their turn.
 */
export function solveByDiagram(solving: Solving, breathe: () => void): WorldDiagram | undefined {
  const { findings, subject, space, names, memory } = solving;
  let diagram: WorldDiagram | undefined;
  try {
    diagram = WorldDiagram.of(new Space(subject, space.slice, space.start), names, memory, breathe);
  } catch (error) {
    // A `RangeError` is the stack running out, in a world of thousands of digits.
    if (!(error instanceof BeyondDiagrams || error instanceof RangeError)) throw error;
  }
  if (!diagram) return undefined;
  const { sets, reachable } = diagram;
  // What turn 0 reaches is in no step.
  const atOnce = new Set<string>();
  space.begin(() => {
    for (const goal of space.reached()) atOnce.add(goal);
    if (space.machine.won) findings.canBeWon = true;
    return false;
  });
  for (const goal of findings.goals)
    if (findings.isOpen(goal.id) && !atOnce.has(goal.id) && diagram.justBefore(goal.id) === EMPTY)
      solving.ruleOut(goal, []);
  const winning = diagram.winning();
  findings.canBeWon ||= winning !== EMPTY;
  const alive = diagram.leadingTo(winning);
  findings.deadEnds.unwinnable.none ||= alive === reachable;
  const isWinFinal = !diagram.digits.finishesSome;
  if (findings.seeksDeadEnd('stuck')) {
    const mayEnd =
      isWinFinal && alive === reachable
        ? alive
        : diagram.leadingTo(sets.union(diagram.ending(), isWinFinal ? alive : EMPTY));
    findings.deadEnds.stuck.none ||= mayEnd === reachable;
    seekDeadEnd(solving, diagram, 'stuck', mayEnd);
  }
  if (findings.canBeWon && alive !== reachable) {
    readTraps(solving, diagram, alive);
    if (sets.without(diagram.first, alive) !== EMPTY) seekDeadEnd(solving, diagram, 'unwinnable', alive);
  }
  return diagram;
}
