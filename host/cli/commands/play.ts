import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { publicGame } from '../../../library/game.ts';
import { restoreGame } from '../../../library/starting.ts';
import { Game, GameStartError } from '../../../shared/engine/game.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { languageOf } from '../../../shared/messages/language.ts';
import { setScreenLanguage } from '../../../shared/messages/word.ts';
import { worldKey } from '../../digest.ts';
import { Refusal } from '../../failures.ts';
import { userDataFolder } from '../../installation.ts';
import { playStream } from '../game-stream.ts';
import { inLanguage, type LanguageOption, languageOption } from '../language-option.ts';
import { inMode, type ModeOption, modeOption } from '../mode-option.ts';
import { names, wholeNumber } from '../options.ts';
import { type JsonOption, printJson } from '../output.ts';
import { fileSaveSlot } from '../save-slot.ts';
import { playInteractively, playPiped } from '../terminal-game.ts';
import { withWorld } from '../world-argument.ts';

interface PlayOptions extends JsonOption, ModeOption, LanguageOption {
  players?: string[];
  seed: number;
  stream?: boolean;
}

function started<Started extends Game>(start: () => Started): Started {
  try {
    return start();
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
    .addOption(languageOption('the language to play in'))
    .option('--stream', 'answer each line at once with one line of JSON, for a game engine')
    .action((typed: string, { players, seed, mode, language, json, stream }: PlayOptions) =>
      withWorld(typed, { json, stream }, async (argument) => {
        const loaded = inLanguage(await argument.playable(), language);
        setScreenLanguage(languageOf(loaded.world.game));
        const { world } = inMode(loaded, mode);
        const saveSlot = fileSaveSlot(
          join(userDataFolder(), 'saves', `${worldKey(await realpath(argument.path))}.json`),
        );
        const options = { players, seed, saveSlot };
        if (stream) {
          const first = publicGame(started(() => new Game(world, options)));
          return playStream(first, (saved) => restoreGame(loaded.world, saved, saveSlot));
        }
        const game = started(() => new TranscribedGame(world, options));
        if (process.stdin.isTTY && !json) return playInteractively(game);
        await playPiped(game, !json);
        if (json) printJson(game.report());
      }),
    );
}
