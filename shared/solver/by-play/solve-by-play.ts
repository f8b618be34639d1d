import { counted } from '../../common/wording.ts';
import { Game } from '../../engine/game.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { asideIn } from '../../engine/machine/part.ts';
import { splitSpeaker } from '../../engine/roster.ts';
import { wordsOf } from '../../format/words.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { goalOfFinish, goalsOf, partGoalsOf } from '../model/goals.ts';
import { wholeWorld } from '../model/slice.ts';
import type { Solution, SolveOptions, Walkthrough } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { Scheduler } from '../search/scheduler.ts';
import { playAll } from '../state-space/route.ts';
import { SearchMachine } from '../state-space/search-machine.ts';
import { Findings } from '../verdicts/findings.ts';
import { ruleOutByRelaxing } from '../verdicts/never-reached.ts';
import { notePlayedSoFar } from '../verdicts/played-so-far.ts';
import { savedWays } from './saved-ways.ts';
import { shorten } from './shortening.ts';
import { SteeredPlay } from './steered-play.ts';
import { type Line, type Opening, TrialGame } from './trial-game.ts';

/** The lines as the author is given them, if they reach the goal in a new game, or `after` what has been played. */
function replayed(
  { compiled, players, world }: Subject,
  goal: string,
  seed: number,
  lines: Line[],
  after?: SolveOptions['after'],
): Walkthrough | undefined {
  const walkthrough = lines.map(({ seat, command }) =>
    players.length > 1 || splitSpeaker(players, command).seat >= 0 ? `${players[seat]}: ${command}` : command,
  );
  const machine = new SearchMachine(compiled, players, true);
  const game = new Game(world, { seed, machine });
  playAll(game, after?.inputs ?? []);
  const turnsBefore = machine.turns;
  for (const line of walkthrough) game.play(line);
  const arrived = machine.finished.some((finish) => goalOfFinish(world, finish) === goal);
  const turns = lines.filter(({ command }) => !asideIn(compiled, wordsOf(command))).length;
  return arrived && machine.turns === turnsBefore + turns ? { walkthrough, seed } : undefined;
}

/** Notes the shortest way that an earlier walkthrough or a saved playtest takes to each goal. Yields where it can be paused. */
export function* noteSavedWays(
  playable: PlayableWorld,
  subject: Subject,
  findings: Findings,
  options: SolveOptions,
  game?: Machine,
): Generator<void> {
  for (const way of savedWays(playable, new TrialGame(subject.compiled, subject.players), options, game)) {
    const isShorter = way && way.lines.length < (findings.savedWays.get(way.goal)?.walkthrough.length ?? Infinity);
    const walkthrough = isShorter && replayed(subject, way.goal, way.seed, way.lines, options.after);
    if (walkthrough) findings.savedWays.set(way.goal, walkthrough);
    if (walkthrough && way.wins) findings.canBeWon = true;
    yield;
  }
}

export function relaxedOf(subject: Subject): RelaxedWorld | undefined {
  const relaxed = subject.canBeRelaxed ? new RelaxedWorld(subject.compiled, wholeWorld(subject)) : undefined;
  return relaxed?.isWhole ? relaxed : undefined;
}

function startingFindings(playable: PlayableWorld, subject: Subject, proves: boolean, game?: SearchMachine): Findings {
  const { compiled } = subject;
  const unnamed = partGoalsOf(compiled);
  const findings = new Findings([...goalsOf(subject.program), ...unnamed]);
  if (proves) ruleOutByRelaxing(playable, subject, findings, game);
  // The author wrote no such ending, so that it never comes is no fault.
  for (const goal of unnamed) if (findings.isRuledOut(goal.id)) findings.goals.splice(findings.goals.indexOf(goal), 1);
  return findings;
}

/**
 * For a world with an optional part, whose states are too many to search. Ways are found by play, and only the relaxed world
 * proves anything. It stops once every ending has a verdict. `game` is where `after` has led.
 */
export function solveByPlay(
  playable: PlayableWorld,
  subject: Subject,
  options: SolveOptions,
  game: SearchMachine | undefined,
  started: number,
): Solution {
  const { seconds = 30, after, only, onProgress } = options;
  const { compiled } = subject;
  const relaxed = relaxedOf(subject);
  const findings = startingFindings(playable, subject, relaxed !== undefined && !game?.isOver, game);
  if (after && game) notePlayedSoFar(findings, game, after.seed);
  const openingOf = (seed: number): Opening => (game ? { game } : { seed });
  const trial = new TrialGame(compiled, subject.players);
  let games = 0;
  const solution = (limit: Solution['stoppedBy']): Solution => ({
    ...findings.solution(trial.work, limit, {
      ending: `bots did not get there in ${counted(games, 'game')}, and nothing rules it out`,
      deadEnd: `a world with ${playable.loaded.parts.join(' and ') || 'copies of items'} has too many states to search`,
    }),
    games,
  });
  const scheduler = new Scheduler(seconds, (share) => onProgress?.(solution(null), share), started);

  const claim = (goal: string, seed: number, lines: Line[]): void => {
    const walkthrough = replayed(subject, goal, after?.seed ?? seed, lines, after);
    if (!walkthrough) return;
    findings.reach(goal, walkthrough);
    if (findings.goals.some(({ id, outcome }) => id === goal && outcome === 'won')) findings.canBeWon = true;
    if (lines.length === 0) findings.fewestTurns.set(goal, 0);
  };
  function* shortening(goal: string, seed: number, lines: Line[]): Generator<void> {
    const own = new TrialGame(compiled, subject.players);
    for (const shorter of shorten(own, openingOf(seed), lines, () => own.reached.includes(goal))) {
      if (shorter) claim(goal, seed, shorter);
      yield;
    }
  }
  const open = (): string[] => (only ?? findings.goals.map(({ id }) => id)).filter((id) => findings.isOpen(id));
  const offer = (goal: string, seed: number, lines: Line[]): void => {
    if (!open().includes(goal)) return;
    claim(goal, seed, lines);
    if (!findings.isOpen(goal)) scheduler.add({ work: shortening(goal, seed, lines), isWanted: () => true });
  };
  const player = new SteeredPlay(trial, relaxed, () => {
    for (const goal of trial.reached) offer(goal, games, [...trial.lines]);
  });
  function* playing(): Generator<void> {
    for (const way of savedWays(playable, trial, options, game)) {
      if (way) offer(way.goal, way.seed, way.lines);
      else yield;
    }
    for (let attempt = 0; ; attempt++) {
      for (const goal of open()) {
        if (!findings.isOpen(goal)) continue;
        yield* player.play(openingOf(++games), { goal, hasArrived: () => trial.reached.includes(goal) }, attempt);
        yield;
      }
      if (open().length === 0) return;
    }
  }
  scheduler.add({ work: playing(), isWanted: () => open().length > 0, weight: 10 });
  scheduler.run(() => !only || open().length > 0);
  return solution(open().length > 0 ? 'time' : null);
}
