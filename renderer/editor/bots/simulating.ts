import { DEFAULT_PLAN, defaultMaxTurns, type SimulationPlan } from '../../../shared/bots/plan.ts';
import type { PlayedRun, RunResult } from '../../../shared/bots/run.ts';
import { shareOut } from '../../../shared/bots/share-out.ts';
import { Tally } from '../../../shared/bots/tally.ts';
import { defaultNames, seatLimits } from '../../../shared/engine/roster.ts';
import type { World } from '../../../shared/format/world.ts';
import { counted } from '../../../shared/wording.ts';
import { toast } from '../../ui/toast.tsx';
import { deathTint } from '../combat/deaths/death-tint.ts';
import { runCommand } from '../commands/commands.ts';
import { editsSettled, useDocument } from '../document/document.ts';
import { filesThatPlay, isEditedSince } from '../document/played-files.ts';
import { useWorld } from '../document/world.ts';
import { type Findings, useSimulation } from '../session/bots/simulation.ts';
import { useGraphOverlay } from '../session/graph/overlay.ts';
import { useDebugger } from '../session/playtest/debugger.ts';
import { startGame } from '../session/playtest/playtest.ts';
import { showPane } from '../window/panes.ts';
import { withBotWorkers } from './bot-workers.ts';
import { visitTint } from './charts/visit-tint.ts';

const REDRAW_MS = 250;
/** Each worker holds the whole world. */
const MOST_WORKERS = 8;
const RUNS_FOR_DEATHS = 500;

let stopper: AbortController | undefined;

const TINTS = { visits: visitTint, deaths: deathTint };

function isOutdated(findings: Findings | null): boolean {
  return findings !== null && isEditedSince(findings.files);
}

useDocument.subscribe(() => {
  const { findings, outdated } = useSimulation.getState();
  if (isOutdated(findings) !== outdated) useSimulation.setState({ outdated: !outdated });
});

useSimulation.subscribe(({ findings, tint: name, outdated, running }, before) => {
  // Tinting costs time for every room, so it waits for the last run.
  const hasNewFigures = !running && (before.running !== null || findings !== before.findings);
  if (!hasNewFigures && name === before.tint && outdated === before.outdated) return;
  const tint = findings && name ? TINTS[name](findings.rooms, findings.tally) : null;
  const hide = (): void => useSimulation.setState({ tint: null });
  useGraphOverlay.setState({ tint: tint && { ...tint, hide, warning: outdated ? 'before an edit' : undefined } });
});

async function playAll(plan: SimulationPlan, signal: AbortSignal): Promise<void> {
  await editsSettled();
  signal.throwIfAborted();
  const files = filesThatPlay();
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
      useSimulation.setState({ findings, outdated: isOutdated(findings) });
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

export async function simulate(plan: SimulationPlan): Promise<void> {
  if (useSimulation.getState().running) return;
  stopper = new AbortController();
  const { signal } = stopper;
  useSimulation.setState({ running: plan, findings: null, fault: null, outdated: false, filter: { by: 'none' } });
  const fault = await playAll(plan, signal).then(
    () => null,
    (error: Error) => (signal.aborted ? null : error.message),
  );
  useSimulation.setState({ running: null, fault });
  if (useSimulation.getState().dialogOpen) return;
  toast(fault ?? `The bots have played ${counted(plan.runs, 'run')}.`, {
    id: 'bots',
    tone: fault ? 'error' : 'success',
    action: { label: 'Show', run: () => void runCommand('play.simulate') },
  });
}

/** Adventurers as they were last simulated, or else as they play by default. */
export function adventurersPlan(runs: number): SimulationPlan {
  const game = useWorld.getState().entries.get('game:game')?.data as World['game'] | undefined;
  const { min, max } = game ? seatLimits({ game }) : { min: 1, max: 1 };
  const last = useSimulation.getState().findings?.plan;
  const seats = Math.max(min, Math.min(max, last?.players.length ?? min));
  return {
    ...DEFAULT_PLAN,
    maxTurns: defaultMaxTurns(['combat'], seats),
    ...last,
    bot: 'adventurer',
    players: defaultNames(seats),
    runs,
  };
}

/** Simulates first, unless there are results for the world as it is. */
export async function mapDeaths(): Promise<void> {
  const { findings, outdated } = useSimulation.getState();
  useSimulation.setState({ tint: 'deaths' });
  if (findings && !outdated) return;
  toast(`The adventurers are playing ${counted(RUNS_FOR_DEATHS, 'run')}…`, { id: 'bots' });
  await simulate(adventurersPlan(RUNS_FOR_DEATHS));
}

/** The runs played so far are kept. */
export function cancelSimulation(): void {
  stopper?.abort();
}

/** Only results are kept, so the run is played again, on the world as it was, to get its lines. */
export async function openRun({ files, plan }: Findings, run: number): Promise<void> {
  const inputs = await withBotWorkers(1, async (worker) => {
    await worker.prepare(files, plan);
    return worker.inputsOf(run);
  });
  showRun(plan, run, inputs, useSimulation.getState().outdated);
}

export function showRun(
  plan: SimulationPlan,
  run: number,
  inputs: PlayedRun['inputs'],
  isFromBeforeAnEdit: boolean,
): void {
  startGame(
    { players: [...plan.players], seed: plan.seed + run, ...(plan.mode && { mode: plan.mode }) },
    inputs,
    `Run ${run} (${plan.bot}, seed ${plan.seed + run})`,
  );
  useDebugger.setState({ tab: 'timeline' });
  showPane('playtest');
  if (isFromBeforeAnEdit)
    toast('This run is from before an edit. Its lines are played on the world as it is now, and may end otherwise.', {
      tone: 'warning',
    });
}
