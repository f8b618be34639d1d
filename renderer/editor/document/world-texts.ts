import type { FileChange, Rename } from '../../../shared/edits/edit.ts';
import { applySplices } from '../../../shared/edits/splices.ts';
import { compareReadingOrder } from '../../../shared/format/file-names.ts';
import type { SourceFile } from '../../../shared/format/source-file.ts';
import type { DiskFile, EditedFile, SaveResult } from '../../../shared/protocol/host.ts';
import { History, type StepOptions, type Texts, type Travelled } from './history.ts';
import { reversalOf, splicesBetween } from './splices.ts';

export interface OpenFile extends SourceFile {
  unsaved: boolean;
}

/** A file with unsaved edits that also changed on disk. A null text: the file is deleted there. */
export interface Conflict {
  path: string;
  mine: string | null;
  disk: DiskFile | null;
  /** What both started from. Undefined where that is not known, as for a draft of an older release. */
  base: string | undefined;
}

export interface TextsState {
  revision: number;
  /** In reading order. */
  files: ReadonlyMap<string, OpenFile>;
  /** Also the files that are deleted here and not yet on disk. */
  unsavedPaths: readonly string[];
  folderGone: boolean;
  conflicts: readonly Conflict[];
  undoLabel: string | null;
  redoLabel: string | null;
}

/** Hears of every change. `reread` names files whose encoding or refusal may have changed too. */
export type TextsListener = (changes: FileChange[], origin: string, reread: string[]) => void;

/** The version on disk that the text here was made from. */
interface Base {
  text: string | undefined;
  stamp: string | null;
}

/** A world's texts, their history, and how each stands to the disk. */
export class WorldTexts {
  private revision = 0;
  private folderGone = false;
  private files = new Map<string, OpenFile>();
  private readonly bases = new Map<string, Base>();
  /** The disk's newer version of a file that has unsaved edits. */
  private readonly newer = new Map<string, DiskFile | null>();
  private readonly forms = new Map<string, Pick<SourceFile, 'encoding' | 'refusal'>>();
  private readonly history = new History();

  constructor(
    onDisk: readonly DiskFile[],
    private readonly listener: TextsListener,
    private readonly now: () => number = Date.now,
    private readonly beforeRename: (rename: Rename) => void = () => {},
  ) {
    for (const file of onDisk.toSorted((a, b) => compareReadingOrder(a.path, b.path))) {
      this.rebase(file.path, file);
      this.put(file.path, file.text);
    }
  }

  get state(): TextsState {
    const { revision, files, history } = this;
    const conflicts = [...this.newer].map(([path, disk]) => {
      const base = this.bases.get(path);
      return { path, disk, mine: this.textOf(path), base: base ? base.text : '' };
    });
    return {
      revision,
      files,
      unsavedPaths: this.pathsToSave(),
      folderGone: this.folderGone,
      conflicts,
      undoLabel: history.undoLabel,
      redoLabel: history.redoLabel,
    };
  }

  /** One undo step. Gives why not, if it touches a file that could not be read; then nothing is changed. */
  change(wanted: FileChange[], options: StepOptions): string | undefined {
    const changes = wanted.filter((change) => this.makesADifference(change));
    const refused = changes.map(({ path }) => this.files.get(path)).find((file) => file?.refusal);
    if (refused) return `${refused.path} can't be changed here. ${refused.refusal!.message}`;
    if (changes.length > 0) this.commit(changes, options);
    return undefined;
  }

  travel(direction: 'undo' | 'redo'): Travelled | undefined {
    const travelled = this.history.travel(direction, {
      textOf: (path) => this.textOf(path),
      changesTo: (texts) => this.changesTo(texts),
      announce: (renames) => renames.forEach(this.beforeRename),
      apply: (changes) => {
        const reversal = this.apply(changes);
        this.listener(changes, direction, []);
        return reversal;
      },
    });
    if (travelled) this.settleConflicts();
    return travelled;
  }

  /** What a save, a draft and an export need. */
  edits(paths = this.unsavedPaths()): EditedFile[] {
    return paths.map((path) => ({
      path,
      text: this.textOf(path),
      encoding: this.forms.get(path)?.encoding ?? 'utf-8',
      stamp: this.bases.get(path)?.stamp ?? null,
    }));
  }

  /** The edits, each with the text that it was made from, so that it can still be merged after a crash. */
  draft(): EditedFile[] {
    return this.edits().map((edit) => ({ ...edit, base: this.bases.get(edit.path)?.text }));
  }

  /** While the folder is gone, every file counts as unsaved: this window has the only copy. */
  setFolderGone(gone: boolean): void {
    if (gone === this.folderGone) return;
    this.folderGone = gone;
    this.refresh([]);
  }

