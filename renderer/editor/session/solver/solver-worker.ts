import { defaultRoster } from '../../../../shared/engine/roster.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { type LoadedWorld, loadWorld } from '../../../../shared/load/load-world.ts';
import { installForTools } from '../../../../shared/parts.ts';
import { findWay, type WayOptions } from '../../../../shared/solver/find-way.ts';
import type { SearchLimits, Solution, Way } from '../../../../shared/solver/model/solution.ts';
import { solveWorld } from '../../../../shared/solver/solve.ts';
import { announce, serve } from '../../workers/serve.ts';

installForTools();

/** What is proved so far, and how much of the time is used. */
export interface Progress {
  solution: Solution;
  share: number;
}

export class SolverWorker {
  private loaded!: LoadedWorld;

  /** Gives the world's default roster. */
  read(files: readonly SourceFile[]): string[] {
    this.loaded = loadWorld(files);
    if (!this.loaded.playable) throw new Error('The world has errors to mend first.');
    return defaultRoster(this.loaded.world);
  }

  solve(players: string[], limits: SearchLimits): Solution {
    const onProgress = (solution: Solution, share: number): void => announce({ solution, share } satisfies Progress);
    return solveWorld(this.loaded, { players, ...limits, onProgress });
  }

  findWay(options: WayOptions): Way {
    return findWay(this.loaded, options);
  }
}

serve(new SolverWorker());
