import { z } from 'zod';
import { type ChartDrawing, drawChart } from '../../../../shared/chart/drawing/chart-layout.ts';
import type { Chart, ChartGoal } from '../../../../shared/chart/model/chart.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { Goal } from '../../../../shared/solver/model/goals.ts';
import type { WorldDocument } from '../../document/document.ts';
import type { CheckedWorld } from '../../document/world.ts';
import { allOf, Store } from '../../window/store.ts';
import { type Remote, WorkerLink } from '../../workers/worker-link.ts';
import { runElk } from '../graph/elk.ts';
import type { Played } from '../playtest/played.ts';
import { scriptOf } from '../playtest/timeline.ts';
import { currentAnswer, type Solver } from '../solver/solver.ts';
import type { ChartWorker } from './chart-worker.ts';

export interface Drawn {
  goal: ChartGoal;
  chart: Chart;
  drawing: ChartDrawing;
}

export interface PuzzlesState {
  /** Null leaves it to the world. */
  wanted: ChartGoal | null;
  endings: readonly Goal[];
  /** The latest, which stays while the world has errors. */
  drawn: Drawn | null;
  /** `drawn` is of the world as it is now. */
  isCurrent: boolean;
  /** The steps that the playtest has done, up to the turn in view. */
  done: ReadonlySet<string>;
  /** A card's id. */
  chosen: string | null;
  fault: string | null;
}

export const goalSchema = z.union([
  z.object({ kind: z.literal('game') }),
  z.object({ kind: z.enum(['ending', 'quest']), id: z.string() }),
]);

/** The larger a world, the longer typing must have paused before it is read again. */
const PAUSE = { leastMs: 120, charactersPerMs: 1000, mostMs: 2500 };

/** In characters. A smaller world's chart is quick anyway, and a larger one's would be felt. */
const WORTH_PREPARING = { least: 60_000, most: 400_000 };

export const isSameGoal = (a: ChartGoal | null | undefined, b: ChartGoal | null | undefined): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

/** The puzzle chart in view. It is kept up to date only while it is shown. */
export class Puzzles extends Store<PuzzlesState> {
  private link: WorkerLink<ChartWorker> | undefined;
  /** What the worker was last asked, so that only what has changed is asked again. */
  private asked: { files?: SourceFile[]; players?: string; chart?: string } = {};
  private isWorking = false;
  private isWanted = false;
  private isShown = false;

  constructor(
    private readonly document: WorldDocument,
    private readonly world: CheckedWorld,
    private readonly solver: Solver,
    private readonly played: Store<Played>,
  ) {
    super({ wanted: null, endings: [], drawn: null, isCurrent: false, done: new Set(), chosen: null, fault: null });
    document.renaming.listen(({ kind, id, to }) => {
      const { wanted } = this.state;
      if (wanted?.kind === kind && wanted.id === id) this.set({ wanted: { ...wanted, id: to } });
    });
  }

  show(wanted: ChartGoal): void {
    if (isSameGoal(wanted, this.state.drawn?.goal) && isSameGoal(wanted, this.state.wanted)) return;
    this.set({ wanted, isCurrent: false, chosen: null });
    void this.refresh();
  }

  /** Draws the chart once, when the first verdicts are in, so that it is there when it is asked for. Gives a function that stops. */
  prepareOnceSolved(): () => void {
    const stop = this.solver.subscribe(async (state) => {
      const answer = currentAnswer(state);
      if (!answer || (!answer.finished && answer.solution.endings.some(({ verdict }) => verdict === 'unknown'))) return;
      stop();
      const size = this.sizeOfWorld();
      if (this.link || this.state.drawn || size < WORTH_PREPARING.least || size > WORTH_PREPARING.most) return;
      this.startWorker();
      await this.refresh();
      if (!this.isShown) this.endWorker();
    });
    return stop;
  }

  /** Gives a function that stops. */
  follow(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const now = (): void => {
      timer = undefined;
      void this.refresh();
    };
    const noteEdit = (): void => {
      if (this.asked.files && !this.document.isEditedSince(this.asked.files) && this.state.isCurrent) return;
      clearTimeout(timer);
      timer = setTimeout(now, Math.min(PAUSE.mostMs, PAUSE.leastMs + this.sizeOfWorld() / PAUSE.charactersPerMs));
      if (this.state.isCurrent) this.set({ isCurrent: false });
    };
    const unlessPausing = (): void => void (timer === undefined && now());
    this.isShown = true;
    if (!this.link) this.startWorker();
    now();
    return allOf(
      this.document.subscribe(noteEdit),
      this.world.subscribe(unlessPausing),
      this.solver.subscribe(unlessPausing),
      this.played.subscribe(unlessPausing),
      () => {
        clearTimeout(timer);
        this.isShown = false;
        this.endWorker();
      },
    );
  }

  /** After a fault. */
  tryAgain(): void {
    this.link?.end();
    this.startWorker();
    void this.refresh();
  }

  private sizeOfWorld(): number {
    return this.document.filesThatPlay().reduce((sum, { text }) => sum + text.length, 0);
  }

  private endWorker(): void {
    this.link?.end();
    this.link = undefined;
    this.set({ isCurrent: false });
  }

  private startWorker(): void {
    this.link = new WorkerLink(
      new Worker(new URL('./chart-worker.ts', import.meta.url), { type: 'module', name: 'chart' }),
    );
    this.asked = {};
  }

  private async refresh(): Promise<void> {
    this.isWanted = true;
    if (this.isWorking) return;
    this.isWorking = true;
    while (this.isWanted && this.link) {
      const { link } = this;
      this.isWanted = false;
      const { playable, revision } = this.world.state;
      if (!playable || revision !== this.document.state.revision) break;
      await this.update(link.remote).catch((error: Error) => link === this.link && this.set({ fault: error.message }));
    }
    this.isWorking = false;
  }

  private async update(worker: Remote<ChartWorker>): Promise<void> {
    const { asked, document } = this;
    const { players } = this.solver.state.question;
    if (!asked.files || document.isEditedSince(asked.files) || asked.players !== JSON.stringify(players)) {
      Object.assign(asked, { files: document.filesThatPlay(), players: JSON.stringify(players), chart: undefined });
      this.set({ endings: await worker.read(asked.files!, players), fault: null });
    }
    if (this.state.fault !== null) return;
    const { wanted } = this.state;
    const answer = currentAnswer(this.solver.state);
    const traps = answer?.solution.traps;
    // While the solver runs, "unknown" is no news.
    const endings = answer?.solution.endings.filter(
      ({ verdict }) => verdict === 'unreachable' || (verdict === 'unknown' && answer.finished),
    );
    const question = JSON.stringify([wanted, endings ?? [], traps?.map(({ reason }) => reason) ?? []]);
    let { drawn } = this.state;
    if (question !== asked.chart) {
      const { goal, chart } = await worker.chart(wanted, endings && { endings, traps: traps! });
      drawn = {
        goal,
        chart,
        drawing: await drawChart(chart, runElk, isSameGoal(goal, drawn?.goal) ? drawn!.drawing : undefined),
      };
      asked.chart = question;
    }
    const { branch, moment } = this.played.state;
    // A game that can't start has done nothing, and the playtest tells why.
    const done = moment ? await worker.done(drawn!.goal, scriptOf(branch, moment.cursor.line)).catch(() => []) : [];
    const isSame = done.length === this.state.done.size && done.every((id) => this.state.done.has(id));
    const isCurrent = wanted === this.state.wanted && !document.isEditedSince(asked.files!);
    this.set({ drawn, isCurrent, done: isSame ? this.state.done : new Set(done) });
  }
}
