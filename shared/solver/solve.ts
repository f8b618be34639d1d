import { Game, GameStartError } from '../engine/game.ts';
import { defaultRoster, rosterFault } from '../engine/roster.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { PlayableWorld } from '../playtest/recording/playable-world.ts';
import { readsOf } from '../program/footprint.ts';
import { noteSavedWays, solveByPlay } from './by-play/solve-by-play.ts';
import { endsByTheClock } from './dead-ends/turn-limit.ts';
import { solveByDiagram, suitsDiagrams } from './methods/by-diagram.ts';
import { huntAlong, planWay, seekLuckyWay } from './methods/by-planning.ts';
import { searchEveryState } from './methods/every-state.ts';
import { Solving } from './methods/solving.ts';
import type { Goal } from './model/goals.ts';
import type { Solution, SolveOptions } from './model/solution.ts';
import { Subject } from './model/subject.ts';
import type { Planner } from './planning/planner.ts';
import { refine } from './search/abstraction-refinement.ts';
import { bestFirstSearch } from './search/best-first.ts';
import { lengthOf, playAll } from './state-space/route.ts';
import { SearchMachine } from './state-space/search-machine.ts';
import type { TrapHunt } from './traps/trap-hunt.ts';
import { ruleOutByRelaxing, searchForNeverReached } from './verdicts/never-reached.ts';
import { notePlayedSoFar } from './verdicts/played-so-far.ts';

/** The search of every state has the field to itself for so many turns: it settles a small world, and gives shortest ways in any.
 * Diagrams are poor at several players' rooms, so with several it has longer. */
const HEAD_START_TURNS = { one: 20_000, several: 150_000 };
/** A world that takes more turns than this isn't searched again for what is never reached. */
const SMALL_WORLD_TURNS = 150_000;
const LEAST_FOR_SAVED_WAYS_MS = 500;
/** The shares of the time. Planning mostly needs little, and then leaves the rest to the proofs. */
const WEIGHTS = { planning: 8, hunting: 4, diagram: 3, everyState: 1, others: 0.5 };
/** Once every verdict is in, the proof that there are no other traps stops at one share of the time, and the hunt for them at another. */
const SHARE_FOR = { completeness: 0.2, hunting: 0.5, huntingWithSeveral: 0.01 };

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
function addPlanning(solving: Solving, hunts: boolean): void {
  const { findings, scheduler } = solving;
  const hunters = { unwinnable: new Map<Planner, TrapHunt>(), stuck: new Map<Planner, TrapHunt>() };
  const goals = findings.goals.filter(({ id }) => !findings.isRuledOut(id));
  const seeksTraps = (): boolean => hunts && !findings.hasEveryTrap && !findings.everyTrap;
  const seeksStuck = (): boolean => hunts && findings.seeksDeadEnd('stuck');
  for (const { id, outcome } of goals) {
    if (solving.hasChance)
      scheduler.add({
        work: seekLuckyWay(solving, id),
        isWanted: () => findings.isOpen(id),
        weight: WEIGHTS.others / goals.length,
      });
    let isCutting = false;
    const work = function* (): Generator<void> {
      const plan = yield* planWay(solving, id, () => {
        isCutting = true;
      });
      const weight = WEIGHTS.hunting / goals.length;
      if (plan.trail.won)
        scheduler.add({
          work: huntAlong(solving, plan, 'unwinnable', hunters.unwinnable),
          isWanted: seeksTraps,
          weight,
        });
      if (plan.trail.isOver)
        scheduler.add({
          work: huntAlong(solving, plan, 'stuck', hunters.stuck),
          isWanted: seeksStuck,
          weight,
          fades: true,
        });
    };
    const isOfUse = (): boolean =>
      (outcome === 'won' ? seeksTraps() : findings.seeksDeadEnd('unwinnable')) || seeksStuck();
    const isWanted = (): boolean =>
      !findings.isRuledOut(id) && (findings.isOpen(id) || isOfUse() || (isCutting && !findings.hasShortest(id)));
    scheduler.add({ work: work(), isWanted, weight: WEIGHTS.planning / Math.sqrt(goals.length), fades: true });
  }
}

function addSearches(solving: Solving): void {
  const { findings, scheduler, subject } = solving;
  const open = findings.goals.filter(({ id }) => findings.isOpen(id));
  for (const goal of open) {
    const isWanted = (): boolean => findings.isOpen(goal.id);
    // A plan has one player walk at a time, so with several these often do better.
    const weight = (subject.players.length > 1 ? WEIGHTS.planning : WEIGHTS.others) / Math.sqrt(open.length);
    scheduler.add({ work: seekWay(solving, goal), isWanted, weight });
    if (subject.isModelled) scheduler.add({ work: seekProof(solving, goal), isWanted, weight: 2 * weight });
  }
}

