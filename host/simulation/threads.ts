import { Worker } from 'node:worker_threads';
import type { SimulationPlan } from '../../shared/bots/plan.ts';
import { type BatchPlayer, shareOut } from '../../shared/bots/simulation/share-out.ts';
import { endingLabels, Tally } from '../../shared/bots/simulation/tally.ts';
import type { World } from '../../shared/format/world/world.ts';
import { Caller } from '../../shared/protocol/requests.ts';
import { installedPath } from '../installation.ts';

export interface ThreadData {
  world: World;
  plan: SimulationPlan;
}

/** A thread's stack is larger by default. With the main thread's, effects nest about as deep here as in `play`. */
const STACK_MB = 1.2;

function playerOn(thread: Worker): BatchPlayer {
  const caller = new Caller((request) => thread.postMessage(request));
  thread.on('message', (message) => caller.receive(message)).on('error', (error) => caller.abandon(error));
  return (first, count) => caller.ask('playBatch', [first, count]) as ReturnType<BatchPlayer>;
}

/** Plays all of a plan's runs, on a thread for each core. */
export async function simulateOnThreads(
  workerData: ThreadData,
  cores: number,
  onProgress: (tally: Tally) => void,
): Promise<Tally> {
  const { world, plan } = workerData;
  const tally = new Tally(endingLabels(world));
  const program = installedPath('dist/node/simulation-thread.js');
  const threads = Array.from(
    { length: Math.min(cores, plan.runs) },
    () => new Worker(program, { workerData, resourceLimits: { stackSizeMb: STACK_MB } }),
  );
  try {
    await shareOut(plan.runs, threads.map(playerOn), (batch) => {
      tally.add(batch);
      onProgress(tally);
    });
    return tally;
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
