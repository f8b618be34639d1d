import type { SimulationPlan } from '../../../../shared/bots/plan.ts';
import type { PlayedRun } from '../../../../shared/bots/simulation/run.ts';
import { type Batch, Simulator } from '../../../../shared/bots/simulation/simulator.ts';
import { type EndingLabel, endingLabels } from '../../../../shared/bots/simulation/tally.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { loadWorld } from '../../../../shared/load/load-world.ts';
import { installForTools } from '../../../../shared/parts.ts';
import { serve } from '../../workers/serve.ts';
import { worldToPlay } from './world-to-play.ts';

installForTools();

export class SimulationWorker {
  private simulator!: Simulator;

  prepare(files: readonly SourceFile[], plan: SimulationPlan): { endings: EndingLabel[]; rooms: string[] } {
    const world = worldToPlay(loadWorld(files), plan);
    this.simulator = new Simulator(world, plan);
    return { endings: endingLabels(world), rooms: world.rooms.map(({ id }) => id) };
  }

  playBatch(first: number, count: number): Batch {
    return this.simulator.playBatch(first, count);
  }

  inputsOf(run: number): PlayedRun['inputs'] {
    return this.simulator.play(run).inputs;
  }
}

serve(new SimulationWorker());
