// A relaxed world takes any step as often as it likes. But many steps can be taken only once, as a trigger's or a gift's,
// and a score that only those raise has a top.

import type { Machine } from '../../engine/machine/machine.ts';
import type { Layout } from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import { NOWHERE } from '../../program/variable.ts';
import type { RelaxedGraph } from './relaxed-graph.ts';
import type { RelaxedRules, Threshold } from './relaxed-rules.ts';

interface Tally extends Threshold {
  variable: Variable;
  /** What may bring it nearer to its bound: to a value, or by so much in all. Both are counted towards its side. */
  steps: { from: number; to: number; by: number }[];
}

export class Counting {
  /** After an evaluation: the thresholds that are out of reach by counting, each with how far its variable can still get. */
  readonly shortfalls = new Map<number, number>();
  private readonly tallies: Tally[] = [];
  private readonly changesAt = new Map<number, { variable: Variable; to: number }[]>();
  /** What each fact about a variable asks of it. */
  private readonly asked = new Map<number, { variable: Variable; isMetBy(value: number): boolean }>();
  private readonly removalsAt = new Map<number, number[]>();

  /** The rules must be finished. */
  constructor(
    private readonly graph: RelaxedGraph,
    private readonly rules: RelaxedRules,
    private readonly layout: Layout,
  ) {
    const counters = [...rules.thresholds].filter(
      ([variable]) => variable.kind === 'counter' && rules.changes.has(variable),
    );
    if (counters.length === 0 || !rules.seesAllMoves) return;
    this.noteLosses();
    for (const [variable, thresholds] of counters)
      for (const side of [1, -1]) {
        const steps = rules.changes.get(variable)!.map(({ from, by, to }) => {
          const gain = to === undefined ? Math.max(0, by === undefined ? Infinity : by * side) : 0;
          // A trigger may fire for every player before its first effect has run.
          return {
            from,
            to: to === undefined ? -Infinity : to * side,
            by: gain && gain * (this.isOnce(from) ? layout.seats : Infinity),
          };
        });
        if (steps.some(({ by }) => by > 0 && by < Infinity))
          for (const threshold of thresholds)
            if (threshold.side === side) this.tallies.push({ ...threshold, variable, steps });
      }
  }

  get isNeeded(): boolean {
    return this.tallies.length > 0;
  }

  /** After an evaluation that went to its end. Gives whether it has found more. */
  findShortfalls(machine: Machine): boolean {
    const { graph, shortfalls } = this;
    const before = shortfalls.size;
    for (const { node, variable, side, bound, steps } of this.tallies) {
      if (!graph.isReached(node) || graph.isGiven(node)) continue;
      let [start, gain] = [-Infinity, 0];
      for (const seat of machine.players.keys()) start = Math.max(start, machine.get(variable, seat) * side);
      for (const { from, to, by } of steps) {
        if (!graph.isReached(from)) continue;
        start = Math.max(start, to);
        gain += by;
      }
      if (start + gain < bound * side) shortfalls.set(node, (start + gain) * side);
    }
    return shortfalls.size > before;
  }

  private noteLosses(): void {
    const { rules, changesAt, removalsAt, asked } = this;
    for (const [variable, facts] of rules.values)
      for (const [value, fact] of facts) asked.set(fact, { variable, isMetBy: (to) => to === value });
    for (const [variable, thresholds] of rules.thresholds)
      for (const { node, side, bound } of thresholds)
        asked.set(node, { variable, isMetBy: (to) => (to - bound) * side >= 0 });
    for (const [variable, changes] of rules.changes)
      for (const { from, to, isFirstHand } of changes) {
        if (to === undefined || !isFirstHand) continue;
        const change = { variable, to: Math.max(variable.min, Math.min(variable.max, to)) };
        if (!changesAt.get(from)?.push(change)) changesAt.set(from, [change]);
      }
    const removals = rules.moves.filter(({ to }) => to === NOWHERE);
    const removing = new Set(removals.map(({ thing, routine }) => `${thing} ${routine}`));
    const mayReturn = new Set<number>();
    for (const { from, thing, to, routine, isFirstHand } of this.layout.seats === 1 ? rules.moves : [])
      if (
        to !== NOWHERE &&
        (!isFirstHand || removing.has(`${thing} ${routine}`) || !this.needsThing(this.neededBy(from), thing))
      )
        mayReturn.add(thing);
    for (const { from, thing, isFirstHand } of this.layout.seats === 1 ? removals : [])
      if (isFirstHand && !mayReturn.has(thing) && !removalsAt.get(from)?.push(thing)) removalsAt.set(from, [thing]);
  }

  /** The node itself, the conditions that it can't do without, and the steps that it is a part of. */
  private neededBy(node: number): Set<number> {
    const needed = new Set([node]);
    for (const each of needed)
      if (this.graph.needsAll[each]) for (const input of this.graph.inputs[each]!) needed.add(input);
    return needed;
  }

  private needsThing(needed: Set<number>, thing: number): boolean {
    return (['held', 'had', 'reach'] as const).some((fact) => needed.has(this.rules.of(thing, fact)));
  }

  /** The facts that a step needs and does away with: values that it changes, and things that it takes out of play for good. */
  usedUpBy(step: number): { values: number[]; things: number[] } {
    const needed = this.neededBy(step);
    const [values, things] = [[] as number[], [] as number[]];
    for (const node of needed) {
      for (const { variable, to } of this.changesAt.get(node) ?? [])
        for (const fact of needed)
          if (this.asked.get(fact)?.variable === variable && !this.asked.get(fact)!.isMetBy(to)) values.push(fact);
      for (const thing of this.removalsAt.get(node) ?? []) if (this.needsThing(needed, thing)) things.push(thing);
    }
    return { values, things };
  }

  private isOnce(step: number): boolean {
    const { values, things } = this.usedUpBy(step);
    return things.length > 0 || values.some((fact) => this.graph.inputs[fact]!.length === 0);
  }
}
