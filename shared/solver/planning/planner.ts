// Finds a way deed by deed.

import { drawOf, nextState } from '../../engine/machine/random.ts';
import { type Command, command } from '../../program/command.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Aim, Estimate } from './estimator.ts';
import { Estimator } from './estimator.ts';
import type { Trail } from './trail.ts';
import type { Walker } from './walker.ts';

interface Candidate extends Estimate {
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
  private readonly estimator: Estimator;

  constructor(
    readonly walker: Walker,
    readonly relaxed: RelaxedWorld,
  ) {
    this.estimator = new Estimator(walker, relaxed);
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
    let [left, nearest] = [patience, undefined as Estimate | undefined];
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
      const estimate = this.estimator.of(trail, aim, setDown);
      if (!estimate) return;
      if (estimate.deeds < (nearest?.deeds ?? Infinity)) [left, nearest] = [patience, estimate];
      const isFresh = this.isNovel(trail, before, estimate, known);
      // After a step of one relaxed way, another and longer one may seem nearer. That is no setback.
      const isPlanned = trail.isDeed && before?.helpful.has(walker.keyOf(trail.turn!.move));
      const standing = Math.min(estimate.deeds, isPlanned ? before!.standing + PLANNED_SETBACK : Infinity);
      dice = nextState(dice);
      const luck = attempt > 1 ? drawOf(dice) * 1.5 : 0;
      candidates.add({
        ...estimate,
        trail,
        setDown,
        standing,
        effort: 0,
        rank:
          standing + estimate.fetches / 10 + trail.length * perTurn + seen * 2 + luck + (isFresh ? 0 : STALE_SETBACK),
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
    { deeds, fetches }: Estimate,
    known: Map<number, Set<string>>,
  ): boolean {
    const { machine, packing } = this.walker.space;
    const { layout, values } = machine;
    const own = known.get(deeds) ?? known.set(deeds, new Set()).get(deeds)!;
    const count = own.size;
    for (const slot of packing.slots) {
      const variable = layout.variableAt[slot]!;
      const lies = variable.kind === 'item' && values[slot]! > layout.seats;
      if (!lies && !this.walker.drift.drifting.has(variable)) own.add(`${slot} ${values[slot]}`);
    }
    const { move, room = 0 } = trail.turn ?? {};
    if (move && (move.verb === 'go' || before?.helpful.has(this.walker.keyOf(move))))
      own.add(`${this.walker.keyOf(move)} in ${room}`);
    return own.size > count || !before || deeds + fetches < before.deeds + before.fetches;
  }
}
