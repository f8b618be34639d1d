// The order of a diagram's levels decides its size. What every turn touches goes at the bottom, so that walking about is closed
// first. Above that come lights and doors, and what changes together stays together.

import { drawOf, nextState } from '../../engine/machine/random.ts';
import { statementsOf } from '../../program/build.ts';
import { conditionsIn, forEachStatement, inputsOf, reachInputs, readsOf, writtenBy } from '../../program/footprint.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Program } from '../../program/program.ts';
import type { Variable } from '../../program/variable.ts';
import { NOWHERE } from '../../program/variable.ts';
import type { Slice } from '../model/slice.ts';

/** How hard two variables pull at each other for each level between them, and how hard a gate is pulled down. */
const PULL = { changedTogether: 3, needed: 1, gate: 20 };
const TRIES_A_VARIABLE = 600;
const MOST_WORK = 3e7;
/** A rule with more variables than this says little about which of them belong together. */
const WIDEST_RULE = 12;

interface Footprint {
  reads: Variable[];
  writes: Variable[];
}

function footprintOf({ program, prune }: Slice, needs: Condition[], statements: Statement[]): Footprint {
  const body = prune(statements);
  const reads = conditionsIn(body, [...needs]).flatMap((condition) => readsOf(condition, program.layout));
  const writes: Variable[] = [];
  forEachStatement(body, (statement) => {
    reads.push(...inputsOf(statement, program.layout));
    writes.push(...writtenBy(statement, program));
  });
  return { reads: [...new Set(reads)], writes: [...new Set(writes)] };
}

/** How many exits away from the start each room is. */
function depthsOf({ rooms, layout }: Program): Map<number, number> {
  const depths = new Map([[layout.initial[layout.room.slot]!, 0]]);
  for (const [room, depth] of depths)
    for (const { ways } of rooms[room]!.exits.values())
      for (const { to } of ways) if (to >= 0 && !depths.has(to)) depths.set(to, depth + 1);
  return depths;
}

/** Simulated annealing, which moves a few neighbours at a time. */
function annealed(count: number, ties: Int32Array, weights: Float64Array): number[] {
  const places = new Int32Array(count);
  const costOf = (order: Int32Array): number => {
    let cost = 0;
    for (let place = 0; place < count; place++) {
      places[order[place]!] = place;
      cost += weights[order[place]!]! * place;
    }
    for (let i = 0; i < ties.length; i += 3) cost += ties[i + 2]! * Math.abs(places[ties[i]!]! - places[ties[i + 1]!]!);
    return cost;
  };
  let state = 1;
  const draw = (): number => {
    state = nextState(state);
    return drawOf(state);
  };
  let [order, tried] = [
    Int32Array.from({ length: count }, (_, i) => i).sort((a, b) => weights[b]! - weights[a]!),
    new Int32Array(count),
  ];
  let cost = costOf(order);
  const [first, firstCost] = [[...order], cost];
  const tries =
    count < 3
      ? 0
      : Math.min((Math.min(count, 60) * count * TRIES_A_VARIABLE) / 60, MOST_WORK / (count + ties.length / 3));
  for (let left = tries; left > 0; left--) {
    const length = Math.min(count - 1, 1 + Math.floor(8 * draw() * draw()));
    const [from, to] = [Math.floor(draw() * (count - length + 1)), Math.floor(draw() * (count - length + 1))];
    const isReversed = draw() < 0.5;
    tried.set(order);
    if (to < from) tried.copyWithin(to + length, to, from);
    else tried.copyWithin(from, from + length, to + length);
    for (let i = 0; i < length; i++) tried[to + i] = order[from + (isReversed ? length - 1 - i : i)]!;
    const own = costOf(tried);
    if (draw() < Math.exp(((cost - own) * tries) / (20 * left))) [order, tried, cost] = [tried, order, own];
  }
  return cost < firstCost ? [...order] : first;
}

