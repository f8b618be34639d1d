import { defaultRoster } from '../../../../shared/engine/roster.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { type LoadedWorld, loadWorld } from '../../../../shared/load/load-world.ts';
import { installForTools } from '../../../../shared/parts.ts';
import type { Script, Setup } from '../../../../shared/playtest/recording/protocol.ts';
import { findWay, type WayOptions } from '../../../../shared/solver/find-way.ts';
import type { Solution, SolveOptions, Way } from '../../../../shared/solver/model/solution.ts';
import { Lookout } from '../../../../shared/solver/outlook/lookout.ts';
import type { Inquiry, Prospects, Survey } from '../../../../shared/solver/outlook/prospects.ts';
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
  private lookout: { setup: string; of: Lookout } | undefined;

  /** Gives the world's default roster. */
  read(files: readonly SourceFile[]): string[] {
    this.loaded = loadWorld(files, this.loaded);
    this.lookout = undefined;
    if (!this.loaded.playable) throw new Error('The world has errors to mend first.');
    return defaultRoster(this.loaded.world);
  }

  solve(options: SolveOptions): Solution {
    const onProgress = (solution: Solution, share: number): void => announce({ solution, share } satisfies Progress);
    return solveWorld(this.loaded, { ...options, onProgress });
  }

  findWay(options: WayOptions): Way {
    return findWay(this.loaded, options);
  }

  survey({ inputs, ...setup }: Script): Survey {
    return this.lookoutFor(setup).survey(inputs);
  }

  inquire({ inputs, ...setup }: Script, inquiry: Inquiry): Prospects {
    return this.lookoutFor(setup).answer(inputs, inquiry);
  }

  private lookoutFor(setup: Setup): Lookout {
    const key = JSON.stringify(setup);
    if (this.lookout?.setup !== key) this.lookout = { setup: key, of: new Lookout(this.loaded, setup) };
    return this.lookout.of;
  }
}

serve(new SolverWorker());
