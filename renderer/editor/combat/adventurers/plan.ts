import { DEFAULT_PLAN, defaultMaxTurns, type SimulationPlan } from '../../../../shared/bots/plan.ts';
import { defaultNames, seatLimits } from '../../../../shared/engine/roster.ts';
import type { World } from '../../../../shared/format/world/world.ts';
import { session } from '../../session/session.ts';

/** Adventurers as they were last simulated, or else as they play by default. */
export function adventurersPlan(): Omit<SimulationPlan, 'runs'> {
  const game = session.world.state.entries.get('game:game')?.data as World['game'] | undefined;
  const { min, max } = game ? seatLimits({ game }) : { min: 1, max: 1 };
  const last = session.simulation.state.findings?.plan;
  const seats = Math.max(min, Math.min(max, last?.players.length ?? min));
  return {
    ...DEFAULT_PLAN,
    maxTurns: defaultMaxTurns(['combat'], seats),
    ...last,
    bot: 'adventurer',
    players: defaultNames(seats),
  };
}
