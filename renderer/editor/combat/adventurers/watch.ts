import { CROWD_SIZE } from '../../../../shared/bots/crowd.ts';
import type { SimulationPlan } from '../../../../shared/bots/plan.ts';
import { toast } from '../../../ui/toast.tsx';
import { showRun } from '../../bots/open-run.ts';
import { withBotWorkers } from '../../session/bots/bot-workers.ts';
import type { SimulationWorker } from '../../session/bots/simulation-worker.ts';
import { session } from '../../session/session.ts';
import type { Remote } from '../../workers/worker-link.ts';
import { adventurersPlan } from './plan.ts';
import { NO_GAMES, useWatch } from './watch-store.ts';

/** Faster than this, several steps are played for each one drawn. */
export const MOST_DRAWS_A_SECOND = 8;

interface Games {
  worker: Remote<SimulationWorker>;
  plan: SimulationPlan;
  signal: AbortSignal;
}

let stopper: AbortController | undefined;
let games: Games | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function fail(error: Error): void {
  stopWatching();
  toast(error.message, { tone: 'error' });
}

async function advance(steps: number): Promise<void> {
  if (!games) return;
  const { worker, signal } = games;
  const now = await worker.stepCrowd(steps).catch((error: Error) => void (signal.aborted || fail(error)));
  if (!now || signal.aborted) return;
  useWatch.setState(({ playing }) => ({ ...now, playing: playing && !now.over }));
}

/** The next step is asked for only when the last has come, so a slow world never piles work up. */
async function playOn(): Promise<void> {
  clearTimeout(timer);
  const { playing, stepsASecond } = useWatch.getState();
  if (!playing) return;
  const steps = Math.ceil(stepsASecond / MOST_DRAWS_A_SECOND);
  const due = performance.now() + (1000 * steps) / stepsASecond;
  await advance(steps);
  clearTimeout(timer);
  timer = setTimeout(playOn, due - performance.now());
}

export function setPlaying(playing: boolean): void {
  useWatch.setState({ playing });
  void playOn();
}

export function stepOnce(): void {
  setPlaying(false);
  void advance(1);
}

export function stopWatching(): void {
  stopper?.abort();
  games = undefined;
  clearTimeout(timer);
  useWatch.setState({ ...NO_GAMES, open: false });
}

/** Begins anew, on the world as it is now. */
export async function watchAdventurers(): Promise<void> {
  stopWatching();
  stopper = new AbortController();
  const { signal } = stopper;
  useWatch.setState({ open: true });
  session.layout.showView('map');
  await session.document.editsSettled();
  if (signal.aborted) return;
  const [files, plan] = [session.document.filesThatPlay(), adventurersPlan(CROWD_SIZE)];
  const unsubscribe = session.document.subscribe(() =>
    useWatch.setState({ outdated: session.document.isEditedSince(files) }),
  );
  const work = async (worker: Remote<SimulationWorker>): Promise<never> => {
    await worker.gatherCrowd(files, plan);
    games = { worker, plan, signal };
    await advance(0);
    setPlaying(true);
    // The worker lives until the watch is stopped.
    return new Promise(() => {});
  };
  withBotWorkers(1, work, signal)
    .catch((error: Error) => signal.aborted || fail(error))
    .finally(unsubscribe);
}

/** Opens one game in the playtest, as far as it has come. */
export async function openWalker(run: number): Promise<void> {
  if (!games) return;
  const { worker, plan } = games;
  setPlaying(false);
  showRun(plan, run, await worker.inputsInCrowd(run), useWatch.getState().outdated);
}
