import { type Remote, wrap } from 'comlink';
import type { SimulationWorker } from '../session/bots/simulation-worker.ts';

/** Starts workers for one piece of work, and ends them when it is done, fails or is aborted. */
export async function withCrew<T>(
  size: number,
  work: (crew: Remote<SimulationWorker>[]) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const workers = Array.from(
    { length: size },
    () =>
      new Worker(new URL('../session/bots/simulation-worker.ts', import.meta.url), { type: 'module', name: 'bots' }),
  );
  try {
    return await new Promise<T>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      for (const worker of workers) {
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(`The bots stopped: ${event.message || 'their worker could not start.'}`));
        };
      }
      work(workers.map((worker) => wrap<SimulationWorker>(worker))).then(resolve, reject);
    });
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
