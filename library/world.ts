import { reportedProblem } from '../shared/format/problems.ts';
import type { SourceFile } from '../shared/format/source-file.ts';
import type { World } from '../shared/format/world/world.ts';
import { loadWorld } from '../shared/load/load-world.ts';
import { installForLoading } from '../shared/parts.ts';
import { WorldwrightError } from './error.ts';
import { publicGame, titleOf } from './game.ts';
import { newGame, restoreGame } from './starting.ts';
import type * as Api from './types/index.js';

installForLoading();

/** @param assets The paths of the files under `assets/`, where they are known. */
export function worldFrom(files: SourceFile[], assets?: string[]): Api.World {
  const { world, problems, playable } = loadWorld(files, undefined, assets);
  const error = problems.find(({ severity }) => severity === 'error');
  const withNoErrors = (): World => {
    if (!error) return world;
    const place = `${error.file}:${error.line}:${error.column}`;
    throw new WorldwrightError('world-has-errors', `The world has errors. The first is at ${place}: ${error.message}`);
  };
  return {
    title: titleOf(world),
    problems: problems.map(reportedProblem),
    playable,
    start: (options = {}) => publicGame(newGame(withNoErrors(), options)),
    restore: (saved) => restoreGame(withNoErrors(), saved),
  };
}
