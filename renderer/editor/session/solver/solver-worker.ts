import { expose } from 'comlink';
import { defaultRoster } from '../../../../shared/engine/roster.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { type LoadedWorld, loadWorld } from '../../../../shared/load/load-world.ts';
import { findWay, type Way, type WayOptions } from '../../../../shared/solver/find-way.ts';
import type { SearchLimits, Solution } from '../../../../shared/solver/solution.ts';
import { solveWorld } from '../../../../shared/solver/solve.ts';

let loaded: LoadedWorld;

const solver = {
  /** Gives the world's default roster. */
  read(files: readonly SourceFile[]): string[] {
    loaded = loadWorld(files);
    if (!loaded.playable) throw new Error('The world has errors to mend first.');
    return defaultRoster(loaded.world);
  },
  solve: (players: string[], limits: SearchLimits, onProgress: (sofar: Solution, share: number) => void): Solution =>
    solveWorld(loaded, { players, ...limits, onProgress }),
  findWay: (options: WayOptions): Way => findWay(loaded, options),
};
export type SolverWorker = typeof solver;

expose(solver);
