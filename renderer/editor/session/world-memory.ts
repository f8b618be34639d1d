import type { z } from 'zod';
import type { Host, Remembered } from '../../../shared/protocol/host.ts';

const PAUSE_MS = 400;

export interface Kept<Value> {
  /** What is stored is checked against this, and dropped if it doesn't fit. A new shape takes a new name. */
  schema: z.ZodType<Value>;
  /** Calls back whenever the value may have changed. That is cheap, even for each frame of a pan. */
  follow(changed: () => void): unknown;
  /** As plain JSON. Undefined leaves what is stored. */
  read(): Value | undefined;
  /** Only if a value was stored. The world may have changed since, and has not been loaded yet. */
  restore(value: Value): void;
}

/** What comes back when this world is opened again. The host keeps it, outside the world's folder. */
export class WorldMemory {
  private stored: Remembered | undefined;
  private readonly waiting: (() => void)[] = [];
  private readonly changed = new Map<string, () => unknown>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: Pick<Host, 'remember'>) {}

  open(stored: Remembered): void {
    this.stored = { ...stored };
    for (const start of this.waiting.splice(0)) start();
  }

  /** Restores a value once the world is open, and stores it from then on. */
  keep<Value>(name: string, { schema, follow, read, restore }: Kept<Value>): void {
    const start = (): void => {
      const stored = this.stored![name];
      const found = stored === undefined ? undefined : schema.safeParse(stored);
      if (found?.success) restore(found.data);
      follow(() => {
        this.changed.set(name, read);
        this.timer ??= setTimeout(() => void this.flush(), PAUSE_MS);
      });
    };
    if (this.stored) start();
    else this.waiting.push(start);
  }

  /** Sends what has changed. What can't be sent now goes with the next change. */
  async flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const readers = [...this.changed];
    this.changed.clear();
    const news = readers
      .map(([name, read]) => [name, read()] as const)
      .filter(([name, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(this.stored![name]));
    if (news.length === 0) return;
    const values = Object.fromEntries(news);
    Object.assign(this.stored!, values);
    await this.host.remember(values).catch(() => {
      for (const [name, read] of readers) {
        delete this.stored![name];
        this.changed.set(name, read);
      }
    });
  }
}
