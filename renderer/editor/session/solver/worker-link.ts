import { type Remote, wrap } from 'comlink';
import type { SolverWorker } from './solver-worker.ts';

/** A search can't be interrupted, so each gets a worker of its own. Ending that also gives all its memory back. */
export async function withSolver<T>(
  signal: AbortSignal,
  work: (solver: Remote<SolverWorker>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module', name: 'solver' });
  try {
    return await new Promise<T>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`The solver stopped: ${event.message || 'its worker could not start.'}`));
      };
      work(wrap<SolverWorker>(worker)).then(resolve, reject);
    });
  } finally {
    worker.terminate();
  }
}
