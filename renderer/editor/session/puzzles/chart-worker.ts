import { Charts, type Findings } from '../../../../shared/chart/charts.ts';
import type { Chart, ChartGoal } from '../../../../shared/chart/model/chart.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { type LoadedWorld, loadWorld } from '../../../../shared/load/load-world.ts';
import { installForTools } from '../../../../shared/parts.ts';
import type { Script } from '../../../../shared/playtest/recording/protocol.ts';
import type { Goal } from '../../../../shared/solver/model/goals.ts';
import { serve } from '../../workers/serve.ts';

installForTools();

export class ChartWorker {
  private loaded: LoadedWorld | undefined;
  private charts!: Charts;

  read(files: readonly SourceFile[], players: string[] | null): Goal[] {
    this.loaded = loadWorld(files, this.loaded);
    if (!this.loaded.playable) throw new Error('The world has errors to mend first.');
    this.charts = new Charts(this.loaded, players ?? undefined);
    return this.charts.endings;
  }

  /** Where the goal that is wanted has gone, or none is, it takes the likeliest. */
  chart(wanted: ChartGoal | null, findings: Findings | undefined): { goal: ChartGoal; chart: Chart } {
    const goal = wanted && this.charts.has(wanted) ? wanted : this.charts.likeliestGoal;
    return { goal, chart: this.charts.chartOf(goal, findings) };
  }

  done(goal: ChartGoal, script: Script): string[] {
    return [...this.charts.doneBy(goal, script).keys()];
  }
}

serve(new ChartWorker());
