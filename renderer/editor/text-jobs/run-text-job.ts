import { type Remote, WorkerLink } from '../workers/worker-link.ts';
import type { TextJobs } from './text-worker.ts';

export class JobTooSlow extends Error {}

/** It holds nothing of a world, and is kept only because starting one takes a moment. */
let idle: WorkerLink<TextJobs> | undefined;

function startWorker(): WorkerLink<TextJobs> {
  const worker = new Worker(new URL('./text-worker.ts', import.meta.url), { type: 'module', name: 'text' });
  const link: WorkerLink<TextJobs> = new WorkerLink(worker, {
    onLost() {
      if (idle === link) idle = undefined;
    },
  });
  return link;
}

export function prepareTextJobs(): void {
  idle ??= startWorker();
}

/** Work that might never finish, such as an author's regular expression. It gets a worker that can be ended. */
export async function runTextJob<T>(
  job: (jobs: Remote<TextJobs>) => Promise<T>,
  limitMs: number,
  signal?: AbortSignal,
): Promise<T> {
  const link = idle ?? startWorker();
  idle = undefined;
  const abort = (): void => link.end(signal?.reason);
  const timer = setTimeout(() => link.end(new JobTooSlow('It took too long, and was stopped.')), limitMs);
  signal?.addEventListener('abort', abort);
  try {
    const result = await job(link.remote);
    if (!signal?.aborted) idle ??= link;
    return result;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    if (idle !== link) link.end();
  }
}
