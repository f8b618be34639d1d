import { roomHolding } from '../../engine/machine/reach.ts';
import type { Command } from '../../program/command.ts';
import { command, commandKey } from '../../program/command.ts';
import { boundOf, forEachStatement, writtenBy } from '../../program/footprint.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import { isTally, NOWHERE } from '../../program/variable.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import type { Trail } from './trail.ts';
import type { Walker } from './walker.ts';

/** What a plan is for. Each method is asked while the space's machine holds the state. */
export interface Aim {
  /** The nodes of the relaxed world that are still to be reached. */
  needs(): readonly number[];
  isMet(trail: Trail): boolean;
  /** For what the relaxed world doesn't know, such as where to leave a thing: how many deeds that takes, and which they are. */
  errands?(): number;
  wants?(move: Command, room: number): boolean;
  /** The planner keeps here the deeds that earlier attempts got stuck on, with the turns that it now takes them to cost. */
  letdowns?: Map<number, number>;
}

export interface Estimate {
  /** Deeds still to be done. Fetching a thing that was set down on the way is none, or no plan would set anything down. */
  deeds: number;
  fetches: number;
  /** By their keys. */
  helpful: Map<string, Command>;
  /** Their nodes. */
  steps: number[];
  /** The things that the way has a use for. */
  things: Set<number>;
}

/** Stands for some room that a command must be given in. */
const A_ROOM = -1;

/** The things that must be in reach at once, by the first way to meet a condition. */
function thingsTogether(needs: Condition): number[] {
  if (needs.op === 'inReach') return [needs.thing];
  if (needs.op === 'written') return thingsTogether(needs.of);
  if (needs.op === 'compare') return boundOf(needs)?.variable.kind === 'room' ? [A_ROOM] : [];
  return needs.op === 'all'
    ? needs.of.flatMap(thingsTogether)
    : needs.op === 'any' && needs.of[0]
      ? thingsTogether(needs.of[0])
      : [];
}

/** Tells from a way through the relaxed world which deeds to try first, and how many are left. */
export class Estimator {
  private readonly keys = new Map<number, { key: string; move: Command; isWalk: boolean; together: number[] }>();
  /** Each light, by the node for being near it. */
  private readonly lights = new Map<number, number>();
  private readonly timers: Set<number>;
  private readonly counts: Set<number>;
  /** The triggers that fire once. Each is a step forward, though no command is given for it. */
  private readonly events: Set<number>;
  private readonly carried = new Map<number, number>();

  constructor(
    private readonly walker: Walker,
    private readonly relaxed: RelaxedWorld,
  ) {
    const onlyDrifts = (body: Statement[]): boolean => {
      let only = true;
      forEachStatement(body, (each) => {
        only &&= writtenBy(each, relaxed.world.program).every(
          (variable) => variable.kind === 'switch' && walker.drift.drifting.has(variable),
        );
      });
      return only && body.length > 0;
    };
    this.counts = new Set(
      [...relaxed.rules.thresholds].flatMap(([variable, all]) =>
        isTally(variable) && !walker.drift.clocks.has(variable) ? all.map(({ node }) => node) : [],
      ),
    );
    for (const [node, { command: move, room, needs, body }] of relaxed.operators)
      this.keys.set(node, {
        key: `${room < 0 ? '' : room}${commandKey(move)}`,
        move,
        isWalk: move.verb === 'go' || (move.verb !== 'choice' && onlyDrifts(body)),
        together: thingsTogether(needs),
      });
    const { graph, world } = relaxed;
    this.events = new Set(
      world.program.triggers.flatMap(({ address, recurring }) =>
        recurring || address.kind !== 'trigger' ? [] : graph.inputs[graph.find(`fires ${address.id}`)!]!,
      ),
    );
    this.timers = new Set(
      [...walker.drift.clocks].flatMap((clock) => relaxed.rules.thresholds.get(clock)?.map(({ node }) => node) ?? []),
    );
    for (const [item, { light }] of relaxed.world.items.entries()) {
      this.carried.set(relaxed.rules.of(item, 'held'), item);
      if (light) this.lights.set(relaxed.rules.of(item, 'near'), item);
    }
  }

  /** Undefined where the aim can't be met any more. */
  of(trail: Trail, aim: Aim, setDown: ReadonlySet<number>): Estimate | undefined {
    const { relaxed, walker } = this;
    const { graph } = relaxed;
    const { machine } = walker.space;
    walker.space.load(trail.state);
    const needs = aim.needs();
    const isPossible = (): boolean => {
      relaxed.evaluate(machine, needs.length === 1 && this.counts.size === 0 ? needs[0] : -1, [], aim.letdowns);
      return needs.every((node) => graph.isReached(node));
    };
    // Fuel never runs out in the relaxed world. So that a way picks up more of it in time, there is taken to be none.
    for (const { slot, min } of [...walker.drift.fuels, ...walker.drift.burners]) machine.set(slot, Math.max(min, 0));
    const refuels = walker.drift.fuels.length > 0 && isPossible();
    machine.rollBack(0);
    if (!refuels && !isPossible()) return undefined;
    const estimate: Estimate = {
      deeds: aim.errands?.() ?? 0,
      fetches: 0,
      helpful: new Map(),
      steps: [],
      things: new Set(),
    };
    const [wanted, taken] = [new Set<number>(), new Set<number>()];
    graph.followPlan(
      needs,
      (node, delay) => {
        if (this.lights.has(node)) {
          wanted.add(this.lights.get(node)!);
          // One light may be barred where another is not.
          for (const light of this.lights.values()) estimate.things.add(light);
        }
        if (!this.timers.has(node) && !this.keys.has(node)) estimate.deeds += delay;
        if (this.events.has(node)) estimate.deeds++;
        if (this.carried.has(node)) estimate.things.add(this.carried.get(node)!);
        const { key, move, isWalk, together = [] } = this.keys.get(node) ?? {};
        if (!move) return;
        estimate.helpful.set(key!, move);
        if (isWalk) return;
        estimate.steps.push(node);
        estimate.things.add(move.subject).add(move.target);
        if (move.verb === 'take') taken.add(move.subject);
        else estimate.deeds++;
        if (new Set(together.map((thing) => (thing === A_ROOM ? Infinity : roomHolding(machine, thing)))).size > 1)
          for (const thing of together) wanted.add(thing);
      },
      (node) => this.counts.has(node),
    );
    // In the relaxed world a player is everywhere at once, so nothing has to be carried to where it is used.
    for (const thing of wanted) {
      estimate.things.add(thing);
      if (
        machine.world.items[thing]?.portable &&
        machine.placeOf(thing) !== NOWHERE &&
        roomHolding(machine, thing) >= 0
      )
        taken.add(thing);
    }
    for (const thing of taken) {
      const take = command('take', thing);
      estimate.helpful.set(commandKey(take), take);
      if (setDown.has(thing)) estimate.fetches++;
      else estimate.deeds++;
    }
    return estimate;
  }
}
