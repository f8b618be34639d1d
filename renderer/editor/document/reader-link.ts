import { type Remote, wrap } from 'comlink';
import type { WorldReader } from './reader/world-reader.ts';

/** Far more than the largest world allowed needs between two answers. */
const SILENCE_MS = 90_000;

export class ReaderLost extends Error {}

/** One worker. When it dies or hangs, every call that waits for it rejects with `ReaderLost`. */
export class ReaderLink {
  private readonly worker = new Worker(new URL('./reader/world-worker.ts', import.meta.url), {
    type: 'module',
    name: 'world',
  });
  private readonly reader = wrap<WorldReader>(this.worker);
  private readonly waiting = new Set<(error: Error) => void>();
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private loss: ReaderLost | undefined;

  constructor(private readonly onLost: (reason: string) => void) {
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.lose(event.message || 'it could not start');
    });
  }

  call<T>(request: (reader: Remote<WorldReader>) => Promise<T>): Promise<T> {
    if (this.loss) return Promise.reject(this.loss);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      if (this.waiting.size === 1) this.watch();
      request(this.reader)
        .then(resolve, reject)
        .finally(() => {
          this.waiting.delete(reject);
          this.watch();
        });
    });
  }

  lose(reason: string): void {
    if (this.loss) return;
    this.loss = new ReaderLost(reason);
    this.worker.terminate();
    clearTimeout(this.watchdog);
    this.onLost(reason);
    for (const reject of this.waiting) reject(this.loss);
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.waiting.size > 0) this.watchdog = setTimeout(() => this.lose('it stopped answering'), SILENCE_MS);
  }
}
