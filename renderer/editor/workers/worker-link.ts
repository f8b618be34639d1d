import { Link, LinkLost, type LinkOptions } from './link.ts';

/** A service as its caller sees it. */
export type Remote<Service> = {
  [Name in keyof Service]: Service[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** To a worker that calls `serve`. A request's input is the list of its method's arguments. */
export class WorkerLink<Service> extends Link {
  readonly remote = new Proxy({} as Remote<Service>, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        this.ask(name, args),
  });

  constructor(worker: Worker, options?: LinkOptions) {
    super(({ onMessage, onExit }) => {
      worker.onmessage = ({ data }) => onMessage(data);
      worker.onerror = (event) => {
        event.preventDefault();
        onExit(event.message || 'its worker could not start');
      };
      return { send: (request) => worker.postMessage(request), kill: () => worker.terminate() };
    }, options);
  }
}

interface Job extends Pick<LinkOptions, 'onEvent'> {
  /** Who is at work, to begin a sentence with: "The solver". */
  name: string;
  start(): Worker;
  count?: number;
  signal?: AbortSignal;
}

/**
 * Starts workers for one piece of work, and ends them when it is done, fails or is aborted. Nothing else interrupts a
 * search, and ending them also gives all their memory back.
 */
export async function withWorkers<Service, T>(
  { name, start, count = 1, signal, onEvent }: Job,
  work: (...workers: [Remote<Service>, ...Remote<Service>[]]) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const links: WorkerLink<Service>[] = [];
  try {
    return await new Promise<T>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      const onLost = (reason: string | null): void => reject(new LinkLost(`${name} stopped: ${reason}`));
      while (links.length < count) links.push(new WorkerLink(start(), { onLost, onEvent }));
      const [first, ...others] = links.map(({ remote }) => remote);
      work(first!, ...others).then(resolve, reject);
    });
  } finally {
    for (const link of links) link.end();
  }
}
