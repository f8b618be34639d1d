import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { type EditedFile, editedFileSchema, type OpenWorld } from '../../shared/protocol/host.ts';
import { worldKey } from '../digest.ts';
import { causeOf, Refusal } from '../failures.ts';
import { isRunning, removeLeftovers, writeAtomically } from '../files/atomic-write.ts';

const draftSchema = z.object({
  version: z.literal(1),
  folder: z.string(),
  writtenAt: z.number(),
  files: z.array(editedFileSchema),
});
type Draft = NonNullable<OpenWorld['draft']>;

const HEARTBEAT_MS = 10_000;

/**
 * One window's unsaved work on one world: `ID.json`, and beside it `ID.owner` for as long as that window lives.
 * A window touches no draft but its own and one whose owner is gone.
 */
export class DraftKeeper {
  private readonly store: string;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(
    dataFolder: string,
    private readonly folder: string,
    private readonly id: string,
  ) {
    this.store = join(dataFolder, 'drafts', worldKey(folder));
  }

  /** This window's draft (it was reloaded), else the newest one left behind, which becomes this window's. */
  async recover(): Promise<Draft | null> {
    await removeLeftovers(this.store);
    const own = await this.read(this.id);
    if (own) return this.claim().then(() => own);
    const orphans: { id: string; draft: Draft }[] = [];
    for (const name of await readdir(this.store).catch(() => [])) {
      if (!name.endsWith('.json')) continue;
      const id = name.slice(0, -'.json'.length);
      const draft = (await this.hasOwner(id)) ? null : await this.read(id);
      if (draft) orphans.push({ id, draft });
    }
    for (const { id, draft } of orphans.sort((a, b) => b.draft.writtenAt - a.draft.writtenAt)) {
      try {
        await this.claim();
        await rename(this.path(id, 'json'), this.path(this.id, 'json'));
        await rm(this.path(id, 'owner'), { force: true });
        return draft;
      } catch {
        // Another window took it first.
      }
    }
    return null;
  }

  async keep(files: EditedFile[]): Promise<void> {
    const path = this.path(this.id, 'json');
    if (files.length === 0) return rm(path, { force: true }).catch(() => {});
    const draft: z.infer<typeof draftSchema> = { version: 1, folder: this.folder, writtenAt: Date.now(), files };
    try {
      await this.claim();
      await writeAtomically(path, JSON.stringify(draft), 0o600);
    } catch (error) {
      throw new Refusal(`Can't keep a copy of your unsaved work in ${this.store}: ${causeOf(error)}.`);
    }
  }

  /** Leaves the draft, if there is one, to the next window on this world. */
  async release(): Promise<void> {
    clearInterval(this.heartbeat);
    this.heartbeat = undefined;
    await rm(this.path(this.id, 'owner'), { force: true }).catch(() => {});
  }

  private path(id: string, ending: 'json' | 'owner'): string {
    return join(this.store, `${id}.${ending}`);
  }

  private async claim(): Promise<void> {
    const owner = this.path(this.id, 'owner');
    if (this.heartbeat && (await stat(owner).catch(() => null))) return;
    await mkdir(this.store, { recursive: true, mode: 0o700 });
    await writeFile(owner, String(process.pid));
    this.heartbeat ??= setInterval(() => utimes(owner, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  }

  /** The heartbeat tells an owner from a stranger that got the same process id after a restart. */
  private async hasOwner(id: string): Promise<boolean> {
    try {
      const owner = this.path(id, 'owner');
      const pid = Number(await readFile(owner, 'utf8'));
      return pid > 0 && isRunning(pid) && Date.now() - (await stat(owner)).mtimeMs < 3 * HEARTBEAT_MS;
    } catch {
      return false;
    }
  }

  /** A draft that this release can't read, such as a newer one's, is left where it is. */
  private async read(id: string): Promise<Draft | null> {
    try {
      const { writtenAt, files } = draftSchema.parse(JSON.parse(await readFile(this.path(id, 'json'), 'utf8')));
      return { writtenAt, files };
    } catch {
      return null;
    }
  }
}
