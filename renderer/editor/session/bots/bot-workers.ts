import { type Remote, withWorkers } from '../../workers/worker-link.ts';
import type { SimulationWorker } from './simulation-worker.ts';

export function withBotWorkers<T>(
  count: number,
  work: (...workers: Remote<SimulationWorker>[]) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const start = (): Worker =>
    new Worker(new URL('./simulation-worker.ts', import.meta.url), { type: 'module', name: 'bots' });
  return withWorkers<SimulationWorker, T>({ name: 'The bots', start, count, signal }, work);
}
