import { readFile } from 'node:fs/promises';
import type { GameOptions } from '../../shared/engine/game.ts';
import { Game } from '../../shared/engine/game.ts';
import { decodeFile } from '../../shared/format/source-file.ts';
import type { World } from '../../shared/format/world/world.ts';
import { causeOf, Refusal } from '../failures.ts';

export interface PlayedLines {
  /** Up to a `quit`. */
  inputs: string[];
  /** Those that the game made nothing of, by their number in the file. */
  ignored: { line: number; command: string; reply: string }[];
}

/** Reads a file of commands, one a line, and tries them in a game. */
export async function readPlayedLines(path: string, world: World, options: GameOptions): Promise<PlayedLines> {
  const bytes = await readFile(path).catch((error) => {
    throw new Refusal(`Can't read ${path}: ${causeOf(error, 'reading')}.`);
  });
  const { text, refusal } = decodeFile(path, bytes);
  if (refusal) throw new Refusal(`Can't read ${path}. ${refusal.message}`);
  const game = new Game(world, options);
  const played: PlayedLines = { inputs: [], ignored: [] };
  for (const [index, command] of text.split(/\r\n?|\n/).entries()) {
    if (!command.trim()) continue;
    const { turns } = game.machine;
    const { quit, events } = game.play(command);
    if (quit) break;
    played.inputs.push(command);
    if (game.machine.hasFailed && game.machine.turns === turns) {
      const reply = events.flatMap((event) => ('text' in event ? event.text : [])).join(' ');
      played.ignored.push({ line: index + 1, command, reply });
    }
  }
  return played;
}
