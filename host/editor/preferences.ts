import { readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../files/atomic-write.ts';

// A value that is damaged falls back by itself, and keys that a later release added are kept.
const preferencesSchema = z.looseObject({
  version: z.number().catch(1),
  recent: z.array(z.string()).catch([]),
  /** Null: the welcome page. Absent: this is the first run. */
  lastWorld: z.string().nullable().optional().catch(null),
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  /** Added to the bundled dictionary, in lower case. */
  words: z.array(z.string()).catch([]),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .optional()
    .catch(undefined),
});
type Values = z.infer<typeof preferencesSchema>;

const RECENT_WORLDS = 10;

/** What is remembered between runs. None of it is worth an error, so failing to read or write it is silent. */
export class Preferences {
  values: Values;
  /** Resolves once every change so far is on disk. */
  written: Promise<void> = Promise.resolve();
  private readonly path: string;

  constructor(dataFolder: string) {
    // Not `preferences.json`: that is too like Chromium's own `Preferences`, in the same folder.
    this.path = join(dataFolder, 'worldwright.json');
    try {
      this.values = preferencesSchema.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      this.values = preferencesSchema.parse({});
    }
  }

  change(values: Partial<Values>): void {
    this.values = { ...this.values, ...values };
    this.written = this.written
      .then(() => mkdir(dirname(this.path), { recursive: true }))
      .then(() => writeAtomically(this.path, `${JSON.stringify(this.values, null, 2)}\n`))
      .catch(() => {});
  }

  noteOpened(folder: string): void {
    const recent = [folder, ...this.values.recent.filter((other) => other !== folder)].slice(0, RECENT_WORLDS);
    this.change({ recent, lastWorld: folder });
  }
}
