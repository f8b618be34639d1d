import type { LoadedWorld } from '../load/load-world.ts';
import { noteSavedWays, solveByPlay } from './by-play/solve-by-play.ts';
import { endsByTheClock } from './dead-ends/turn-limit.ts';
import { solveByDiagram, suitsDiagrams } from './methods/by-diagram.ts';
import { searchEveryState } from './methods/every-state.ts';
import { addPlanning, addSearches, WEIGHTS } from './methods/goal-by-goal.ts';
import { outsetOf } from './methods/outset.ts';
import type { TwoCoreOptions } from './methods/second-core.ts';
import { runWithSecondCore } from './methods/second-core.ts';
import { Solving } from './methods/solving.ts';
import { goalsOf } from './model/goals.ts';
import type { Solution } from './model/solution.ts';
import { Findings } from './verdicts/findings.ts';
import { ruleOutByRelaxing, searchForNeverReached } from './verdicts/never-reached.ts';
import { notePlayedSoFar } from './verdicts/played-so-far.ts';

/** The search of every state has the field to itself while it may be through in so many turns. Diagrams are poor at several players' rooms. */
const HEAD_START_TURNS = { one: 20_000, several: 150_000 };
/** A world that takes more turns than this isn't searched again for what is never reached. */
const SMALL_WORLD_TURNS = 150_000;
/** However little time there is, the saved ways are tried and the world is relaxed, unless that takes longer than this. */
const LEAST_TO_PREPARE_MS = 1000;
/** Once every verdict is in, the proof that there are no other traps stops at one share of the time, and the hunt for them at another. */
const SHARE_FOR = { completeness: 0.2, hunting: 0.5 };
const LEAST_SECONDS_FOR_HUNTING = 5;
/** A diagram that is unlikely to be finished is begun only if the other methods leave a verdict open for this share of the time. */
const SHARE_BEFORE_A_LONG_SHOT = 0.1;

/** Runs the diagram beside the tasks, for as long as it may add something. */
function runDiagram(solving: Solving, options: TwoCoreOptions, isSuited: boolean, isWanted: () => boolean): void {
  const { scheduler, space } = solving;
  // Until the code has been optimised, which is done on the other core, that one is busy too.
  scheduler.run(() => isWanted() && solving.isSeekingEndings);
  if (!isSuited) scheduler.run(() => isWanted() && scheduler.share < SHARE_BEFORE_A_LONG_SHOT);
  if (!isWanted() || scheduler.isLate) return;
  // A small diagram is finished sooner than another thread has read the world.
  if (options.secondCore && space.packing.words > 1) runWithSecondCore(solving, options, isWanted);
  else
    scheduler.runBeside((breathe) => solveByDiagram(solving, breathe), {
      isWanted,
      weight: isSuited ? WEIGHTS.diagram : WEIGHTS.others,
    });
}

/** Shares the time among the methods, until nothing is left that is worth it. */
function search(solving: Solving, options: TwoCoreOptions, headStart: number): void {
  const { seconds = 30, exhaustive = false, only } = options;
  const { findings, scheduler, space, subject } = solving;
  const work = searchEveryState(solving);
  const isSmall = scheduler.spell(
    { work, isWanted: () => solving.leastTurns < headStart || solving.isWhole },
    scheduler.deadline,
  );
  const reduces = !exhaustive && subject.isModelled;
  if (reduces) findings.deadEnds.stuck.none ||= endsByTheClock(subject);
  if (subject.isModelled && (!exhaustive || (isSmall && solving.hasChance))) addPlanning(solving);
  if (!exhaustive && !solving.isWhole) addSearches(solving);

  const isSuited = reduces && suitsDiagrams(space, seconds);
  const isProofWanted = (): boolean =>
    only
      ? !findings.hasEndings
      : !findings.hasVerdicts ||
        (!findings.hasEveryTrap && (!!findings.everyTrap || (isSuited && scheduler.share < SHARE_FOR.completeness)));
  if (!isSmall)
    scheduler.add({
      work,
      isWanted: () => exhaustive || solving.isWhole || isProofWanted(),
      weight: WEIGHTS.everyState,
      // Long states mostly come in greater numbers than can be stored.
      fades: !exhaustive && space.packing.words > 2,
    });
  if (reduces) runDiagram(solving, options, isSuited, () => !solving.isWhole && isProofWanted());
  scheduler.run(() =>
    only
      ? !findings.hasEndings
      : exhaustive ||
        solving.isWhole ||
        isProofWanted() ||
        scheduler.share < Math.max(SHARE_FOR.hunting, LEAST_SECONDS_FOR_HUNTING / seconds),
  );
}

/** A verdict on every ending of a world that has no errors, and its traps. Throws a `GameStartError` if no game can start. */
export function solveWorld(loaded: LoadedWorld, options: TwoCoreOptions = {}, headStart?: number): Solution {
  const { seconds = 30, exhaustive, after, only } = options;
  const started = Date.now();
  const { playable, subject, game } = outsetOf(loaded, options);
  if (subject.needsPlay) return solveByPlay(playable, subject, options, game, started);

  const findings = new Findings(goalsOf(subject.program), only);
  if (game) notePlayedSoFar(findings, game, after!.seed);
  const isAnswered = (): boolean => !!game?.isOver || (!!only && findings.hasEndings);
  const isLate = (): boolean => Date.now() - started > Math.max(seconds * 1000, LEAST_TO_PREPARE_MS);
  const mustStop = (): boolean => isAnswered() || isLate();
  for (const _ of exhaustive ? [] : noteSavedWays(playable, subject, findings, options, game)) if (mustStop()) break;
  if (!exhaustive && subject.isModelled && !mustStop()) ruleOutByRelaxing(playable, subject, findings, game);
  if (mustStop()) return findings.solution(0, isLate() ? 'time' : null);

  const solving = new Solving(playable, subject, options, game, started, findings);
  const { scheduler, memory, space } = solving;
  if (!exhaustive && !isLate()) solving.noteIfNoWinIsLeft();
  search(solving, options, headStart ?? HEAD_START_TURNS[subject.players.length > 1 ? 'several' : 'one']);

  const { states } = memory;
  if (solving.isWhole && !after && !only && space.work < SMALL_WORLD_TURNS) {
    scheduler.add({ work: searchForNeverReached(subject, findings, memory, solving.reasons), isWanted: () => true });
    scheduler.run();
  }
  return findings.solution(states, scheduler.isLate ? 'time' : scheduler.ranOutOfMemory ? 'memory' : null);
}
