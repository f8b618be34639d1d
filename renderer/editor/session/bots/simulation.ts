import type { SimulationPlan } from '../../../../shared/bots/plan.ts';
import type { RunResult } from '../../../../shared/bots/simulation/run.ts';
import { shareOut } from '../../../../shared/bots/simulation/share-out.ts';
import { Tally } from '../../../../shared/bots/simulation/tally.ts';
import { counted } from '../../../../shared/common/wording.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { toast } from '../../../ui/toast.tsx';
import { runCommand } from '../../commands/commands.ts';
import type { WorldDocument } from '../../document/document.ts';
import { Store } from '../../window/store.ts';
import type { GraphOverlay, MapTint } from '../graph/overlay.ts';
import { withBotWorkers } from './bot-workers.ts';

/** What a simulation has found so far. A new object after each step of progress, around the same growing tally. */
export interface Findings {
  plan: SimulationPlan;
  /** The world as it was played. */
  files: readonly SourceFile[];
  rooms: readonly string[];
  tally: Tally;
  /** By run number, with holes for the runs not yet played. */
  results: readonly (RunResult | undefined)[];
}

/** The runs that are listed. */
export interface RunFilter {
  /** Tells it from every other. */
  id: string;
  title: string;
  passes(run: RunResult): boolean;
}

/** A way to colour the map by what the bots met. */
export interface Tint {
  /** Follows "Tint the map by". */
  name: string;
  draw(rooms: readonly string[], tally: Tally): Pick<MapTint, 'title' | 'rooms' | 'steps'>;
}

export interface SimulationState {
  /** The plan being played now. */
  running: SimulationPlan | null;
  findings: Findings | null;
  fault: string | null;
  /** The world has been edited since it was played. */
  outdated: boolean;
  filter: RunFilter | null;
  tint: Tint | null;
  dialogOpen: boolean;
}

const REDRAW_MS = 250;
/** Each worker holds the whole world. */
const MOST_WORKERS = 8;

/** It outlives the dialog, so that bots play on while the author works. */
export class Simulation extends Store<SimulationState> {
  private stopper: AbortController | undefined;

  constructor(
    private readonly document: WorldDocument,
    private readonly overlay: Store<GraphOverlay>,
  ) {
    super({ running: null, findings: null, fault: null, outdated: false, filter: null, tint: null, dialogOpen: false });
    document.subscribe(() => this.noteEdit());
    this.subscribe((now, before) => this.drawTint(now, before));
  }

  toggleFilter(wanted: RunFilter): void {
    this.set(({ filter }) => ({ filter: filter?.id === wanted.id ? null : wanted }));
  }

  toggleTint(wanted: Tint): void {
    this.set(({ tint }) => ({ tint: tint === wanted ? null : wanted }));
  }

  async run(plan: SimulationPlan): Promise<void> {
    if (this.state.running) return;
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    this.set({ running: plan, findings: null, fault: null, outdated: false, filter: null });
    const fault = await this.playAll(plan, signal).then(
      () => null,
      (error: Error) => (signal.aborted ? null : error.message),
    );
    this.set({ running: null, fault });
    if (this.state.dialogOpen) return;
    toast(fault ?? `The bots have played ${counted(plan.runs, 'run')}.`, {
      id: 'bots',
      tone: fault ? 'error' : 'success',
      action: { label: 'Show', run: () => void runCommand('play.simulate') },
    });
  }

  /** The runs played so far are kept. */
  cancel(): void {
    this.stopper?.abort();
  }

  private isOutdated(findings: Findings | null): boolean {
    return findings !== null && this.document.isEditedSince(findings.files);
  }

  private noteEdit(): void {
    const { findings, outdated } = this.state;
    if (this.isOutdated(findings) !== outdated) this.set({ outdated: !outdated });
  }

  private drawTint({ findings, tint: chosen, outdated, running }: SimulationState, before: SimulationState): void {
    // Tinting costs time for every room, so it waits for the last run.
    const hasNewFigures = !running && (before.running !== null || findings !== before.findings);
    if (!hasNewFigures && chosen === before.tint && outdated === before.outdated) return;
    const tint = findings && chosen ? chosen.draw(findings.rooms, findings.tally) : null;
    const hide = (): void => this.set({ tint: null });
    this.overlay.set({ tint: tint && { ...tint, hide, warning: outdated ? 'before an edit' : undefined } });
  }

  private async playAll(plan: SimulationPlan, signal: AbortSignal): Promise<void> {
    await this.document.editsSettled();
    signal.throwIfAborted();
    const files = this.document.filesThatPlay();
    // One core is left for typing and play.
    const size = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS, plan.runs));
    let publish = (): void => {};
    const timer = setInterval(() => publish(), REDRAW_MS);
    const work: Parameters<typeof withBotWorkers<void>>[1] = async (...workers) => {
      const { endings, rooms } = (await Promise.all(workers.map((worker) => worker.prepare(files, plan))))[0]!;
      const tally = new Tally(endings);
      const results = new Array<RunResult | undefined>(plan.runs).fill(undefined);
      publish = () => {
        const findings = tally.runs > 0 && !tally.startFault ? { plan, files, rooms, tally, results } : null;
        this.set({ findings, outdated: this.isOutdated(findings) });
      };
      const players = workers.map((worker) => (first: number, count: number) => worker.playBatch(first, count));
      await shareOut(plan.runs, players, (batch) => {
        tally.add(batch);
        for (const result of batch.results) results[result.run] = result;
      });
      if (tally.startFault) throw new Error(tally.startFault);
    };
    await withBotWorkers(size, work, signal).finally(() => {
      clearInterval(timer);
      publish();
    });
  }
}
