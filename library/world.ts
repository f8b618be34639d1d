import { Game, GameStartError } from '../shared/engine/game.ts';
import { variantFault, withVariant } from '../shared/engine/variant.ts';
import { reportedProblem } from '../shared/format/problems.ts';
import { DEFAULT_TITLE } from '../shared/format/schemas/game.ts';
import type { SourceFile } from '../shared/format/source-file.ts';
import { loadWorld } from '../shared/load/load-world.ts';
import { installForLoading } from '../shared/parts.ts';
import { WorldwrightError } from './error.ts';
import { publicGame } from './game.ts';
import type * as Api from './types/index.js';

installForLoading();

/** @param assets The paths of the files under `assets/`, where they are known. */
export function worldFrom(files: SourceFile[], assets?: string[]): Api.World {
  const { world, problems, playable } = loadWorld(files, undefined, assets);
  const error = problems.find(({ severity }) => severity === 'error');
  return {
    title: world.game.title || DEFAULT_TITLE,
    problems: problems.map(reportedProblem),
    playable,
    start({ players, seed = 1, mode } = {}) {
      if (error) {
        const place = `${error.file}:${error.line}:${error.column}`;
        throw new WorldwrightError(
          'world-has-errors',
          `The world has errors. The first is at ${place}: ${error.message}`,
        );
      }
      if (!Number.isSafeInteger(seed))
        throw new WorldwrightError('invalid-seed', `The seed must be a whole number, not ${seed}.`);
      const misfit = variantFault(world, { mode });
      if (misfit) throw new WorldwrightError('invalid-mode', misfit.message);
      try {
        return publicGame(new Game(withVariant(world, { mode }), { players: players && [...players], seed }));
      } catch (refusal) {
        if (!(refusal instanceof GameStartError)) throw refusal;
        throw new WorldwrightError(refusal.fault === 'roster' ? 'invalid-players' : 'cannot-start', refusal.message);
      }
    },
  };
}
