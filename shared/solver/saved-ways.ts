import { defaultRoster } from '../engine/roster.ts';
import { runPlaytest } from '../playtest/run-playtest.ts';
import type { Stage } from '../playtest/stage.ts';
import type { Line, Table } from './table.ts';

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
export function* savedWays(stage: Stage, table: Table): Generator<SavedWay | undefined> {
  const { players } = table.machine;
  for (const file of stage.loaded.playtests) {
    const roster = file.data?.players ?? defaultRoster(stage.loaded.world);
    const script = roster.length === players.length && runPlaytest(stage, file).result.script;
    if (!script || !table.open({ seed: script.seed })) continue;
    for (const input of script.inputs) {
      if ('command' in input && table.play({ seat: input.seat, command: reseated(input.command, roster, players) }))
        for (const goal of table.reached) yield { goal, seed: script.seed, lines: [...table.lines] };
    }
    yield undefined;
  }
}
