import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { type GameOptions, GameStartError } from '../../../shared/engine/game.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import type { World } from '../../../shared/format/world/world.ts';
import { worldKey } from '../../digest.ts';
import { Refusal } from '../../failures.ts';
import { userDataFolder } from '../../installation.ts';
import { inMode, type ModeOption, modeOption } from '../mode-option.ts';
import { names, wholeNumber } from '../options.ts';
import { type JsonOption, printJson } from '../output.ts';
import { fileSaveSlot } from '../save-slot.ts';
import { playInteractively, playPiped } from '../terminal-game.ts';
import { withWorld } from '../world-argument.ts';

function startGame(world: World, options: GameOptions): TranscribedGame {
  try {
    return new TranscribedGame(world, options);
  } catch (error) {
    throw error instanceof GameStartError && error.fault === 'roster' ? new Refusal(error.message) : error;
  }
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('play in the terminal, or from piped lines')
    .argument('<WORLD>')
    .option('--players <a,b>', "the players' names (default: as many as the world needs)", names)
    .option('--seed <N>', 'the seed of chance', wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), 1)
    .addOption(modeOption())
    .action(
      (typed: string, { players, seed, mode, json }: JsonOption & ModeOption & { players?: string[]; seed: number }) =>
        withWorld(typed, { json }, async (argument) => {
          const { world } = inMode(await argument.playable(), mode);
          const saveSlot = fileSaveSlot(
            join(userDataFolder(), 'saves', `${worldKey(await realpath(argument.path))}.json`),
          );
          const game = startGame(world, { players, seed, saveSlot });
          if (process.stdin.isTTY && !json) return playInteractively(game);
          await playPiped(game, !json);
          if (json) printJson(game.report());
        }),
    );
}
