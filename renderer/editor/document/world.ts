import { create } from 'zustand';
import type { Edit, FileChange, Plan, Point } from '../../../shared/edits/edit.ts';
import type { EntryKey } from '../../../shared/format/kinds.ts';
import type { PartName } from '../../../shared/format/parts.ts';
import type { Problem } from '../../../shared/format/problems.ts';
import type { SourceFile } from '../../../shared/format/source-file.ts';
import { toast } from '../../ui/toast.tsx';
import { LinkLost } from '../workers/link.ts';
import { type Remote, WorkerLink } from '../workers/worker-link.ts';
import type { EntryView } from './reader/entry-views.ts';
import type { QueryArguments, QueryName, QueryResult } from './reader/queries.ts';
import type { WorldReader, WorldReport } from './reader/world-reader.ts';
import type { TextsState } from './world-texts.ts';

export type { EntryView, RefView } from './reader/entry-views.ts';

export interface WorldState {
  /** The document's revision that this was read from; -1 until the world is first read. */
  revision: number;
  entries: ReadonlyMap<EntryKey, EntryView>;
  problems: readonly Problem[];
  /** The optional parts that the world has on. */
  parts: readonly PartName[];
  playable: boolean;
  /** Some YAML is broken, so `entries` are the last good ones. */
  stale: boolean;
  layout: ReadonlyMap<string, Point>;
  /** Why the world can't be read at all, when restarting the worker did not help. The next edit tries again. */
  failure: string | null;
}

export const useWorld = create<WorldState>(() => ({
  revision: -1,
  entries: new Map(),
  problems: [],
  parts: [],
  playable: false,
  stale: false,
  layout: new Map(),
  failure: null,
}));

const RESTARTS = 2;
/** Far more than the largest world allowed needs between two answers. */
const SILENCE_MS = 90_000;

let currentTexts: () => TextsState;
let link: WorkerLink<WorldReader> | undefined;
let assets: readonly string[] | undefined;
let reporting = false;
let losses = 0;

function nextEntries(entries: WorldState['entries'], { changed, order }: WorldReport): WorldState['entries'] {
  if (changed.length === 0 && !order) return entries;
  const next = new Map(entries);
  for (const view of changed) next.set(view.key, view);
  return order ? new Map(order.map((key) => [key, next.get(key)!])) : next;
}

function show(report: WorldReport): void {
  const { revision, playable, stale } = report;
  useWorld.setState((world) => ({
    revision,
    playable,
    stale,
    entries: nextEntries(world.entries, report),
    problems: report.problems ?? world.problems,
    parts: report.parts ?? world.parts,
    layout: report.layout ?? world.layout,
    failure: null,
  }));
}

/** One report is on its way at a time, so typing never piles work up. */
async function catchUp(): Promise<void> {
  reporting = true;
  for (let asked = link; asked; asked = link) {
    const assetsTold = assets;
    const report = await asked.remote.report().catch((error: Error) => asked.lose(error.message));
    if (!report) continue;
    losses = 0;
    try {
      show(report);
    } catch (error) {
      reportError(error);
    }
    if (asked === link && assetsTold === assets && report.revision === currentTexts().revision) break;
  }
  reporting = false;
}

function send(revision: number, changes: FileChange[], whole: SourceFile[]): void {
  const to = link!;
  to.remote.change(revision, changes, whole).catch((error: Error) => to.lose(error.message));
  if (!reporting) void catchUp();
}

function startWorker(): void {
  const worker = new Worker(new URL('./reader/world-worker.ts', import.meta.url), { type: 'module', name: 'world' });
  const onLost = (reason: string | null): void => {
    link = undefined;
    if (++losses > RESTARTS) {
      useWorld.setState({ failure: reason ?? 'it stopped answering', stale: true, playable: false });
      return;
    }
    toast('The world checker stopped and was restarted. Nothing is lost.', { id: 'reader' });
    startWorker();
  };
  link = new WorkerLink(worker, { patience: () => SILENCE_MS, onLost });
  if (useWorld.getState().entries.size > 0) link.remote.keepLastGood().catch(() => {});
  if (assets) link.remote.setAssets(assets!).catch(() => {});
  const { revision, files } = currentTexts();
  send(revision, [], [...files.values()]);
}

export function readWorldFrom(texts: () => TextsState): void {
  currentTexts = texts;
  startWorker();
}

export function tellWorld(revision: number, changes: FileChange[], whole: SourceFile[]): void {
  if (!link) startWorker();
  else if (changes.length + whole.length > 0 || revision !== useWorld.getState().revision)
    send(revision, changes, whole);
}

export function tellAssets(paths: readonly string[]): void {
  assets = paths;
  link?.remote.setAssets(paths).catch(() => {});
  if (link && !reporting) void catchUp();
}

/** Resolves once `useWorld` shows every change made so far. */
export function worldCaughtUp(): Promise<void> {
  const { revision } = currentTexts();
  const isThere = (world: WorldState): boolean => world.revision >= revision || (world.failure !== null && !link);
  return new Promise((resolve) => {
    if (isThere(useWorld.getState())) return resolve();
    const stop = useWorld.subscribe((world) => {
      if (!isThere(world)) return;
      stop();
      resolve();
    });
  });
}

/** A request that dies with its worker is put to the next one, once. */
async function request<T>(ofReader: (reader: Remote<WorldReader>) => Promise<T>, again = true): Promise<T> {
  if (!link) throw new Error(`the world checker is not running (${useWorld.getState().failure}).`);
  try {
    return await ofReader(link.remote);
  } catch (error) {
    if (again && error instanceof LinkLost) return request(ofReader, false);
    throw error;
  }
}

/** Runs a query of `./queries.ts` in the worker, after all changes made so far. */
export function ask<N extends QueryName>(name: N, ...args: QueryArguments<N>): Promise<QueryResult<N>> {
  return request((reader) => reader.answer(name, args)) as Promise<QueryResult<N>>;
}

export function planInWorker(edits: Edit[]): Promise<Plan> {
  return request<Plan>((reader) => reader.plan(edits));
}
