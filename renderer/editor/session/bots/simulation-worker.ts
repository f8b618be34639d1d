import { botFault } from '../../../../shared/bots/bots.ts';
import type { Walker } from '../../../../shared/bots/crowd.ts';
import { Crowd } from '../../../../shared/bots/crowd.ts';
import type { SimulationPlan } from '../../../../shared/bots/plan.ts';
import type { PlayedRun } from '../../../../shared/bots/run.ts';
import type { Batch } from '../../../../shared/bots/simulator.ts';
import { Simulator } from '../../../../shared/bots/simulator.ts';
import type { EndingLabel } from '../../../../shared/bots/tally.ts';
import { endingLabels } from '../../../../shared/bots/tally.ts';
import { variantFault, withVariant } from '../../../../shared/cards/variant.ts';
import type { Balance, Bout } from '../../../../shared/combat/balance/arena.ts';
import { Arena, balanceOf } from '../../../../shared/combat/balance/arena.ts';
import type { Choices, Trial, Wishes } from '../../../../shared/combat/balance/trial.ts';
import { choicesIn, trialFor } from '../../../../shared/combat/balance/trial.ts';
import { rosterFault } from '../../../../shared/engine/roster.ts';
import { partsOf } from '../../../../shared/format/parts.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { World } from '../../../../shared/format/world.ts';
import { loadWorld } from '../../../../shared/load/load-world.ts';
import { serve } from '../../workers/serve.ts';

/** So short that a change of mind is heard at once. */
const FIGHTING_MS = 40;

let loaded: ReturnType<typeof loadWorld>;
let simulator: Simulator;
let crowd: Crowd;
let arena: Arena;
let bouts: Bout[];

/** @param files Null for those of the last call. */
function worldOf(files: readonly SourceFile[] | null, plan?: SimulationPlan): World {
  if (files) loaded = loadWorld(files);
  const { world, playable } = loaded;
  if (!playable) throw new Error('The world has errors to mend first.');
  const variant = { mode: plan?.mode };
  const fault =
    plan &&
    (variantFault(world, variant)?.message ??
      rosterFault(withVariant(world, variant), plan.players) ??
      botFault(plan.bot, partsOf(world)));
  if (fault) throw new Error(fault);
  return world;
}

const simulation = {
  prepare(files: readonly SourceFile[], plan: SimulationPlan): { endings: EndingLabel[]; rooms: string[] } {
    const world = worldOf(files, plan);
    simulator = new Simulator(world, plan);
    return { endings: endingLabels(world), rooms: world.rooms.map(({ id }) => id) };
  },
  playBatch: (first: number, count: number): Batch => simulator.playBatch(first, count),
  inputsOf: (run: number): PlayedRun['inputs'] => simulator.play(run).inputs,

  gatherCrowd(files: readonly SourceFile[], plan: SimulationPlan): void {
    crowd = new Crowd(worldOf(files, plan), plan);
    const { loop } = crowd.soFar(0).result;
    if (loop && crowd.isOver) throw new Error(loop.message);
  },
  stepCrowd(steps: number): { walkers: Walker[]; steps: number; over: boolean } {
    for (let left = steps; left > 0 && !crowd.isOver; left--) crowd.step();
    return { walkers: crowd.walkers, steps: crowd.steps, over: crowd.isOver };
  },
  inputsInCrowd: (run: number): PlayedRun['inputs'] => crowd.soFar(run).inputs,

  setTrial(files: readonly SourceFile[] | null, wishes: Wishes): { trial: Trial; choices: Choices } | null {
    const world = worldOf(files);
    const trial = trialFor(world, wishes);
    if (!trial) return null;
    [arena, bouts] = [new Arena(world, trial), []];
    return { trial, choices: choicesIn(world, trial.encounter) };
  },
  /** Fights for a moment, and gives the sum of all fights of this trial. Fight n has the seed n. */
  fightOn(most: number): Balance {
    const until = performance.now() + FIGHTING_MS;
    do bouts.push(arena.fight(bouts.length + 1));
    while (bouts.length < most && performance.now() < until);
    return balanceOf(bouts);
  },
};
export type SimulationWorker = typeof simulation;

serve(simulation);
