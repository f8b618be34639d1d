import { compileWorld } from '../../engine/compiler/compile.ts';
import { Machine } from '../../engine/machine/machine.ts';
import { withVariant } from '../../engine/variant.ts';
import type { World } from '../../format/world/world.ts';
import { Eyes } from '../eyes.ts';
import type { SimulationPlan } from '../plan.ts';
import { type PlayedRun, Run, type RunResult } from './run.ts';

export interface Visits {
  arrivals: number;
  /** How many runs came there at all. */
  runs: number;
}

export interface Batch {
  results: RunResult[];
  visits: Map<string, Visits>;
}

/** Plays any run of a plan, on a world that is compiled once. A run never depends on those played before it. */
export class Simulator {
  private readonly machine: Machine;
  private readonly eyes: Eyes;

  /** @param world A world with no errors, which the plan's players may play. */
  constructor(
    world: World,
    private readonly plan: SimulationPlan,
  ) {
    this.machine = new Machine(
      compileWorld(withVariant(world, { mode: plan.mode }), plan.players.length),
      plan.players,
    );
    this.eyes = new Eyes(this.machine);
  }

  play(run: number): PlayedRun {
    return new Run(this.machine, this.eyes, this.plan, run).play();
  }

  playBatch(first: number, count: number): Batch {
    const batch: Batch = { results: [], visits: new Map() };
    for (let run = first; run < first + count; run++) {
      const { result, arrivals } = this.play(run);
      batch.results.push(result);
      for (const room of new Set(arrivals)) {
        if (!batch.visits.has(room)) batch.visits.set(room, { arrivals: 0, runs: 0 });
        batch.visits.get(room)!.runs++;
      }
      for (const room of arrivals) batch.visits.get(room)!.arrivals++;
    }
    return batch;
  }
}
