// The tasks that each go after one ending.

import { readsOf } from '../../program/footprint.ts';
import type { Goal } from '../model/goals.ts';
import type { Planner } from '../planning/planner.ts';
import { refine } from '../search/abstraction-refinement.ts';
import { bestFirstSearch } from '../search/best-first.ts';
import { lengthOf } from '../state-space/route.ts';
import type { TrapHunt } from '../traps/trap-hunt.ts';
import type { Plan } from './by-planning.ts';
import { cutDown, huntAlong, planWay, seekLuckyWay } from './by-planning.ts';
import type { Solving } from './solving.ts';

/** The shares of the time. Planning mostly needs little, and then leaves the rest to the proofs. */
export const WEIGHTS = { planning: 8, hunting: 10, diagram: 3, everyState: 1, others: 0.5 };
/** At first, and while some ending has no way yet, cutting down the other ways and hunting along them get this much of their share. */
const WHILE_ENDINGS_ARE_OPEN = 0.02;

/** These searches take long to set up, and a plan mostly makes them needless. */
const PLANNINGS_LEAD_MS = { one: 300, several: 30 };

function* seekWay({ checker, space, memory }: Solving, { id }: Goal): Generator<void> {
  const route = yield* bestFirstSearch(space, checker.relaxedFor(space), id, memory);
  if (route) checker.offerRoute(route);
}

function* seekProof(solving: Solving, goal: Goal): Generator<void> {
  const { space, findings, memory, checker } = solving;
  const { endings, layout } = space.subject.program;
  const when = endings.find(({ id }) => id === goal.id)?.when;
  const refined = yield* refine(space, goal.id, when ? readsOf(when, layout) : [], memory);
  if (refined && 'route' in refined) {
    findings.fewestTurns.set(goal.id, lengthOf(refined.route));
    checker.offerRoute(refined.route);
  } else if (refined) solving.ruleOut(goal, refined.outrankedBy);
}

/** Sets a planner on each goal, and hunts for traps along each way that it finds. */
export function addPlanning(solving: Solving): void {
  const { findings, scheduler } = solving;
  const hunts = !findings.only;
  const hunters = { unwinnable: new Map<Planner, TrapHunt>(), stuck: new Map<Planner, TrapHunt>() };
  const goals = findings.asked.filter(({ id }) => !findings.isRuledOut(id));
  const seeksTraps = (): boolean => hunts && !findings.hasEveryTrap;
  const seeksStuck = (): boolean => hunts && findings.seeksDeadEnd('stuck');
  const later = (weight: number) => (): number => weight * (solving.isSeekingEndings ? WHILE_ENDINGS_ARE_OPEN : 1);
  const hunting = later(WEIGHTS.hunting / goals.length);
  const planning = WEIGHTS.planning / Math.sqrt(goals.length);

  function* cutAndHunt(goal: string, first: Plan): Generator<void> {
    const plan = yield* cutDown(solving, goal, first);
    if (plan.trail.won)
      scheduler.add({
        work: huntAlong(solving, plan, 'unwinnable', hunters.unwinnable),
        isWanted: seeksTraps,
        weight: hunting,
      });
    if (plan.trail.isOver)
      scheduler.add({
        work: huntAlong(solving, plan, 'stuck', hunters.stuck),
        isWanted: seeksStuck,
        weight: hunting,
        fades: true,
      });
  }

  for (const { id, outcome } of goals) {
    if (solving.hasChance)
      scheduler.add({
        work: seekLuckyWay(solving, id),
        isWanted: () => findings.isOpen(id),
        weight: WEIGHTS.others / goals.length,
      });
    const isOfUse = (): boolean =>
      (outcome === 'won' ? seeksTraps() : hunts && findings.seeksDeadEnd('unwinnable')) || seeksStuck();
    let mayCutDown = true;
    const work = function* (): Generator<void> {
      const plan = yield* planWay(solving, id, () => {
        mayCutDown = false;
      });
      scheduler.add({
        work: cutAndHunt(id, plan),
        isWanted: () => isOfUse() || !findings.hasShortest(id),
        weight: later(planning),
      });
    };
    scheduler.add({
      work: work(),
      isWanted: () =>
        !findings.isRuledOut(id) && (findings.isOpen(id) || isOfUse() || (mayCutDown && !findings.hasShortest(id))),
      weight: planning,
      fades: true,
    });
  }
}

export function addSearches(solving: Solving): void {
  const { findings, scheduler, subject } = solving;
  const open = findings.asked.filter(({ id }) => findings.isOpen(id));
  for (const goal of open) {
    const isWanted = (): boolean => findings.isOpen(goal.id);
    // A plan has one player walk at a time, so with several these often do better.
    const weight = (subject.players.length > 1 ? WEIGHTS.planning : WEIGHTS.others) / Math.sqrt(open.length);
    const delay = subject.isModelled ? PLANNINGS_LEAD_MS[subject.players.length > 1 ? 'several' : 'one'] : 0;
    scheduler.add({ work: seekWay(solving, goal), isWanted, weight, delay: subject.players.length > 1 ? 0 : delay });
    if (subject.isModelled) scheduler.add({ work: seekProof(solving, goal), isWanted, weight: 2 * weight, delay });
  }
}
