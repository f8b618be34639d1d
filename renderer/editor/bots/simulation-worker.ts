import { expose } from 'comlink';
import { botFault } from '../../../shared/bots/bots.ts';
import type { SimulationPlan } from '../../../shared/bots/plan.ts';
import type { PlayedRun } from '../../../shared/bots/run.ts';
import { type Batch, Simulator } from '../../../shared/bots/simulator.ts';
import { type EndingLabel, endingLabels } from '../../../shared/bots/tally.ts';
import { rosterFault } from '../../../shared/engine/roster.ts';
import { loadWorld } from '../../../shared/format/load.ts';
import { partsOf } from '../../../shared/format/parts.ts';
import type { SourceFile } from '../../../shared/format/source-file.ts';

let simulator: Simulator;

const simulation = {
  prepare(files: readonly SourceFile[], plan: SimulationPlan): { endings: EndingLabel[]; rooms: string[] } {
    const { world, playable } = loadWorld(files);
    const fault = playable
      ? (rosterFault(world, plan.players) ?? botFault(plan.bot, partsOf(world)))
      : 'The world has errors to mend first.';
    if (fault) throw new Error(fault);
    simulator = new Simulator(world, plan);
    return { endings: endingLabels(world), rooms: world.rooms.map(({ id }) => id) };
  },
  playBatch: (first: number, count: number): Batch => simulator.playBatch(first, count),
  inputsOf: (run: number): PlayedRun['inputs'] => simulator.play(run).inputs,
};
export type SimulationWorker = typeof simulation;

expose(simulation);
