import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type SavedGame, type SaveSlot, savedGameIn } from '../../shared/engine/saved-game.ts';
import { word } from '../../shared/messages/word.ts';
import { causeOf, isMissing } from '../failures.ts';
import { temporaryPath } from '../files/atomic-write.ts';

function write(path: string, game: SavedGame): void {
  const temporary = temporaryPath(dirname(path));
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(temporary, `${JSON.stringify(game, null, 2)}\n`, { flush: true });
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  } catch (error) {
    throw new Error(word('terminal.notSaved', { path, cause: causeOf(error) }));
  }
}

function read(path: string): SavedGame | undefined {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw new Error(word('terminal.notRead', { path, cause: causeOf(error, 'reading') }));
  }
  const game = savedGameIn(text);
  if (typeof game === 'object') return game;
  throw new Error(word(game === 'newer' ? 'terminal.saveTooNew' : 'terminal.saveDamaged', { path }));
}

/** A saved game in a file, replaced whole or not at all. It is synchronous, as a turn is. */
export function fileSaveSlot(path: string): SaveSlot {
  return { write: (game) => write(path, game), read: () => read(path) };
}
