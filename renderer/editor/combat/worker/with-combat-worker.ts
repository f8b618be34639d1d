import { type Remote, withWorkers } from '../../workers/worker-link.ts';
import type { CombatWorker } from './combat-worker.ts';

export function withCombatWorker<T>(
  work: (worker: Remote<CombatWorker>) => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  const start = (): Worker =>
    new Worker(new URL('./combat-worker.ts', import.meta.url), { type: 'module', name: 'combat' });
  return withWorkers<CombatWorker, T>({ name: 'The bots', start, signal }, work);
}
