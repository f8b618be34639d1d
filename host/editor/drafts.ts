import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { type DiskFile, type EditedFile, editedFileSchema, type OpenWorld } from '../../shared/protocol/host.ts';
import { worldKey } from '../digest.ts';
import { causeOf, Refusal } from '../failures.ts';
import { isRunning, removeLeftovers, writeAtomically } from '../files/atomic-write.ts';
import { isFolder } from '../folder/world-paths.ts';

const draftSchema = z.object({
  version: z.literal(1),
  folder: z.string(),
  /** Stays the same when the folder is renamed. */
  folderId: z.string().optional(),
  writtenAt: z.number(),
  files: z.array(editedFileSchema),
});
type Stored = z.infer<typeof draftSchema>;
type Draft = NonNullable<OpenWorld['draft']>;

const HEARTBEAT_MS = 10_000;

async function folderIdOf(folder: string): Promise<string | undefined> {
  const facts = await stat(folder, { bigint: true }).catch(() => null);
  return facts ? `${facts.ino}:${facts.birthtimeNs}` : undefined;
}

/** The heartbeat tells an owner from a stranger that got the same process id after a restart. */
async function hasOwner(stem: string): Promise<boolean> {
  try {
    const pid = Number(await readFile(`${stem}.owner`, 'utf8'));
    return pid > 0 && isRunning(pid) && Date.now() - (await stat(`${stem}.owner`)).mtimeMs < 3 * HEARTBEAT_MS;
  } catch {
    return false;
  }
}

/** A draft that this release can't read, such as a newer one's, is left where it is. */
async function readDraft(stem: string): Promise<Stored | null> {
  try {
    return draftSchema.parse(JSON.parse(await readFile(`${stem}.json`, 'utf8')));
  } catch {
    return null;
  }
}

/** The drafts in a store whose windows are gone. A stem is the path without its ending. */
async function orphansIn(store: string): Promise<{ stem: string; draft: Stored }[]> {
  const orphans = [];
  for (const name of await readdir(store).catch(() => [])) {
    if (!name.endsWith('.json')) continue;
    const stem = join(store, name.slice(0, -'.json'.length));
    const draft = (await hasOwner(stem)) ? null : await readDraft(stem);
    if (draft) orphans.push({ stem, draft });
  }
  return orphans;
}

/**
 * One window's unsaved work on one world: `ID.json`, and beside it `ID.owner` for as long as that window lives.
 * A window touches no draft but its own and one whose owner is gone.
 */
export class DraftKeeper {
  private readonly store: string;
  private readonly stem: string;
  private folderId: string | undefined;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(
    dataFolder: string,
    private readonly folder: string,
    id: string,
  ) {
    this.store = join(dataFolder, 'drafts', worldKey(folder));
    this.stem = join(this.store, id);
  }

  /** This window's draft (it was reloaded), else the newest one left behind, which becomes this window's. */
  async recover(onDisk: readonly DiskFile[]): Promise<Draft | null> {
    await removeLeftovers(this.store);
    this.folderId = (await folderIdOf(this.folder)) ?? this.folderId;
    const own = await readDraft(this.stem);
    if (own) return this.claim().then(() => this.offer(own));
    const orphans = [...(await orphansIn(this.store)), ...(await this.orphansUnderOtherNames(onDisk))];
    for (const { stem, draft } of orphans.sort((a, b) => b.draft.writtenAt - a.draft.writtenAt)) {
      try {
        await this.claim();
        await rename(`${stem}.json`, `${this.stem}.json`);
        await rm(`${stem}.owner`, { force: true });
        return this.offer(draft);
      } catch {
        // Another window took it first.
      }
    }
    return null;
  }

  async keep(files: EditedFile[]): Promise<void> {
    const path = `${this.stem}.json`;
    if (files.length === 0) return rm(path, { force: true }).catch(() => {});
    this.folderId ??= await folderIdOf(this.folder);
    const { folder, folderId } = this;
    const draft: Stored = { version: 1, folder, folderId, writtenAt: Date.now(), files };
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
    await rm(`${this.stem}.owner`, { force: true }).catch(() => {});
  }

  private offer({ writtenAt, files, folder }: Stored): Draft {
    return { writtenAt, files, ...(folder !== this.folder && { formerFolder: folder }) };
  }

  /** Drafts of a folder that is gone, where this is that folder, or holds the very files that were edited. */
  private async orphansUnderOtherNames(onDisk: readonly DiskFile[]): ReturnType<typeof orphansIn> {
    const stamps = new Map(onDisk.map(({ path, stamp }) => [path, stamp]));
    const fits = ({ folderId, files }: Stored): boolean =>
      (folderId !== undefined && folderId === this.folderId) ||
      (files.some(({ stamp }) => stamp) && files.every(({ path, stamp }) => stamp === (stamps.get(path) ?? null)));
    const found = [];
    for (const name of await readdir(dirname(this.store)).catch(() => [])) {
      const store = join(dirname(this.store), name);
      for (const orphan of store === this.store ? [] : await orphansIn(store))
        if (fits(orphan.draft) && !(await isFolder(orphan.draft.folder))) found.push(orphan);
    }
    return found;
  }

  private async claim(): Promise<void> {
    const owner = `${this.stem}.owner`;
    if (this.heartbeat && (await stat(owner).catch(() => null))) return;
    await mkdir(this.store, { recursive: true, mode: 0o700 });
    await writeFile(owner, String(process.pid));
    this.heartbeat ??= setInterval(() => utimes(owner, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  }
}
