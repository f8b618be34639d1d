// Finds a way deed by deed. A way through the relaxed world tells which deeds to try first, and how many are left.

import { drawOf, nextState } from '../../engine/machine/random.ts';
import { roomHolding } from '../../engine/machine/reach.ts';
import { type Command, command, commandKey } from '../../program/command.ts';
import { boundOf, forEachStatement, writtenBy } from '../../program/footprint.ts';
import { isTally, NOWHERE } from '../../program/layout.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { isDropping } from '../state-space/moves.ts';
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

interface Outlook {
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

interface Candidate extends Outlook {
  trail: Trail;
  setDown: ReadonlySet<number>;
  /** How far its next expansion goes: to the helpful deeds, to those with waiting, or to all. */
  effort: number;
  /** The deeds that it is taken to have left. */
  standing: number;
  rank: number;
}

/** What a candidate is set back by, in deeds, at each effort. */
const SETBACKS = [0, 0.4, 1.2];
/** And for having no value that the others as far along have not had. */
const STALE_SETBACK = 4;
/** At the least effort, a walk stops at the nearest few deeds. */
const NEAREST_DEEDS = 3;
/** Or where it is twice as long as the way to the nearest, and so many turns more. */
const NEARLY_AS_NEAR = 6;
const PLANNED_SETBACK = 0.2;
export const LONGEST_IDLING = 2000;
const LETDOWN_TURNS = 25;
const MOST_LOOKALIKES = 2;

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

/** Lowest rank first. */
class Candidates {
  private readonly all: Candidate[] = [];

  add(candidate: Candidate): void {
    let [low, high] = [0, this.all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.all[middle]!.rank >= candidate.rank) low = middle + 1;
      else high = middle;
    }
    this.all.splice(low, 0, candidate);
  }

  take(): Candidate | undefined {
    return this.all.pop();
  }
}

export class Planner {
  private readonly keys = new Map<number, { key: string; move: Command; isWalk: boolean; together: number[] }>();
  /** Each light, by the node for being near it. */
  private readonly lights = new Map<number, number>();
  private readonly timers: Set<number>;
  private readonly counts: Set<number>;
  /** The triggers that fire once. Each is a step forward, though no command is given for it. */
  private readonly events: Set<number>;
  private readonly carried = new Map<number, number>();

