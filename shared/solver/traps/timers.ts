// Lets turns go by along a winning way, until no win is left. Each function yields undefined where it can be paused.

import { LONGEST_IDLING } from '../planning/planner.ts';
import { replayed } from '../planning/shortening.ts';
import type { Trail } from '../planning/trail.ts';
import { stagesOf } from '../planning/trail.ts';
import type { Walker } from '../planning/walker.ts';
import type { Fates } from './fates.ts';

/** At so many of the last stages of a way, the player dawdles. */
const MOST_DAWDLES = 2;
const LONGEST_FINALE = 20;
const LONGEST_PAUSE = 400;

function* idledFrom(walker: Walker, from: Trail, mostTurns: number): Generator<Trail> {
  const states = new Set<string>();
  for (let trail = walker.idle(from); trail && !trail.isOver && states.size < mostTurns; trail = walker.idle(trail)) {
    if (states.size === states.add(trail.state.join()).size) return;
    yield trail;
  }
}

/** Waits at the start, and just short of each deed, for what spoils the game. The last such place has the least to do in time. */
export function* overtakenByEvents(walker: Walker, fates: Fates, stages: Trail[]): Generator<Trail | undefined> {
  const isShortOfADeed = (at: number): boolean => at === 0 || stages.slice(at + 1, at + 3).some(({ isDeed }) => isDeed);
  for (const from of stages.filter((_, at) => isShortOfADeed(at)).reverse()) {
    let lost: Trail | undefined;
    for (const trail of idledFrom(walker, from, from.turn ? LONGEST_PAUSE : LONGEST_IDLING)) {
      if (trail.isDeed && fates.isDead(trail)) lost = trail;
      if (lost) break;
    }
    yield lost;
  }
}

/** Waits just short of the win until it is too late for it. The turn before is sure to be winnable. */
export function* dawdledTooLong(walker: Walker, fates: Fates, way: Trail): Generator<Trail | undefined> {
  const stages = stagesOf(way);
  // From the very last, a turn too many would end the game.
  const starts = stages.slice(-LONGEST_FINALE, -2).filter((stage) => walker.idle(stage));
  for (const start of starts.slice(-MOST_DAWDLES).reverse()) {
    const rest = stages.slice(start.length + 1);
    for (const trail of idledFrom(walker, start, LONGEST_IDLING)) {
      if (replayed(walker, trail, rest, ({ won }) => won)) continue;
      if (fates.isDead(trail, true)) return yield trail;
      break;
    }
    yield;
  }
}