/** A verdict on every ending of a world that has no errors, and its traps. Throws a `GameStartError` if no game can start. */
export function solveWorld(loaded: LoadedWorld, options: SolveOptions = {}, headStart?: number): Solution {
  const { seconds = 30, exhaustive = false, after, endingsOnly } = options;
  const started = Date.now();
  const { world } = loaded;
  const players = options.players ?? defaultRoster(world);
  const fault = rosterFault(world, players);
  if (fault) throw new GameStartError(fault, 'roster');
  const subject = new Subject(world, players);
  const machine = new SearchMachine(subject.compiled, players, true);
  // It throws for a world that never gets past turn 0.
  const game = new Game(world, { machine, seed: after?.seed });
  const playable = new PlayableWorld(loaded);
  playAll(game, after?.inputs ?? []);
  if (subject.needsPlay) return solveByPlay(playable, subject, options, after && machine, started);

  const solving = new Solving(playable, subject, options, after && machine, started);
  const { findings, scheduler, memory, space } = solving;
  if (after) notePlayedSoFar(findings, machine, after.seed);
  if (after && machine.isOver) return findings.solution(0, null);
  // What has been played before counts at once, however little time there is.
  if (!exhaustive)
    scheduler.spell(
      { work: noteSavedWays(playable, subject, findings, options, after && machine), isWanted: () => true },
      Math.max(scheduler.deadline, Date.now() + LEAST_FOR_SAVED_WAYS_MS),
    );
  const isAnswered = (): boolean => !!endingsOnly && findings.hasEndings;
  const reduces = !exhaustive && subject.isModelled;
  if (reduces && !isAnswered()) {
    ruleOutByRelaxing(playable, subject, findings, after && machine);
    solving.noteIfNoWinIsLeft();
  }
  if (isAnswered()) return findings.solution(0, null);
  const work = searchEveryState(solving);
  const isSmall = scheduler.spell(
    {
      work,
      isWanted: () =>
        space.work < (headStart ?? HEAD_START_TURNS[players.length > 1 ? 'several' : 'one']) || solving.isWhole,
    },
    scheduler.deadline,
  );
  if (reduces) findings.deadEnds.stuck.none ||= endsByTheClock(subject);
  if (subject.isModelled && (!exhaustive || (isSmall && solving.hasChance))) addPlanning(solving, !endingsOnly);
  if (!exhaustive && !solving.isWhole) addSearches(solving);
  const shareUsed = (): number => (Date.now() - started) / (seconds * 1000);
  const mayComplete = reduces && suitsDiagrams(space, seconds);
  const isProofWanted = (): boolean =>
    endingsOnly
      ? !findings.hasEndings
      : !findings.hasVerdicts ||
        (!findings.hasEveryTrap && !findings.everyTrap && mayComplete && shareUsed() < SHARE_FOR.completeness);
  scheduler.isDone = () =>
    isAnswered() ||
    (!exhaustive &&
      !solving.isWhole &&
      findings.hasVerdicts &&
      !findings.everyTrap &&
      shareUsed() > SHARE_FOR[players.length > 1 ? 'huntingWithSeveral' : 'hunting']);
  if (!isSmall)
    scheduler.add({
      work,
      isWanted: () =>
        exhaustive || solving.isWhole || isProofWanted() || (!!findings.everyTrap && !findings.hasEveryTrap),
      weight: WEIGHTS.everyState,
      // Long states mostly come in greater numbers than can be stored.
      fades: !exhaustive && space.packing.words > 2,
    });
  if (reduces && !solving.isWhole)
    scheduler.runBeside((breathe) => solveByDiagram(solving, breathe), {
      isWanted: () => !solving.isWhole && isProofWanted(),
      weight: mayComplete ? WEIGHTS.diagram : WEIGHTS.others,
    });
  scheduler.run();

  const { states } = memory;
  if (solving.isWhole && !after && !endingsOnly && space.work < SMALL_WORLD_TURNS) {
    scheduler.add({ work: searchForNeverReached(subject, findings, memory), isWanted: () => true });
    scheduler.run();
  }
  return findings.solution(states, scheduler.isLate ? 'time' : scheduler.ranOutOfMemory ? 'memory' : null);
}
