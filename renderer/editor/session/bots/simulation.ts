import { create } from 'zustand';
import type { SimulationPlan } from '../../../../shared/bots/plan.ts';
import type { RunResult } from '../../../../shared/bots/run.ts';
import type { Tally } from '../../../../shared/bots/tally.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';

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
export type RunFilter =
  | { by: 'ending' | 'death'; id: string; title: string }
  | { by: 'seat' | 'place'; index: number; seats: number; title: string }
  | { by: 'length'; from: number; to: number }
  | { by: 'unfinished' | 'loop' | 'none' };

export type TintName = 'visits' | 'deaths';

export interface SimulationState {
  /** The plan being played now. */
  running: SimulationPlan | null;
  findings: Findings | null;
  fault: string | null;
  /** The world has been edited since it was played. */
  outdated: boolean;
  filter: RunFilter;
  tint: TintName | null;
  dialogOpen: boolean;
}

/** It outlives the dialog, so that bots play on while the author works. */
export const useSimulation = create<SimulationState>(() => ({
  running: null,
  findings: null,
  fault: null,
  outdated: false,
  filter: { by: 'none' },
  tint: null,
  dialogOpen: false,
}));

export function toggleTint(name: TintName): void {
  useSimulation.setState(({ tint }) => ({ tint: tint === name ? null : name }));
}
