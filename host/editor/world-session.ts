import { randomUUID } from 'node:crypto';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type {
  AssetFile,
  DiskFile,
  EditedFile,
  HostEvent,
  OpenWorld,
  Remembered,
  SaveResult,
} from '../../shared/protocol/host.ts';
import { causeOf } from '../failures.ts';
import { removeLeftovers } from '../files/atomic-write.ts';
import { listAssets } from '../folder/assets.ts';
import { readDiskFiles } from '../folder/read-files.ts';
import { failedSave, saveFile } from '../folder/save-file.ts';
import { whileLocked } from '../folder/save-lock.ts';
import { listStrayFiles } from '../folder/stray-files.ts';
import { watchFolder } from '../folder/watch-folder.ts';
import { isFolder, isTextFolder, locate } from '../folder/world-paths.ts';
import { snapshotFolder, type WorldSnapshot, withEdits } from '../packs/world-snapshot.ts';
import { DraftKeeper } from './drafts.ts';
import { KeptReports } from './kept-reports.ts';
import { LeftOff } from './left-off.ts';

export interface SessionOptions {
  /** With no links in it, so that one world has one name. */
  folder: string;
  dataFolder: string;
  emit(event: HostEvent): void;
  /** Names the window's draft. */
  id?: string;
}

/** Many programs save by emptying a file and then writing it, so a file just emptied is given this long to fill. */
const REFILL_MS = 1000;

// One line for all windows: a save's check and its write must have no other save between them.
let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** Resolves once every save and draft asked for so far is on disk. */
export function writesFinished(): Promise<unknown> {
  return queue;
}

/** One editor window's hold on a world's folder, in Electron or in a browser. */
export class WorldSession {
  readonly folder: string;
  private readonly drafts: DraftKeeper;
  private readonly leftOff: LeftOff;
  private readonly reports: KeptReports;
  private readonly emit: (event: HostEvent) => void;
  /** The disk as this window last heard of it. */
  private known = new Map<string, DiskFile>();
  private knownAssets: AssetFile[] = [];
  private stopWatching: (() => void) | undefined;
  private toldFolderIsGone = false;
  private knownStrays: string[] = [];
  private seenGone: boolean | undefined = false;
  private closed = false;

  constructor({ folder, dataFolder, emit, id = randomUUID() }: SessionOptions) {
    this.folder = folder;
    this.emit = emit;
    this.drafts = new DraftKeeper(dataFolder, folder, id);
    this.leftOff = new LeftOff(dataFolder, folder);
    this.reports = new KeptReports(dataFolder, folder);
  }

  read(): Promise<OpenWorld> {
    return inTurn(async () => {
      // After a reload, what was last known of a folder that has gone is all that is left of it.
      const gone = this.known.size > 0 && !(await isFolder(this.folder));
      if (!gone) this.know(await readDiskFiles(this.folder));
      else this.emit({ type: 'folder', gone });
      await this.removeLeftovers();
      this.watch();
      const files = [...this.known.values()];
      const [draft, remembered] = await Promise.all([this.drafts.recover(files), this.leftOff.read()]);
      return { folder: this.folder, files, draft, remembered };
    });
  }

  /** Carries on for a window that read these files through an earlier session. */
  resume(files: DiskFile[]): Promise<void> {
    return inTurn(async () => {
      this.know(files);
      // The window may have heard either from the earlier session.
      this.seenGone = undefined;
      this.watch();
    });
  }

  save(edits: EditedFile[]): Promise<SaveResult[]> {
    return inTurn(() => whileLocked(this.folder, () => this.saveAll(edits)));
  }

  /** Where the folder is gone, the assets that it last had. */
  assets(): Promise<AssetFile[]> {
    return inTurn(async () => {
      if (await isFolder(this.folder)) this.knownAssets = await listAssets(this.folder);
      return this.knownAssets;
    });
  }

  keepDraft(edits: EditedFile[]): Promise<void> {
    return inTurn(async () => {
      await this.drafts.keep(edits);
      if (this.closed) await this.drafts.release();
    });
  }

  remember(values: Remembered): Promise<void> {
    return inTurn(() => this.leftOff.change(values));
  }

  readReports(): ReturnType<KeptReports['read']> {
    return inTurn(() => this.reports.read());
  }

  keepReport({ id, text }: { id: string; text: string | null }): Promise<null> {
    return inTurn(() => this.reports.keep(id, text).then(() => null));
  }