  /** The edits as they are now, for a save that is starting. Undo will be able to stop at this text. */
  startSave(unchanged: readonly string[] = []): EditedFile[] {
    this.history.seal();
    return this.edits([...new Set([...this.pathsToSave(), ...unchanged])]);
  }

  /** The author may have typed on since `sent` was taken. */
  finishSave(sent: readonly EditedFile[], results: readonly SaveResult[]): void {
    const reread: string[] = [];
    for (const outcome of results) {
      if (outcome.result !== 'saved') continue;
      const { path, text, encoding } = sent.find((edit) => edit.path === outcome.path)!;
      if (encoding === 'windows-1252') reread.push(path);
      const saved = encoding === 'windows-1252' ? 'utf-8' : encoding;
      this.rebase(path, text === null ? null : { path, text, encoding: saved, stamp: outcome.stamp! });
    }
    this.refresh(reread);
    this.diskChanged(
      new Map(results.flatMap((outcome) => (outcome.result === 'conflict' ? [[outcome.path, outcome.disk]] : []))),
    );
  }

  /**
   * A file with no unsaved edits follows the disk. Any other is left as it is, in conflict.
   * Gives the texts that those which followed had before.
   */
  diskChanged(versions: ReadonlyMap<string, DiskFile | null>): Texts {
    const followed = new Map<string, DiskFile | null>();
    for (const [path, disk] of versions) {
      const base = this.bases.get(path);
      const agrees = !disk?.refusal && (disk?.text ?? null) === this.textOf(path);
      if (agrees || !this.isUnsaved(path)) followed.set(path, disk);
      else if ((disk?.stamp ?? null) === (base?.stamp ?? null)) this.rebase(path, disk);
      else this.newer.set(path, disk);
    }
    const changes = this.changesTo(this.follow(followed));
    const before: Texts = new Map(changes.map(({ path }) => [path, this.textOf(path)]));
    if (changes.length > 0) {
      this.history.noteOutsideChange(before);
      this.apply(changes);
      this.listener(changes, 'disk', []);
    }
    this.refresh([...followed.keys()]);
    return before;
  }

  /** Puts files back as they were before another program changed them, as a step of the author's own. */
  bringBack(before: Texts): void {
    const readable = [...before].filter(([path]) => !this.files.get(path)?.refusal);
    this.replace(new Map(readable), 'Bring back the earlier version', 'disk');
  }

  /** Ends a conflict with this text, which the next save writes. Undo leads to the disk's version, then to the author's. */
  resolve(path: string, text: string | null, label: string): void {
    const disk = this.newer.get(path);
    if (disk === undefined || disk?.refusal) return;
    this.replace(this.follow(new Map([[path, disk]])), "Use the disk's version", 'disk');
    this.replace(new Map([[path, text]]), label, 'disk');
  }

  /** Lays an earlier run's unsaved work over the files, as one step. Where the disk has moved on since, that is a conflict. */
  restore(draft: readonly EditedFile[]): void {
    for (const { path, text, encoding, stamp, base } of draft) {
      const disk = this.onDisk(path);
      if (!disk) this.forms.set(path, { encoding });
      if ((disk?.stamp ?? null) === stamp || (!disk?.refusal && (disk?.text ?? null) === text)) continue;
      this.newer.set(path, disk);
      this.bases.set(path, { text: stamp === null ? '' : base, stamp });
      if (disk?.refusal) this.forms.set(path, { encoding });
    }
    this.replace(new Map(draft.map(({ path, text }) => [path, text])), 'Restore unsaved work', 'draft');
  }

  /** Whether a draft holds anything that the files don't. */
  differsFrom(draft: readonly EditedFile[]): boolean {
    return draft.some(({ path, text }) => text !== this.textOf(path));
  }

  /** Back to what is on disk, as one step. */
  revert(): void {
    const paths = this.unsavedPaths();
    const texts = this.follow(new Map(paths.map((path) => [path, this.onDisk(path)])));
    this.replace(texts, 'Discard unsaved changes', 'disk', paths);
  }

  private onDisk(path: string): DiskFile | null {
    if (this.newer.has(path)) return this.newer.get(path)!;
    const base = this.bases.get(path);
    return base ? { path, ...this.forms.get(path)!, text: base.text!, stamp: base.stamp! } : null;
  }

