import type { Machine } from '../../engine/machine/machine.ts';
import { defaultRoster } from '../../engine/roster.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { runPlaytest } from '../../playtest/saved/run-playtest.ts';
import type { SolveOptions } from '../model/solution.ts';
import type { Line, Opening, TrialGame } from './trial-game.ts';
import { linesOf } from './trial-game.ts';

export interface SavedWay {
  goal: string;
  seed: number;
  lines: Line[];
  /** Somebody wins by it. */
  wins: boolean;
}

/** A command that names a player names whoever now has that seat. */
function reseated(command: string, before: readonly string[], now: readonly string[]): string {
  const seatOf = (word: string): number => before.findIndex((name) => name.toLowerCase() === word.toLowerCase());
  return command.replace(/(?<=\s)\S+/g, (word) => now[seatOf(word)] ?? word);
}

function* waysAlong(trial: TrialGame, opening: Opening, seed: number, lines: Line[]): Generator<SavedWay | undefined> {
  for (const line of trial.open(opening) ? lines : [])
    if (trial.play(line))
      for (const goal of trial.reached) yield { goal, seed, lines: [...trial.lines], wins: trial.machine.won };
  yield undefined;
}

/**
 * Where the earlier walkthroughs lead now, and the saved playtests for as many players as the table has. Changes by hand are left
 * out, since no player can make them. Yields undefined where it can be paused.
 * @param game Where `after` has led.
 */
export function* savedWays(
  playable: PlayableWorld,
  trial: TrialGame,
  { earlier = [], after }: SolveOptions,
  game?: Machine,
): Generator<SavedWay | undefined> {
  const { players } = trial.machine;
  for (const { seed, walkthrough } of earlier) {
    yield* waysAlong(trial, game ? { game } : { seed }, after?.seed ?? seed, linesOf(players, walkthrough));
  }
  for (const file of game ? [] : playable.loaded.playtests) {
    const roster = file.data?.players ?? defaultRoster(playable.loaded.world);
    const run = roster.length === players.length ? runPlaytest(playable, file, { ignoresText: true }) : undefined;
    const script = run?.result.script;
    if (!script) continue;
    // As the game kept them: a typed line may hold several commands or a choice's words, and a trial reads neither.
    const lines = run
      .take!.recording.game.inputsFrom(0)
      .flatMap((input) =>
        'command' in input ? { seat: input.seat, command: reseated(input.command, roster, players) } : [],
      );
    yield* waysAlong(trial, { seed: script.seed }, script.seed, lines);
  }
}