  constructor(
    readonly walker: Walker,
    readonly relaxed: RelaxedWorld,
  ) {
    const onlyDrifts = (body: Statement[]): boolean => {
      let only = true;
      forEachStatement(body, (each) => {
        only &&= writtenBy(each, relaxed.world.program).every(
          (variable) => variable.kind === 'switch' && walker.drifting.has(variable),
        );
      });
      return only && body.length > 0;
    };
    this.counts = new Set(
      [...relaxed.rules.thresholds].flatMap(([variable, all]) =>
        isTally(variable) && !walker.clocks.has(variable) ? all.map(({ node }) => node) : [],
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
      [...walker.clocks].flatMap((clock) => relaxed.rules.thresholds.get(clock)?.map(({ node }) => node) ?? []),
    );
    for (const [item, { light }] of relaxed.world.items.entries()) {
      this.carried.set(relaxed.rules.of(item, 'held'), item);
      if (light) this.lights.set(relaxed.rules.of(item, 'near'), item);
    }
  }

  /** Whether the relaxed world still gets to a node from a trail's state. */
  mayReach(trail: Trail, node: number): boolean {
    const { space } = this.walker;
    space.load(trail.state);
    this.relaxed.evaluate(space.machine, node);
    return this.relaxed.graph.isReached(node);
  }

  /**
   * Gives up after so many expansions that bring it no nearer. It is no search of every state, so that proves nothing.
   * @param attempt From 0. Each breaks ties in its own way.
   */
  *plan(from: Trail, aim: Aim, patience: number, attempt = 0): Generator<undefined, Trail | undefined> {
    const { walker } = this;
    const { space } = walker;
    space.load(from.state);
    if (aim.isMet(from)) return from;
    const candidates = new Candidates();
    const lookalikes = new Map<number, number>();
    const known = new Map<number, Set<string>>();
    let dice = attempt;
    let [left, nearest] = [patience, undefined as Outlook | undefined];
    // Odd attempts are more sparing of turns, for worlds in which time runs out.
    const perTurn = attempt % 2 ? 0.1 : 0.001;
    const consider = (trail: Trail, before: Candidate | undefined): void => {
      const look = walker.lookOf(trail.state, !trail.isDeed);
      const seen = lookalikes.get(look) ?? 0;
      if (trail.isOver || seen >= MOST_LOOKALIKES) return;
      lookalikes.set(look, seen + 1);
      const setDown = new Set(before?.setDown);
      for (let at = trail; at !== before?.trail && at.turn; at = at.before!)
        if (isDropping(at.turn.move)) setDown.add(at.turn.move.subject);
      const outlook = this.outlookOf(trail, aim, setDown);
      if (!outlook) return;
      if (outlook.deeds < (nearest?.deeds ?? Infinity)) [left, nearest] = [patience, outlook];
      const isFresh = this.isNovel(trail, before, outlook, known);
      // After a step of one relaxed way, another and longer one may seem nearer. That is no setback.
      const isPlanned = trail.isDeed && before?.helpful.has(walker.keyOf(trail.turn!.move));
      const standing = Math.min(outlook.deeds, isPlanned ? before!.standing + PLANNED_SETBACK : Infinity);
      dice = nextState(dice);
      const luck = attempt > 1 ? drawOf(dice) * 1.5 : 0;
      candidates.add({
        ...outlook,
        trail,
        setDown,
        standing,
        effort: 0,
        rank:
          standing + outlook.fetches / 10 + trail.length * perTurn + seen * 2 + luck + (isFresh ? 0 : STALE_SETBACK),
      });
    };
    consider(from, undefined);
    for (; left > 0; left--) {
      const candidate = candidates.take();
      if (!candidate) break;
      const { trail, helpful, effort, things } = candidate;
      const helps = (move: Command, room: number): boolean =>
        helpful.has(move.verb === 'go' ? room + walker.keyOf(move) : walker.keyOf(move)) ||
        !!aim.wants?.(move, room) ||
        (effort > 0 && move.verb === 'take' && things.has(move.subject));
      const [next, asides]: [Trail[], Trail[]] = [[], []];
      const done = new Set<string | number>();
      let found = effort === 0 && helpful.size === 0 ? this.waitedFor(trail, aim) : undefined;
      if (found) return found;
      walker.walk(trail, {
        tries: (move, room) =>
          helps(move, room) ||
          (effort === 2 && !space.moves.isIdle(move) && (move.verb !== 'drop' || !done.has(walker.keyOf(move)))),
        only:
          effort < 2 && !aim.wants
            ? [...helpful.values(), ...(effort ? [...things] : []).map((thing) => command('take', thing))]
            : undefined,
        insists: helps,
        passes: ({ turn }) => turn!.move.verb === 'go' && helps(turn!.move, turn!.room),
        keeps: things,
        isThrifty: attempt % 2 === 1,
        waits: effort === 0 ? 'never' : effort === 2 && attempt % 4 === 3 ? 'always' : 'sometimes',
        meets: (each) => {
          if (aim.isMet(each)) found = each;
          else if (each.isDeed) {
            // The same deed in another room, or at another time, is as good as the nearest.
            const [key, look] = [walker.keyOf(each.turn!.move), walker.lookOf(each.state, false)];
            const isAside =
              effort === 0 && each.turn!.move.verb === 'choice' && !helps(each.turn!.move, each.turn!.room);
            if (!done.has(look)) (isAside ? asides : next).push(each);
            done.add(key).add(look);
          } else if (effort === 2 && space.machine.players.length > 1) next.push(each);
          const isFarther =
            next.length > 0 && each.length - next[0]!.length > next[0]!.length - trail.length + NEARLY_AS_NEAR;
          return found !== undefined || (effort === 0 && (next.length === NEAREST_DEEDS || isFarther));
        },
      });
      if (found) return found;
      for (const each of next.length ? next : asides) consider(each, candidate);
      if (effort < 2)
        candidates.add({
          ...candidate,
          effort: effort + 1,
          rank: candidate.rank + SETBACKS[effort + 1]! - SETBACKS[effort]!,
        });
      yield;
    }
    for (const step of nearest?.steps ?? []) aim.letdowns?.set(step, (aim.letdowns.get(step) ?? 0) + LETDOWN_TURNS);
    return undefined;
  }

  /** For an aim that may need nothing but time. */
  private waitedFor(from: Trail, aim: Aim): Trail | undefined {
    const { walker } = this;
    for (
      let trail = walker.idle(from);
      trail && trail.length - from.length < LONGEST_IDLING;
      trail = walker.idle(trail)
    ) {
      walker.space.load(trail.state);
      if (aim.isMet(trail)) return trail;
    }
    return undefined;
  }

  /**
   * Whether it has a value that no candidate with as many deeds left has had, or comes of a helpful deed. That a thing lies
   * somewhere else is not news.
   */
  private isNovel(
    trail: Trail,
    before: Candidate | undefined,
    { deeds, fetches }: Outlook,
    known: Map<number, Set<string>>,
  ): boolean {
    const { machine, packing } = this.walker.space;
    const { layout, values } = machine;
    const own = known.get(deeds) ?? known.set(deeds, new Set()).get(deeds)!;
    const count = own.size;
    for (const slot of packing.slots) {
      const variable = layout.variableAt[slot]!;
      const lies = variable.kind === 'item' && values[slot]! > layout.seats;
      if (!lies && !this.walker.drifting.has(variable)) own.add(`${slot} ${values[slot]}`);
    }
    const { move, room = 0 } = trail.turn ?? {};
    if (move && (move.verb === 'go' || before?.helpful.has(this.walker.keyOf(move))))
      own.add(`${this.walker.keyOf(move)} in ${room}`);
    return own.size > count || !before || deeds + fetches < before.deeds + before.fetches;
  }

  /** Undefined where the aim can't be met any more. */
  private outlookOf(trail: Trail, aim: Aim, setDown: ReadonlySet<number>): Outlook | undefined {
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
    for (const { slot, min } of [...walker.fuels, ...walker.burners]) machine.set(slot, Math.max(min, 0));
    const refuels = walker.fuels.length > 0 && isPossible();
    machine.rollBack(0);
    if (!refuels && !isPossible()) return undefined;
    const outlook: Outlook = {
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
          for (const light of this.lights.values()) outlook.things.add(light);
        }
        if (!this.timers.has(node) && !this.keys.has(node)) outlook.deeds += delay;
        if (this.events.has(node)) outlook.deeds++;
        if (this.carried.has(node)) outlook.things.add(this.carried.get(node)!);
        const { key, move, isWalk, together = [] } = this.keys.get(node) ?? {};
        if (!move) return;
        outlook.helpful.set(key!, move);
        if (isWalk) return;
        outlook.steps.push(node);
        outlook.things.add(move.subject).add(move.target);
        if (move.verb === 'take') taken.add(move.subject);
        else outlook.deeds++;
        if (new Set(together.map((thing) => (thing === A_ROOM ? Infinity : roomHolding(machine, thing)))).size > 1)
          for (const thing of together) wanted.add(thing);
      },
      (node) => this.counts.has(node),
    );
    // In the relaxed world a player is everywhere at once, so nothing has to be carried to where it is used.
    for (const thing of wanted) {
      outlook.things.add(thing);
      if (
        machine.world.items[thing]?.portable &&
        machine.placeOf(thing) !== NOWHERE &&
        roomHolding(machine, thing) >= 0
      )
        taken.add(thing);
    }
    for (const thing of taken) {
      const take = command('take', thing);
      outlook.helpful.set(commandKey(take), take);
      if (setDown.has(thing)) outlook.fetches++;
      else outlook.deeds++;
    }
    return outlook;
  }
}