  /** The world with these edits laid over it. Where the folder is gone, a pack is one more way to rescue the work. */
  snapshot(edits: EditedFile[]): Promise<WorldSnapshot> {
    return inTurn(async () => {
      if (await isFolder(this.folder)) return withEdits(await snapshotFolder(this.folder), edits);
      return withEdits({ files: [], leftOut: [] }, [
        ...[...this.known.values()].filter((file) => !file.refusal),
        ...edits,
      ]);
    });
  }

  close(): Promise<void> {
    this.closed = true;
    this.stopWatching?.();
    return inTurn(() => this.drafts.release());
  }

  private know(files: DiskFile[]): void {
    this.known = new Map(files.map((file) => [file.path, file]));
  }

  private watch(): void {
    if (!this.closed) this.stopWatching ??= watchFolder(this.folder, () => void inTurn(() => this.reportChanges()));
  }

  private async saveAll(edits: EditedFile[]): Promise<SaveResult[]> {
    const obstacle = edits.length === 0 || (await isFolder(this.folder)) ? null : await this.recreateFolder(edits);
    if (obstacle) return edits.map(({ path }) => failedSave(path, obstacle));
    this.toldFolderIsGone = false;
    const results = new Map<EditedFile, SaveResult>();
    for (const edit of edits) if (edit.text !== null) results.set(edit, await this.saveOne(edit));
    // A deleted file's entries may have moved to another, so it stays until all the others are safe.
    const safe = [...results.values()].every(({ result }) => result === 'saved');
    for (const edit of edits) {
      if (edit.text !== null) continue;
      const kept = failedSave(edit.path, 'it is deleted only once the other files are saved');
      results.set(edit, safe ? await this.saveOne(edit) : kept);
    }
    return edits.map((edit) => results.get(edit)!);
  }

  private async saveOne(edit: EditedFile): Promise<SaveResult> {
    const outcome = await saveFile(this.folder, edit);
    if (outcome.result !== 'saved') return outcome;
    const { path, text, encoding } = edit;
    if (text === null || outcome.stamp === null) this.known.delete(path);
    else this.known.set(path, { path, text, encoding, stamp: outcome.stamp });
    return outcome;
  }

  /**
   * Gives what stands in the way, if anything. The first try to save edits only tells: the folder may be on an unplugged
   * disk. With no edits, a save can mean nothing else.
   */
  private async recreateFolder(edits: EditedFile[]): Promise<string | null> {
    if (!this.toldFolderIsGone && edits.some(({ path, text }) => text !== this.known.get(path)?.text)) {
      this.toldFolderIsGone = true;
      return `the folder ${this.folder} is gone. Put it back, or save again to make it anew from what is open here`;
    }
    try {
      await mkdir(this.folder, { recursive: true });
    } catch (error) {
      return `the folder ${this.folder} is gone, and can't be made anew because ${causeOf(error)}`;
    }
    this.seenGone = false;
    for (const file of [...this.known.values()]) if (!file.refusal) await this.saveOne({ ...file, stamp: null });
    return null;
  }

  private async reportChanges(hasWaited = false): Promise<void> {
    const files = await readDiskFiles(this.folder).catch(() => null);
    // A folder that is gone is not a world whose files were all deleted: the window keeps what it has.
    const gone = !files && !(await isFolder(this.folder));
    if (this.closed) return;
    if (gone !== this.seenGone) this.emit({ type: 'folder', gone });
    this.seenGone = gone;
    if (!files) return;
    const changed = files.filter((file) => this.known.get(file.path)?.stamp !== file.stamp);
    if (!hasWaited && changed.some(({ path, text, refusal }) => text === '' && !refusal && this.known.has(path))) {
      setTimeout(() => void inTurn(() => this.reportChanges(true)), REFILL_MS).unref();
      return;
    }
    const before = [...this.known.keys()];
    this.know(files);
    this.toldFolderIsGone = false;
    const removed = before.filter((path) => !this.known.has(path));
    if (changed.length + removed.length > 0) this.emit({ type: 'filesChanged', changed, removed });
    const assets = await listAssets(this.folder);
    const strays = await listStrayFiles(this.folder);
    if (JSON.stringify([assets, strays]) !== JSON.stringify([this.knownAssets, this.knownStrays]))
      this.emit({ type: 'assetsChanged' });
    [this.knownAssets, this.knownStrays] = [assets, strays];
  }

  private async removeLeftovers(): Promise<void> {
    await removeLeftovers(this.folder);
    for (const name of (await readdir(this.folder).catch(() => [])).filter(isTextFolder)) {
      if (await locate(this.folder, name).catch(() => null)) await removeLeftovers(join(this.folder, name));
    }
  }
}
