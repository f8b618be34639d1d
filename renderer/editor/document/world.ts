import type { Annotation } from '../../../shared/edits/annotation.ts';
import type { Edit, FileChange, Plan, Point } from '../../../shared/edits/edit.ts';
import { doorsOf } from '../../../shared/format/doors.ts';
import type { WorldFacts } from '../../../shared/format/fields.ts';
import { formatOf } from '../../../shared/format/formats.ts';
import { type EntryKey, type EntryKind, entryKey } from '../../../shared/format/kinds.ts';
import type { Feature, PartName } from '../../../shared/format/parts.ts';
import type { Problem } from '../../../shared/format/problems.ts';
import { promptByKey } from '../../../shared/format/schemas/choices.ts';
import type { SourceFile } from '../../../shared/format/source-file.ts';
import { toast } from '../../ui/toast.tsx';
import { Store } from '../window/store.ts';
import { LinkLost } from '../workers/link.ts';
import { type Remote, WorkerLink } from '../workers/worker-link.ts';
import type { EntryView } from './reader/entry-views.ts';
import type { QueryArguments, QueryName, QueryResult } from './reader/queries.ts';
import type { OtherFiles, WorldReader, WorldReport } from './reader/world-reader.ts';
import type { TextsState } from './world-texts.ts';

export type { EntryView, RefView } from './reader/entry-views.ts';

export interface WorldState {
  /** The document's revision that this was read from; -1 until the world is first read. */
  revision: number;
  entries: ReadonlyMap<EntryKey, EntryView>;
  problems: readonly Problem[];
  /** The optional parts that the world has on. */
  parts: readonly PartName[];
  /** What forms and menus offer goes by these. */
  features: readonly Feature[];
  playable: boolean;
  /** Some YAML is broken, so `entries` are the last good ones. */
  stale: boolean;
  layout: ReadonlyMap<string, Point>;
  /** The notes and frames of `layout.json`. */
  annotations: ReadonlyMap<string, Annotation>;
  /** Why the world can't be read at all, when restarting the worker did not help. The next edit tries again. */
  failure: string | null;
}

const RESTARTS = 2;
/** Far more than the largest world allowed needs between two answers. */
const SILENCE_MS = 90_000;

function nextEntries(entries: WorldState['entries'], { changed, order }: WorldReport): WorldState['entries'] {
  if (changed.length === 0 && !order) return entries;
  const next = new Map(entries);
  for (const view of changed) next.set(view.key, view);
  return order ? new Map(order.map((key) => [key, next.get(key)!])) : next;
}

const knownDoors = new WeakMap<object, Map<string, unknown>>();

function doorsIn(entries: WorldState['entries']): Map<string, unknown> {
  if (!knownDoors.has(entries))
    knownDoors.set(
      entries,
      doorsOf([...entries.values()].flatMap(({ kind, data }) => (kind === 'room' ? [data] : []))),
    );
  return knownDoors.get(entries)!;
}

/** It begins in a scene, and has no rooms. */
export function isOfChoices({ entries }: WorldState): boolean {
  return (
    entries.get('game:game')?.data.startScene !== undefined &&
    ![...entries.values()].some(({ kind }) => kind === 'room')
  );
}

export function titleOf({ entries }: WorldState): string | undefined {
  const game = entries.get('game:game');
  return game && (typeof game.data.title === 'string' ? game.name : 'Untitled world');
}

/** The world as the loader reads it from the texts, in a worker that is restarted if it dies. */
export class CheckedWorld extends Store<WorldState> {
  private currentTexts!: () => TextsState;
  private link: WorkerLink<WorldReader> | undefined;
  private otherFiles: OtherFiles | undefined;
  private reporting = false;
  private losses = 0;

  constructor(private readonly makeWorker: () => Worker) {
    super({
      revision: -1,
      entries: new Map(),
      problems: [],
      parts: [],
      features: [],
      playable: false,
      stale: false,
      layout: new Map(),
      annotations: new Map(),
      failure: null,
    });
  }

  /** Else the id, for an entry that is not there. */
  readonly nameOf = (kind: EntryKind, id: string): string =>
    this.state.entries.get(entryKey(kind, id))?.name ??
    promptByKey(id, (scene) => this.state.entries.get(entryKey('scene', scene))?.data) ??
    id;

