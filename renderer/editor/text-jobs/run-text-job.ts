import { type Remote, wrap } from 'comlink';
import type { Errands } from './text-worker.ts';

export class ErrandTooSlow extends Error {}

let idle: { worker: Worker; errands: Remote<Errands> } | undefined;

/** Work that might never finish, such as an author's regular expression. It gets a worker that can be ended. */
export function runErrand<T>(
  errand: (errands: Remote<Errands>) => Promise<T>,
  limitMs: number,
  signal?: AbortSignal,
): Promise<T> {
  const worker =
    idle?.worker ?? new Worker(new URL('./text-worker.ts', import.meta.url), { type: 'module', name: 'errand' });
  const errands = idle?.errands ?? wrap<Errands>(worker);
  idle = undefined;
  return new Promise((resolve, reject) => {
    const stopWaiting = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    };
    const giveUp = (error: unknown): void => {
      stopWaiting();
      worker.terminate();
      reject(error);
    };
    const abort = (): void => giveUp(signal?.reason);
    const timer = setTimeout(() => giveUp(new ErrandTooSlow('It took too long, and was stopped.')), limitMs);
    signal?.addEventListener('abort', abort);
    worker.onerror = (event) => {
      event.preventDefault();
      giveUp(new Error(event.message || 'Its worker could not start.'));
    };
    errand(errands).then((result) => {
      stopWaiting();
      if (idle || signal?.aborted) worker.terminate();
      else idle = { worker, errands };
      resolve(result);
    }, giveUp);
  });
}
