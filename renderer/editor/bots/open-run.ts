import type { SimulationPlan } from '../../../shared/bots/plan.ts';
import type { PlayedRun } from '../../../shared/bots/simulation/run.ts';
import { toast } from '../../ui/toast.tsx';
import { withBotWorkers } from '../session/bots/bot-workers.ts';
import type { Findings } from '../session/bots/simulation.ts';
import { session } from '../session/session.ts';
import { showPane } from '../window/panes.ts';

/** Only results are kept, so the run is played again, on the world as it was, to get its lines. */
export async function openRun({ files, plan }: Findings, run: number): Promise<void> {
  const inputs = await withBotWorkers(1, async (worker) => {
    await worker.prepare(files, plan);
    return worker.inputsOf(run);
  });
  showRun(plan, run, inputs, session.simulation.state.outdated);
}

export function showRun(
  plan: Omit<SimulationPlan, 'runs'>,
  run: number,
  inputs: PlayedRun['inputs'],
  isFromBeforeAnEdit: boolean,
): void {
  session.playtest.startGame(
    { players: [...plan.players], seed: plan.seed + run, ...(plan.mode && { mode: plan.mode }) },
    inputs,
    `Run ${run} (${plan.bot}, seed ${plan.seed + run})`,
  );
  session.debugger.set({ tab: 'timeline' });
  showPane('playtest');
  if (isFromBeforeAnEdit)
    toast('This run is from before an edit. Its lines are played on the world as it is now, and may end otherwise.', {
      tone: 'warning',
    });
}
