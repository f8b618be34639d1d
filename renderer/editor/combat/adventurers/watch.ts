import type { SimulationPlan } from '../../../../shared/bots/plan.ts';
import type { Walker } from '../../../../shared/combat/bots/crowd.ts';
import { toast } from '../../../ui/toast.tsx';
import { showRun } from '../../bots/open-run.ts';
import { session } from '../../session/session.ts';
import { Store } from '../../window/store.ts';
import type { Remote } from '../../workers/worker-link.ts';
import type { CombatWorker } from '../worker/combat-worker.ts';
import { withCombatWorker } from '../worker/with-combat-worker.ts';
import { adventurersPlan } from './plan.ts';

/** Faster than this, several steps are played for each one drawn. */
export const MOST_DRAWS_A_SECOND = 8;

interface Games {
  worker: Remote<CombatWorker>;
  plan: Omit<SimulationPlan, 'runs'>;
  signal: AbortSignal;
}

export interface WatchState {
  /** While false, its bar and markers are not even loaded. */
  open: boolean;
  /** By run number. Empty until the games have begun. */
  walkers: readonly Walker[];
  steps: number;
  playing: boolean;
  over: boolean;
  stepsASecond: number;
  /** The world has been edited since the games began. */
  outdated: boolean;
}

const NO_GAMES = { walkers: [], steps: 0, playing: false, over: false, outdated: false };

/** Games that bots play a step at a time, for the author to watch on the map. */
export class AdventurerWatch extends Store<WatchState> {
  private stopper: AbortController | undefined;
  private games: Games | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super({ ...NO_GAMES, open: false, stepsASecond: 4 });
  }

  setPlaying(playing: boolean): void {
    this.set({ playing });
    void this.playOn();
  }

  stepOnce(): void {
    this.setPlaying(false);
    void this.advance(1);
  }

  stop(): void {
    this.stopper?.abort();
    this.games = undefined;
    clearTimeout(this.timer);
    this.set({ ...NO_GAMES, open: false });
  }

  /** Begins anew, on the world as it is now. */
  async start(): Promise<void> {
    this.stop();
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    this.set({ open: true });
    session.layout.showView('map');
    await session.document.editsSettled();
    if (signal.aborted) return;
    const [files, plan] = [session.document.filesThatPlay(), adventurersPlan()];
    const unsubscribe = session.document.subscribe(() => this.set({ outdated: session.document.isEditedSince(files) }));
    const work = async (worker: Remote<CombatWorker>): Promise<never> => {
      await worker.gatherCrowd(files, plan);
      this.games = { worker, plan, signal };
      await this.advance(0);
      if (!signal.aborted) this.setPlaying(true);
      // The worker lives until the watch is stopped.
      return new Promise(() => {});
    };
    withCombatWorker(work, signal)
      .catch((error: Error) => signal.aborted || this.fail(error))
      .finally(unsubscribe);
  }

  /** Opens one game in the playtest, as far as it has come. */
  async openWalker(run: number): Promise<void> {
    if (!this.games) return;
    const { worker, plan, signal } = this.games;
    this.setPlaying(false);
    const inputs = await worker.inputsInCrowd(run).catch((error: Error) => void (signal.aborted || this.fail(error)));
    if (inputs) showRun(plan, run, inputs, this.state.outdated);
  }

  private fail(error: Error): void {
    this.stop();
    toast(error.message, { tone: 'error' });
  }

  private async advance(steps: number): Promise<void> {
    if (!this.games) return;
    const { worker, signal } = this.games;
    const now = await worker.stepCrowd(steps).catch((error: Error) => void (signal.aborted || this.fail(error)));
    if (!now || signal.aborted) return;
    this.set(({ playing }) => ({ ...now, playing: playing && !now.over }));
  }

  /** The next step is asked for only when the last has come, so a slow world never piles work up. */
  private async playOn(): Promise<void> {
    clearTimeout(this.timer);
    const { playing, stepsASecond } = this.state;
    if (!playing) return;
    const steps = Math.ceil(stepsASecond / MOST_DRAWS_A_SECOND);
    const due = performance.now() + (1000 * steps) / stepsASecond;
    await this.advance(steps);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.playOn(), due - performance.now());
  }
}
