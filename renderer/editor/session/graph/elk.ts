import Elk, { type ELK } from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { RunElk } from '../../../../shared/graph/layout/layered.ts';

const PATIENCE_MS = 15_000;

let started: { elk: ELK; worker: Worker } | undefined;

/** In characters. A world much larger is laid out without elk, which would only slow its reading. */
const LIKELY_FOR_ELK = 300_000;

/** Loading elk takes longer than most layouts, so it is begun while the world is still being read. */
export function prepareElk(files: readonly { text: string }[]): void {
  if (files.reduce((sum, { text }) => sum + text.length, 0) < LIKELY_FOR_ELK) startElk();
}

function startElk(): { elk: ELK; worker: Worker } {
  if (!started) {
    const worker = new Worker(workerUrl);
    started = { worker, elk: new Elk({ workerFactory: () => worker, algorithms: ['layered'] }) };
  }
  return started;
}

/** Rejects if the worker fails or hangs, and the logic is then put in plain columns. */
export const runElk: RunElk = (logic) =>
  new Promise((resolve, reject) => {
    const { elk, worker } = startElk();
    const giveUp = (): void => {
      worker.terminate();
      if (started?.worker === worker) started = undefined;
      reject(new Error('The layout worker did not answer.'));
    };
    const timer = setTimeout(giveUp, PATIENCE_MS);
    worker.onerror = giveUp;
    elk
      .layout(logic)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
