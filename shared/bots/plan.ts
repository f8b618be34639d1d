import type { PartName } from '../format/parts.ts';
import type { Mode } from '../format/variant.ts';
import type { BotName } from './bots.ts';

/** With the world, this decides every run. Run i, counted from 0, uses the seed `seed + i`. */
export interface SimulationPlan {
  runs: number;
  bot: BotName;
  players: readonly string[];
  seed: number;
  /** A game still running after this many turns, of all players together, is unfinished. */
  maxTurns: number;
  /** For the adventurer: the highest threat, as a peek rates it, that it walks into by choice. */
  retreat?: number;
  /** For the card player: the chance that it tries one of the author's actions in a turn, for no reason. */
  whim?: number;
  /** In a world with cards: who shares a pawn. By default the world's first. */
  mode?: Mode;
}

export const DEFAULT_PLAN = { seed: 1, maxTurns: 500 } as const satisfies Partial<SimulationPlan>;
export const DEFAULT_RETREAT = 60;

/** At a table, each player has a whole race to run, at several commands a turn. In a party, each takes every step. */
export function defaultMaxTurns(parts: readonly PartName[], seats: number): number {
  return DEFAULT_PLAN.maxTurns * (parts.length > 0 ? seats : 1);
}

export const PLAN_LIMITS = {
  runs: { min: 1, max: 1_000_000_000 },
  // The last run's seed is still an exact number.
  seed: { min: -1e15, max: 1e15 },
  maxTurns: { min: 1, max: 100_000 },
  retreat: { min: 0, max: 999 },
};
