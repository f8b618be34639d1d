import { defaultRoster } from '../../engine/roster.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { runPlaytest } from '../../playtest/saved/run-playtest.ts';
import type { Line, TrialGame } from './trial-game.ts';

export interface SavedWay {
  goal: string;
  seed: number;
  lines: Line[];
}

/** A command that names a player names whoever now has that seat. */
function reseated(command: string, before: readonly string[], now: readonly string[]): string {
  const seatOf = (word: string): number => before.findIndex((name) => name.toLowerCase() === word.toLowerCase());
  return command.replace(/(?<=\s)\S+/g, (word) => now[seatOf(word)] ?? word);
}

/**
 * Where the lines of the saved playtests lead, for as many players as the table has. Changes by hand are left out, since no player
 * can make them. Yields undefined where it can be paused.
 */
export function* savedWays(playable: PlayableWorld, trial: TrialGame): Generator<SavedWay | undefined> {
  const { players } = trial.machine;
  for (const file of playable.loaded.playtests) {
    const roster = file.data?.players ?? defaultRoster(playable.loaded.world);
    const script = roster.length === players.length && runPlaytest(playable, file).result.script;
    if (!script || !trial.open({ seed: script.seed })) continue;
    for (const input of script.inputs) {
      if ('command' in input && trial.play({ seat: input.seat, command: reseated(input.command, roster, players) }))
        for (const goal of trial.reached) yield { goal, seed: script.seed, lines: [...trial.lines] };
    }
    yield undefined;
  }
}