  /** For a reference's `misfit`. */
  get facts(): WorldFacts {
    const { entries } = this.state;
    return {
      format: formatOf(entries.get('game:game')?.data ?? {}),
      isDoor: (id) => this.state.features.includes('format2') && doorsIn(entries).has(id),
    };
  }

  readFrom(texts: () => TextsState): void {
    this.currentTexts = texts;
    this.startWorker();
  }

  tellChanges(revision: number, changes: FileChange[], whole: SourceFile[]): void {
    if (!this.link) this.startWorker();
    else if (changes.length + whole.length > 0 || revision !== this.state.revision) this.send(revision, changes, whole);
  }

  tellOtherFiles(files: OtherFiles): void {
    this.otherFiles = files;
    this.link?.remote.setOtherFiles(files).catch(() => {});
    if (this.link && !this.reporting) void this.catchUp();
  }

  /** Resolves once the state shows every change made so far. */
  caughtUp(): Promise<void> {
    const { revision } = this.currentTexts();
    const isThere = (world: WorldState): boolean =>
      world.revision >= revision || (world.failure !== null && !this.link);
    return new Promise((resolve) => {
      if (isThere(this.state)) return resolve();
      const stop = this.subscribe((world) => {
        if (!isThere(world)) return;
        stop();
        resolve();
      });
    });
  }

  /** Runs a query of `./reader/queries.ts` in the worker, after all changes made so far. */
  ask<N extends QueryName>(name: N, ...args: QueryArguments<N>): Promise<QueryResult<N>> {
    return this.request((reader) => reader.answer(name, args)) as Promise<QueryResult<N>>;
  }

  plan(edits: Edit[]): Promise<Plan> {
    return this.request<Plan>((reader) => reader.plan(edits));
  }

  private show(report: WorldReport): void {
    const { revision, playable, stale } = report;
    this.set((world) => ({
      revision,
      playable,
      stale,
      entries: nextEntries(world.entries, report),
      problems: report.problems ?? world.problems,
      parts: report.parts ?? world.parts,
      features: report.features ?? world.features,
      layout: report.layout ?? world.layout,
      annotations: report.annotations ?? world.annotations,
      failure: null,
    }));
  }

  /** One report is on its way at a time, so typing never piles work up. */
  private async catchUp(): Promise<void> {
    this.reporting = true;
    for (let asked = this.link; asked; asked = this.link) {
      const told = this.otherFiles;
      const report = await asked.remote.report().catch((error: Error) => asked.lose(error.message));
      if (!report) continue;
      this.losses = 0;
      try {
        this.show(report);
      } catch (error) {
        reportError(error);
      }
      if (asked === this.link && told === this.otherFiles && report.revision === this.currentTexts().revision) break;
    }
    this.reporting = false;
  }

  private send(revision: number, changes: FileChange[], whole: SourceFile[]): void {
    const to = this.link!;
    to.remote.change(revision, changes, whole).catch((error: Error) => to.lose(error.message));
    if (!this.reporting) void this.catchUp();
  }

  private startWorker(): void {
    const onLost = (reason: string | null): void => {
      this.link = undefined;
      if (++this.losses > RESTARTS) {
        this.set({ failure: reason ?? 'it stopped answering', stale: true, playable: false });
        return;
      }
      toast('The world checker stopped and was restarted. Nothing is lost.', { id: 'reader' });
      this.startWorker();
    };
    this.link = new WorkerLink(this.makeWorker(), { patience: () => SILENCE_MS, onLost });
    if (this.state.entries.size > 0) this.link.remote.keepLastGood().catch(() => {});
    if (this.otherFiles) this.link.remote.setOtherFiles(this.otherFiles).catch(() => {});
    const { revision, files } = this.currentTexts();
    this.send(revision, [], [...files.values()]);
  }

  /** A request that dies with its worker is put to the next one, once. */
  private async request<T>(ofReader: (reader: Remote<WorldReader>) => Promise<T>, again = true): Promise<T> {
    if (!this.link) throw new Error(`the world checker is not running (${this.state.failure}).`);
    try {
      return await ofReader(this.link.remote);
    } catch (error) {
      if (again && error instanceof LinkLost) return this.request(ofReader, false);
      throw error;
    }
  }
}
