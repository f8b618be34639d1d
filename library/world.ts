import { savedGameIn } from '../shared/engine/saved-game.ts';
import { reportedProblem } from '../shared/format/problems.ts';
import type { SourceFile } from '../shared/format/source-file.ts';
import type { World } from '../shared/format/world/world.ts';
import { loadWorld } from '../shared/load/load-world.ts';
import { installForLoading } from '../shared/parts.ts';
import { LanguageError, languagesOf, worldIn } from '../shared/translation/translate.ts';
import { WorldwrightError } from './error.ts';
import { publicGame, titleOf } from './game.ts';
import { newGame, restoreGame } from './starting.ts';
import type * as Api from './types/index.js';

installForLoading();

/** @param assets The paths of the files under `assets/`, where they are known. */
export function worldFrom(files: SourceFile[], assets?: string[]): Api.World {
  const loaded = loadWorld(files, undefined, assets);
  const { world, problems, playable } = loaded;
  const error = problems.find(({ severity }) => severity === 'error');
  const playedIn = (language: string | undefined): World => {
    if (error) {
      const place = `${error.file}:${error.line}:${error.column}`;
      throw new WorldwrightError(
        'world-has-errors',
        `The world has errors. The first is at ${place}: ${error.message}`,
      );
    }
    try {
      return worldIn(loaded, language);
    } catch (refusal) {
      throw refusal instanceof LanguageError ? new WorldwrightError('invalid-language', refusal.message) : refusal;
    }
  };
  const languageOfSave = (given: unknown): string | undefined => {
    const saved = savedGameIn(given);
    return languagesOf(loaded).find((tag) => typeof saved === 'object' && tag === saved.language);
  };
  return {
    title: titleOf(world),
    problems: problems.map(reportedProblem),
    playable,
    languages: languagesOf(loaded),
    start: (options = {}) => publicGame(newGame(playedIn(options.language), options)),
    restore: (saved, options = {}) => restoreGame(playedIn(options.language ?? languageOfSave(saved)), saved),
  };
}
