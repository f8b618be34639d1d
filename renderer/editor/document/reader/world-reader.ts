import type { Annotation } from '../../../../shared/edits/annotation.ts';
import type { Edit, FileChange, Plan, Point } from '../../../../shared/edits/edit.ts';
import { readLayoutFile } from '../../../../shared/edits/layout-file.ts';
import { planEdits } from '../../../../shared/edits/operations/plan.ts';
import { applySplices } from '../../../../shared/edits/splices.ts';
import { fileRole } from '../../../../shared/format/file-names.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import type { Feature, PartName } from '../../../../shared/format/parts.ts';
import type { Problem } from '../../../../shared/format/problems.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { strayFileProblem } from '../../../../shared/format/stray-files.ts';
import { type LoadedWorld, loadWorld } from '../../../../shared/load/load-world.ts';
import { type EntryView, entryViews } from './entry-views.ts';
import { type QueryName, queries } from './queries.ts';

/** What has changed since the last report. A part that is absent is as it was. */
export interface WorldReport {
  revision: number;
  playable: boolean;
  stale: boolean;
  changed: EntryView[];
  order?: EntryKey[];
  problems?: Problem[];
  parts?: readonly PartName[];
  features?: readonly Feature[];
  layout?: ReadonlyMap<string, Point>;
  annotations?: ReadonlyMap<string, Annotation>;
}

/** The paths of files in the world's folder that the editor doesn't hold. */
export interface OtherFiles {
  assets: readonly string[];
  strays: readonly string[];
}

function sameProblem(a: Problem, b: Problem): boolean {
  return (['start', 'end', 'line', 'column', 'endLine', 'endColumn', 'file', 'message', 'entry'] as const).every(
    (key) => a[key] === b[key],
  );
}

function sameList<T>(a: readonly T[], b: readonly T[] | undefined, same: (a: T, b: T) => boolean): boolean {
  return a.length === b?.length && a.every((item, i) => same(item, b[i]!));
}

/** The worker's side: a copy of the texts, loaded only when something is asked, so that a burst of typing is one load. */
export class WorldReader {
  private readonly files = new Map<string, SourceFile>();
  private otherFiles: OtherFiles | undefined;
  private revision = 0;
  private latest: LoadedWorld | undefined;
  private outdated = true;
  private views: ReadonlyMap<EntryKey, EntryView> = new Map();
  private everWhole = false;
  private told: { order?: EntryKey[]; problems?: Problem[]; layout?: string } & Pick<
    WorldReport,
    'parts' | 'features'
  > = {};

  /** @param whole Files that replace the copy here, after the changes. */
  change(revision: number, changes: FileChange[], whole: SourceFile[]): void {
    for (const change of changes) {
      const { path } = change;
      const file = this.files.get(path) ?? { path, text: '', encoding: 'utf-8' };
      if ('deleted' in change) this.files.delete(path);
      else this.files.set(path, { ...file, text: applySplices(file.text, change.splices) });
    }
    for (const file of whole) this.files.set(file.path, file);
    this.revision = revision;
    this.outdated = true;
  }

  setOtherFiles(files: OtherFiles): void {
    this.otherFiles = files;
    this.outdated = true;
  }

  /** After a restart the page still has the last good entries, which a broken world must not replace. */
  keepLastGood(): void {
    this.everWhole = true;
  }

  report(): WorldReport {
    const { index, problems: found, playable, broken, parts, features } = this.loaded();
    const problems = [...found, ...(this.otherFiles?.strays ?? []).map(strayFileProblem)];
    const report: WorldReport = { revision: this.revision, playable, stale: broken, changed: [] };
    if (!broken || !this.everWhole) {
      const views = entryViews(index, this.views);
      report.changed = [...views.values()].filter((view) => view !== this.views.get(view.key));
      const order = [...views.keys()];
      if (!sameList(order, this.told.order, Object.is)) report.order = this.told.order = order;
      if (!sameList(parts, this.told.parts, Object.is)) report.parts = this.told.parts = parts;
      if (!sameList(features, this.told.features, Object.is)) report.features = this.told.features = features;
      this.views = views;
    }
    this.everWhole ||= !broken;
    if (!sameList(problems, this.told.problems, sameProblem)) report.problems = this.told.problems = problems;
    const layout = [...this.files.values()].find(({ path }) => fileRole(path)?.role === 'layout')?.text ?? '';
    if (layout !== this.told.layout)
      ({ positions: report.layout, annotations: report.annotations } = readLayoutFile(layout));
    this.told.layout = layout;
    return report;
  }

  plan(edits: Edit[]): Plan {
    return planEdits(this.loaded(), edits);
  }

  answer(name: QueryName, args: unknown[]): unknown {
    return (queries[name] as (loaded: LoadedWorld, ...args: unknown[]) => unknown)(this.loaded(), ...args);
  }

  private loaded(): LoadedWorld {
    if (this.outdated) this.latest = loadWorld(this.files.values(), this.latest, this.otherFiles?.assets);
    this.outdated = false;
    return this.latest!;
  }
}
