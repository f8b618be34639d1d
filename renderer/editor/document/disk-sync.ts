import type { DiskFile, EditedFile, Host, OpenWorld, SaveResult } from '../../../shared/protocol/host.ts';
import { Signal, Store } from '../window/store.ts';
import type { Texts } from './history.ts';
import { listed } from './listed.ts';
import type { WorldTexts } from './world-texts.ts';

/** One sentence for each cause, however many files it stopped. */
function failuresInWords(results: readonly SaveResult[]): string[] {
  const failed = results.filter((outcome) => outcome.result === 'failed');
  return [...new Set(failed.map(({ cause }) => cause))].map(
    (cause) => `Can't save ${listed(failed.filter((each) => each.cause === cause).map(({ path }) => path))}: ${cause}.`,
  );
}

export interface DiskStatus {
  saving: boolean;
  /** Why the last save left files unsaved. It stays until they are saved, or have no edits left. */
  failures: readonly string[];
  draftFailure: string | null;
  /** An earlier run's unsaved work, until the author takes it or discards it. */
  offered: OpenWorld['draft'];
}

const DRAFT_DELAY_MS = 250;
/** A draft holds whole files, so a large one is written less often. */
const CHARACTERS_PER_MS = 2000;
const LONGEST_DRAFT_DELAY_MS = 4000;

/** Keeps a world's texts and the disk in step: saves, the draft, and changes made by others. */
export class DiskSync {
  readonly status = new Store<DiskStatus>({ saving: false, failures: [], draftFailure: null, offered: null });
  /** Files without edits followed a change by another program. It gives their texts from before. */
  readonly followedDisk = new Signal<[before: Texts]>();
  private saves: Promise<unknown> = Promise.resolve();
  /** Changes on disk that were heard of during a save. They are newer than it, so they wait for its result. */
  private heard: Map<string, DiskFile | null> | undefined;
  private kept: readonly EditedFile[] | undefined;
  private draftTimer: ReturnType<typeof setTimeout> | undefined;
  private stopped = false;

  constructor(
    readonly texts: WorldTexts,
    private readonly host: Pick<Host, 'save' | 'keepDraft'>,
    draft: OpenWorld['draft'],
  ) {
    this.kept = draft?.files ?? [];
    if (draft && texts.differsFrom(draft.files)) this.status.set({ offered: draft });
    else void this.keepDraft();
  }

  /** To be called after every change to the texts. */
  textsChanged(): void {
    const edits = this.texts.edits();
    if (edits.length === 0 && !this.texts.state.folderGone && this.status.state.failures.length > 0)
      this.status.set({ failures: [] });
    const size = edits.reduce((sum, { text }) => sum + (text?.length ?? 0), 0);
    const delay = Math.min(DRAFT_DELAY_MS + size / CHARACTERS_PER_MS, LONGEST_DRAFT_DELAY_MS);
    // Not put off by further typing: a draft is never older than this delay.
    this.draftTimer ??= setTimeout(() => void this.keepDraft(), delay);
  }

  /** Brings the draft up to date now. */
  async keepDraft(): Promise<void> {
    clearTimeout(this.draftTimer);
    this.draftTimer = undefined;
    if (this.stopped || this.status.state.offered) return;
    const edits = this.texts.draft();
    const isKept = (edit: EditedFile): boolean =>
      this.kept!.some(({ path, text, stamp }) => path === edit.path && stamp === edit.stamp && text === edit.text);
    if (edits.length === this.kept?.length && edits.every(isKept)) return;
    this.kept = edits;
    try {
      await this.host.keepDraft(edits);
      this.status.set({ draftFailure: null });
    } catch (error) {
      this.kept = undefined;
      this.status.set({ draftFailure: edits.length > 0 ? (error as Error).message : null });
    }
  }

  /** The host is back, so a save that could not reach it is no longer a failure. Its edits are still unsaved. */
  reconnected(): Promise<void> {
    this.status.set({ failures: [] });
    return this.keepDraft();
  }

  answerDraft(restore: boolean): Promise<void> {
    const { offered } = this.status.state;
    this.status.set({ offered: null });
    if (offered && restore) this.texts.restore(offered.files);
    return this.keepDraft();
  }

  /**
   * True when all that was unsaved as it began is on disk.
   * @param unchanged Files to write although they have no edits.
   */
  save(unchanged: readonly string[] = []): Promise<boolean> {
    const saved = this.saves.then(() => this.saveNow(unchanged));
    this.saves = saved.catch(() => {});
    return saved;
  }

  diskChanged(changed: readonly DiskFile[], removed: readonly string[]): void {
    const versions = this.heard ?? new Map<string, DiskFile | null>();
    for (const path of removed) versions.set(path, null);
    for (const file of changed) versions.set(file.path, file);
    if (!this.heard) this.follow(versions);
  }

  /** The window is closing, or has another world: nothing more may be written as this one's draft. */
  stop(): void {
    this.stopped = true;
  }

  private follow(versions: ReadonlyMap<string, DiskFile | null>): void {
    const before = this.texts.diskChanged(versions);
    if (before.size > 0) this.followedDisk.emit(before);
  }

  private async saveNow(unchanged: readonly string[]): Promise<boolean> {
    // A kill between two files would otherwise leave half a rename, and no draft with the rest.
    await this.keepDraft();
    const edits = this.texts.startSave(unchanged);
    if (edits.length === 0) return true;
    const heard = new Map<string, DiskFile | null>();
    this.heard = heard;
    this.status.set({ saving: true });
    let failures: string[];
    let whole = false;
    try {
      const results = await this.host.save(edits);
      this.texts.finishSave(edits, results);
      if (results.some(({ result }) => result === 'saved')) this.texts.setFolderGone(false);
      failures = failuresInWords(results);
      whole = results.every(({ result }) => result === 'saved');
    } catch (error) {
      failures = [(error as Error).message];
    }
    this.heard = undefined;
    if (heard.size > 0) this.follow(heard);
    await this.keepDraft();
    this.status.set({ saving: false, failures });
    return whole;
  }
}
