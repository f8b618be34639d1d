import { aimAtGoal } from '../planning/aims.ts';
import type { Aim, Planner } from '../planning/planner.ts';
import { shortened } from '../planning/shortening.ts';
import { routeOf, type Trail } from '../planning/trail.ts';
import { bestFirstSearch } from '../search/best-first.ts';
import { Namer } from '../traps/namer.ts';
import { TrapHunt } from '../traps/trap-hunt.ts';
import type { DeadEndKind } from '../verdicts/findings.ts';
import type { Solving } from './solving.ts';

export interface Plan {
  planner: Planner;
  trail: Trail;
}

const FIRST_PATIENCE = 25;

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

/** Gives the way, cut down. */
export function* planWay(solving: Solving, goal: string, onFound: () => void): Generator<void, Plan> {
  const { planner, trail } = yield* planFor(solving, (each) => aimAtGoal(each, goal));
  const { walker } = planner;
  let best = trail;
  onFound();
  solving.checker.offerRoute(routeOf(walker.space, best, goal));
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
  { checker, names }: Solving,
  { planner, trail }: Plan,
  kind: DeadEndKind,
  hunts: Map<Planner, TrapHunt>,
): Generator<void> {
  const { space } = planner.walker;
  if (!hunts.has(planner))
    hunts.set(planner, new TrapHunt(planner, new Namer(space, names), kind === 'stuck' ? 'over' : 'win'));
  for (const caught of hunts.get(planner)!.along(trail)) {
    if (caught?.name) checker.offerTrap(caught.name, routeOf(space, caught.trail));
    else if (caught) checker.offerDeadEnd(kind, routeOf(space, caught.trail));
    yield;
  }
}
