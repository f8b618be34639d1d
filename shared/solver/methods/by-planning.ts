import { linesOf, TrialGame } from '../by-play/trial-game.ts';
import { isSoonLost } from '../dead-ends/losing-way.ts';
import type { DeadEndKind, Walkthrough } from '../model/solution.ts';
import { aimAtGoal } from '../planning/aims.ts';
import type { Aim } from '../planning/estimator.ts';
import type { Planner } from '../planning/planner.ts';
import { shortened } from '../planning/shortening.ts';
import { routeOf, type Trail } from '../planning/trail.ts';
import { bestFirstSearch } from '../search/best-first.ts';
import { sameState } from '../state-space/space.ts';
import { Fates } from '../traps/fates.ts';
import { Namer } from '../traps/namer.ts';
import { TrapHunt } from '../traps/trap-hunt.ts';
import type { Solving } from './solving.ts';

export interface Plan {
  planner: Planner;
  trail: Trail;
}

const FIRST_PATIENCE = 25;
/** For the proof that a player has dawdled too long. */
const MOST_TURNS_TO_BE_LATE = 20_000;

/** Tries again and again, each time with more patience, other ties and another seed. */
export function* planFor(
  solving: Solving,
  aimOf: (planner: Planner) => Aim,
  from = 0,
): Generator<void, Plan & { attempt: number }> {
  const letdowns = new Map<number, number>();
  for (let attempt = from; ; attempt++) {
    const planner = solving.planner(attempt);
    const first = planner.walker.first();
    const trail =
      first &&
      (yield* planner.plan(first, { ...aimOf(planner), letdowns }, FIRST_PATIENCE * (1 + attempt / 2), attempt));
    if (trail) return { planner, trail, attempt };
    yield;
  }
}

/** A walkthrough as a planner's trail, if the planner's turns can follow it. */
function* planAlong(
  solving: Solving,
  goal: string,
  { walkthrough, seed }: Walkthrough,
): Generator<void, Plan | undefined> {
  const planner = solving.planner(seed - 1);
  const { walker } = planner;
  const { compiled, players } = solving.subject;
  const trial = new TrialGame(compiled, players);
  let trail = trial.open(solving.game ? { game: solving.game } : { seed }) ? walker.first() : undefined;
  for (const line of linesOf(players, walkthrough)) {
    if (!trail) return undefined;
    trial.play(line);
    const [before, state] = [trail, walker.space.project(trial.machine)];
    if (sameState(before.state, state)) continue;
    trail = undefined;
    walker.expand(
      before,
      (_, seat) => seat === line.seat,
      (each) => {
        if (sameState(each.state, state)) trail = each;
        return trail !== undefined;
      },
    );
    yield;
  }
  return trail?.reached.includes(goal) ? { planner, trail } : undefined;
}

/**
 * Takes up a way that has worked before, or that another method finds meanwhile.
 * @param onLeft Hears that such a way couldn't be followed.
 */
export function* planWay(solving: Solving, goal: string, onLeft?: () => void): Generator<void, Plan> {
  const { findings, checker } = solving;
  const planning = planFor(solving, (each) => aimAtGoal(each, goal));
  let [plan, tried]: [Plan | undefined, Walkthrough | undefined] = [undefined, undefined];
  while (!plan) {
    const known = findings.wayTo(goal) ?? findings.savedWays.get(goal);
    if (known && known !== tried) {
      tried = known;
      plan = yield* planAlong(solving, goal, known);
      if (!plan) onLeft?.();
    } else plan = planning.next().value ?? undefined;
    if (!plan) yield;
  }
  checker.offerRoute(routeOf(plan.planner.walker.space, plan.trail, goal));
  return plan;
}

export function* cutDown(solving: Solving, goal: string, { planner, trail }: Plan): Generator<void, Plan> {
  const { walker } = planner;
  let best = trail;
  for (const shorter of shortened(walker, trail, ({ reached }) => reached.includes(goal))) {
    best = shorter ?? best;
    if (shorter) solving.checker.offerRoute(routeOf(walker.space, best, goal));
    yield;
  }
  return { planner, trail: best };
}

/** A shortest way may need long odds where a longer one only needs patience. This tries turn by turn, with seed after seed. */
export function* seekLuckyWay(solving: Solving, goal: string): Generator<void> {
  for (let attempt = 0; ; attempt++) {
    const { walker, relaxed } = solving.planner(attempt);
    const search = bestFirstSearch(walker.space, relaxed, goal, solving.memory);
    try {
      for (let left = 500 * (attempt + 1); left > 0; left--) {
        const { done, value } = search.next();
        if (done && value) solving.checker.offerRoute(value);
        yield;
        if (done) break;
      }
    } finally {
      search.return(null);
    }
  }
}

/** @param trail A way to a win, or for `stuck` to any end. */
export function* huntAlong(
  { checker, names, space: exact, memory }: Solving,
  { planner, trail }: Plan,
  kind: DeadEndKind,
  hunts: Map<Planner, TrapHunt>,
): Generator<void> {
  const { space } = planner.walker;
  if (!hunts.has(planner)) {
    const fates = new Fates(planner, kind === 'stuck' ? 'over' : 'win', (machine) =>
      isSoonLost(machine, exact, memory, MOST_TURNS_TO_BE_LATE),
    );
    hunts.set(planner, new TrapHunt(planner, new Namer(space, names), fates));
  }
  for (const caught of hunts.get(planner)!.along(trail)) {
    if (caught?.name) checker.offerTrap(caught.name, routeOf(space, caught.trail));
    else if (caught) checker.offerDeadEnd(kind, routeOf(space, caught.trail));
    yield;
  }
}
