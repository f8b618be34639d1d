import { fileRole } from '../../../../shared/format/file-names.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { Host } from '../../../../shared/protocol/host.ts';
import type { Findings } from '../../../../shared/reports/findings.ts';
import { type NamedReport, parseReport, withReport } from '../../../../shared/reports/read-report.ts';
import { reportText } from '../../../../shared/reports/report.ts';
import { toast } from '../../../ui/toast.tsx';
import { isPlayed, type WorldDocument } from '../../document/document.ts';
import { Store } from '../../window/store.ts';
import { WorkerLink } from '../../workers/worker-link.ts';
import type { ReportsWorker } from './reports-worker.ts';

export interface ReportsState {
  reports: readonly NamedReport[];
  /** The last that could be worked out. They stay on screen while the world has errors. */
  findings: Findings | null;
  fault: string | null;
}

const TYPING_PAUSE_MS = 400;
const PATIENCE_MS = 120_000;

function areSame(a: readonly SourceFile[], b: readonly SourceFile[]): boolean {
  return a.length === b.length && a.every(({ path, text }, i) => path === b[i]!.path && text === b[i]!.text);
}

/** The testers' reports of this world. They are replayed in a worker, and only while somebody looks. */
export class TesterReports extends Store<ReportsState> {
  private link: WorkerLink<ReportsWorker> | undefined;
  private studied:
    | { files: readonly SourceFile[]; reports: readonly NamedReport[]; done: Promise<Findings | null> }
    | undefined;

  constructor(
    private readonly host: Pick<Host, 'readReports' | 'keepReport'>,
    private readonly document: WorldDocument,
  ) {
    super({ reports: [], findings: null, fault: null });
  }

  /** Brings back those that were opened before. */
  async start(): Promise<void> {
    const complain = ({ message }: Error): never[] => {
      toast(message, { tone: 'error' });
      return [];
    };
    const kept = (await this.host.readReports(null).catch(complain)).flatMap(({ path, text }) => {
      try {
        return parseReport(path, text);
      } catch (error) {
        return complain(error as Error);
      }
    });
    kept.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    if (kept.length > 0) this.set(({ reports }) => ({ reports: kept.reduce(withReport, reports) }));
  }

  /** False if it has all of that one already. */
  add(report: NamedReport): boolean {
    const reports = withReport(this.state.reports, report);
    if (reports === this.state.reports) return false;
    this.set({ reports });
    const added = reports.find(({ id }) => id === report.id)!;
    this.host
      .keepReport({ id: added.id, text: reportText(added) })
      .catch(({ message }: Error) =>
        toast(`“${added.name}” won't be here next time, so keep its file. ${message}`, { tone: 'warning' }),
      );
    return true;
  }

  async remove(ids: readonly string[]): Promise<void> {
    await Promise.all(ids.map((id) => this.host.keepReport({ id, text: null })));
    const reports = this.state.reports.filter(({ id }) => !ids.includes(id));
    this.set({ reports, ...(reports.length === 0 && { findings: null }) });
  }

  /** Keeps the findings up to date. Gives a function that stops that, and the worker with it. */
  watch(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopEdits = this.document.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => void this.study(), TYPING_PAUSE_MS);
    });
    const stopReports = this.subscribe((now, before) => now.reports !== before.reports && void this.study());
    void this.study();
    return () => {
      stopEdits();
      stopReports();
      clearTimeout(timer);
      this.link?.end();
      [this.link, this.studied] = [undefined, undefined];
    };
  }

  /** The findings for the texts and the reports as they are now. Null if there can be none. */
  study(): Promise<Findings | null> {
    const { reports } = this.state;
    const files = [...this.document.state.files.values()].filter(
      (file) => isPlayed(file) || fileRole(file.path)?.role === 'locale',
    );
    if (this.studied?.reports === reports && areSame(files, this.studied.files)) return this.studied.done;
    if (reports.length === 0) return Promise.resolve(null);
    this.link ??= new WorkerLink(
      new Worker(new URL('./reports-worker.ts', import.meta.url), { type: 'module', name: 'reports' }),
      {
        patience: () => PATIENCE_MS,
        onLost: () => {
          this.link = undefined;
        },
      },
    );
    const isLatest = (): boolean => this.studied?.files === files;
    const done = this.link.remote.study(files, reports).then(
      (findings) => {
        if (isLatest()) this.set({ findings, fault: null });
        return findings;
      },
      ({ message }: Error) => {
        if (isLatest()) this.set({ fault: message });
        return null;
      },
    );
    this.studied = { files, reports, done };
    return done;
  }
}
