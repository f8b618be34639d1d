import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { parseJson } from '../../shared/common/plain-data.ts';
import { type Remembered, rememberedSchema } from '../../shared/protocol/host.ts';
import { worldKey } from '../digest.ts';
import { removeLeftovers, writeAtomically } from '../files/atomic-write.ts';

const VERSION = 1;

const recordSchema = z.object({ version: z.literal(VERSION), values: rememberedSchema });
const newerSchema = z.object({ version: z.number().gt(VERSION) });

/** Where the author left off in one world. None of it is worth an error, so failing to read or write it is silent. */
export class LeftOff {
  private readonly path: string;

  constructor(
    dataFolder: string,
    private readonly folder: string,
  ) {
    this.path = join(dataFolder, 'left-off', `${worldKey(folder)}.json`);
  }

  async read(): Promise<Remembered> {
    await removeLeftovers(dirname(this.path));
    return recordSchema.safeParse(await this.stored()).data?.values ?? {};
  }

  /** Reads the record afresh, as another window may have written it. A newer release's is left as it is. */
  async change(changed: Remembered): Promise<void> {
    const stored = await this.stored();
    if (newerSchema.safeParse(stored).success) return;
    const values = { ...recordSchema.safeParse(stored).data?.values, ...changed };
    await mkdir(dirname(this.path), { recursive: true, mode: 0o700 })
      .then(() => writeAtomically(this.path, JSON.stringify({ version: VERSION, folder: this.folder, values }), 0o600))
      .catch(() => {});
  }

  private stored(): Promise<unknown> {
    return readFile(this.path, 'utf8').then(parseJson, () => undefined);
  }
}
