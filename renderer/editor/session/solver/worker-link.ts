import { type Remote, withWorkers } from '../../workers/worker-link.ts';
import type { Progress, SolverWorker } from './solver-worker.ts';

export function startSolverWorker(): Worker {
  return new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module', name: 'solver' });
}

export function withSolver<T>(
  signal: AbortSignal,
  work: (solver: Remote<SolverWorker>) => Promise<T>,
  onProgress?: (progress: Progress) => void,
): Promise<T> {
  return withWorkers<SolverWorker, T>(
    { name: 'The solver', start: startSolverWorker, signal, onEvent: onProgress },
    work,
  );
}