  /** Takes these as the versions on disk, and gives the texts that the files must still be changed to. */
  private follow(versions: ReadonlyMap<string, DiskFile | null>): Texts {
    const texts: Texts = new Map();
    for (const [path, disk] of versions) {
      const unreadable = disk?.refusal ?? this.files.get(path)?.refusal;
      this.rebase(path, disk);
      if (!unreadable) {
        texts.set(path, disk?.text ?? null);
        continue;
      }
      // The empty text of a refused file is not a version that undo may return to.
      this.history.forget(path);
      const changes = this.changesTo(new Map([[path, disk?.text ?? null]]));
      this.apply(changes);
      this.listener(changes, 'disk', [path]);
    }
    return texts;
  }

  private replace(
    texts: ReadonlyMap<string, string | null>,
    label: string,
    origin: string,
    reread = [...texts.keys()],
  ): void {
    const changes = this.changesTo(texts);
    if (changes.length > 0) this.commit(changes, { label, origin });
    this.refresh(reread);
  }

  private changesTo(texts: ReadonlyMap<string, string | null>): FileChange[] {
    return [...texts]
      .map(
        ([path, text]): FileChange =>
          text === null ? { path, deleted: true } : { path, splices: splicesBetween(this.textOf(path) ?? '', text) },
      )
      .filter((change) => this.makesADifference(change));
  }

  private commit(changes: FileChange[], options: StepOptions): void {
    options.renames?.forEach(this.beforeRename);
    this.history.record(changes, this.apply(changes), options, this.now());
    this.listener(changes, options.origin, []);
  }

  /** After undo, a conflict is over if the text is now the disk's. One whose edits were all undone waits for the author's choice. */
  private settleConflicts(): void {
    for (const [path, disk] of this.newer) {
      if (!disk?.refusal && (disk?.text ?? null) === this.textOf(path)) this.rebase(path, disk);
    }
    this.refresh([]);
  }

  private makesADifference(change: FileChange): boolean {
    const text = this.textOf(change.path);
    if ('deleted' in change) return text !== null;
    return (
      text === null ||
      change.splices.some(
        ({ start, end, text: added }) => end - start !== added.length || !text.startsWith(added, start),
      )
    );
  }

  private apply(changes: FileChange[]): FileChange[] {
    // All is worked out first, so that a bad splice changes nothing.
    const texts = new Map<string, string | null>();
    const reversal = changes.map((change): FileChange => {
      const { path } = change;
      const before = texts.has(path) ? texts.get(path)! : this.textOf(path);
      texts.set(path, 'deleted' in change ? null : applySplices(before ?? '', change.splices));
      if (before === null) return { path, deleted: true };
      return {
        path,
        splices: 'deleted' in change ? [{ start: 0, end: 0, text: before }] : reversalOf(before, change.splices),
      };
    });
    const added = [...texts.keys()].some((path) => !this.files.has(path));
    this.files = new Map(this.files);
    for (const [path, text] of texts) this.put(path, text);
    if (added) this.files = new Map([...this.files].sort(([a], [b]) => compareReadingOrder(a, b)));
    this.revision++;
    return reversal.reverse();
  }

  /** Brings each file's unsaved mark, encoding and refusal up to date. */
  private refresh(reread: string[]): void {
    const stale = [...this.files.values()].filter(
      ({ path, unsaved }) => reread.includes(path) || unsaved !== this.isUnsaved(path),
    );
    if (stale.length > 0) this.files = new Map(this.files);
    for (const { path, text } of stale) this.put(path, text);
    if (reread.length > 0) this.revision++;
    this.listener([], 'disk', reread);
  }

  private put(path: string, text: string | null): void {
    if (text === null) return void this.files.delete(path);
    const unsaved = this.newer.has(path) || text !== this.bases.get(path)?.text;
    this.files.set(path, { path, text, encoding: 'utf-8', ...this.forms.get(path), unsaved });
  }

  private rebase(path: string, disk: DiskFile | null): void {
    this.newer.delete(path);
    if (disk) this.bases.set(path, { text: disk.text, stamp: disk.stamp });
    else this.bases.delete(path);
    const encoding = disk?.encoding ?? this.forms.get(path)?.encoding ?? 'utf-8';
    this.forms.set(path, disk?.refusal ? { encoding, refusal: disk.refusal } : { encoding });
  }

  private textOf(path: string): string | null {
    return this.files.get(path)?.text ?? null;
  }

  private isUnsaved(path: string): boolean {
    return this.newer.has(path) || this.files.get(path)?.text !== this.bases.get(path)?.text;
  }

  private pathsToSave(): string[] {
    const homeless = this.folderGone ? [...this.files.values()].filter(({ refusal }) => !refusal) : [];
    return [...new Set([...this.unsavedPaths(), ...homeless.map(({ path }) => path)])];
  }

  private unsavedPaths(): string[] {
    return [...new Set([...this.files.keys(), ...this.bases.keys(), ...this.newer.keys()])].filter((path) =>
      this.isUnsaved(path),
    );
  }
}