export function inDiagramOrder<Digit extends { variable: Variable; values: number[] }>(
  digits: Digit[],
  slice: Slice,
): Digit[] {
  const { program, operators } = slice;
  const { layout, triggers, walks, rooms, scenes } = program;
  const ofTrigger = (trigger: (typeof triggers)[number]): Footprint =>
    footprintOf(slice, [trigger.when], statementsOf(trigger));
  const ofOperators = operators.map(({ needs, body }) => footprintOf(slice, [needs], body));
  const everyTurn = [
    ...triggers.filter(({ recurring }) => recurring).map(ofTrigger),
    ...walks.map(({ body }) => footprintOf(slice, [], body)),
  ];
  const hubs = new Set([
    layout.room,
    layout.nextSeat,
    layout.playing,
    layout.turns,
    ...layout.ofKind('entered'),
    ...everyTurn.flatMap(({ writes }) => writes.filter(({ kind }) => kind !== 'item')),
    // Above the clocks, so that all that is outside the scenes is shared.
    ...layout.ofKind('scene'),
  ]);
  const { gates: lids, lights } = reachInputs(program);
  const gates = new Set([
    ...everyTurn.flatMap(({ reads, writes }) => [...reads, ...writes]),
    // A lid may shut a light in.
    ...(rooms.some(({ dark }) => dark) ? [...lights, ...lids] : []),
    ...rooms.flatMap(({ dark }) => (dark ? readsOf(dark, layout) : [])),
    ...ofOperators.flatMap(({ reads }, i) => (operators[i]!.room >= 0 ? reads : [])),
  ]);
  const others = [...new Set(digits.map(({ variable }) => variable))]
    .filter((variable) => !hubs.has(variable))
    .sort((a, b) => a.slot - b.slot);
  const numbers = new Map(others.map((variable, i) => [variable, i]));
  // A thing that lies about from the start can be put back, so its place tells little of what has been done with it.
  const isLoose = ({ kind, slot }: Variable): boolean => kind === 'item' && layout.initial[slot] !== NOWHERE;
  const pulls = new Map<number, number>();
  const tie = (ones: Variable[], those: Variable[], weight: number): void => {
    const [as, bs] = [ones, those].map((some) => some.flatMap((variable) => numbers.get(variable) ?? [])) as [
      number[],
      number[],
    ];
    if (as.length > WIDEST_RULE || bs.length > WIDEST_RULE) return;
    for (const a of as)
      for (const b of bs) {
        const pair = Math.min(a, b) * others.length + Math.max(a, b);
        if (a !== b) pulls.set(pair, Math.max(weight, pulls.get(pair) ?? 0));
      }
  };
  const routines = [
    ...rooms.flatMap(({ onEnter, instead }) => [onEnter, ...instead]),
    ...program.routines,
    ...(scenes?.starts ?? []),
  ];
  for (const { reads, writes } of [
    ...ofOperators,
    ...triggers.map(ofTrigger),
    ...routines.map((each) => footprintOf(slice, [], statementsOf(each))),
  ]) {
    tie(writes, writes, PULL.changedTogether);
    tie(
      writes,
      reads.filter((variable) => !gates.has(variable) && !lids.includes(variable) && !isLoose(variable)),
      PULL.needed,
    );
  }
  const ties = Int32Array.from(
    [...pulls].flatMap(([pair, weight]) => [Math.floor(pair / others.length), pair % others.length, weight]),
  );
  // Doors go in the order in which a player comes to them.
  const depths = depthsOf(program);
  const doors = new Map<Variable, number>();
  for (const [i, { room }] of operators.entries())
    for (const variable of room < 0 ? [] : ofOperators[i]!.reads)
      doors.set(variable, Math.min(doors.get(variable) ?? Infinity, depths.get(room) ?? rooms.length));
  const deepest = [...doors.values()].reduce((a, b) => Math.max(a, b), 1);
  const weights = Float64Array.from(others, (variable) =>
    gates.has(variable) ? PULL.gate * (1 - (doors.get(variable) ?? 0) / (2 * deepest)) : 0,
  );
  const ranks = new Map(
    [...hubs, ...annealed(others.length, ties, weights).map((i) => others[i]!)].map((variable, i) => [variable, i]),
  );
  return digits.toSorted((a, b) => ranks.get(a.variable)! - ranks.get(b.variable)!);
}
