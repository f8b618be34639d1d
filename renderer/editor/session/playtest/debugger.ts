import { create } from 'zustand';
import type { Breakpoint, Interest } from '../../../../shared/protocol/engine.ts';
import { useSelection } from '../../document/selection.ts';
import { usePlaytest } from './playtest.ts';
import type { Branch } from './timeline.ts';

export type DebuggerTab = 'endings' | 'conditions' | 'watch' | 'state' | 'steps' | 'timeline';

export interface DebuggerState {
  tab: DebuggerTab;
  /** Conditions, as YAML. */
  watches: string[];
  breakpoints: Breakpoint[];
  stateFilter: string;
  /** Whether the steps of a turn include the tests that failed. */
  quietSteps: boolean;
  /** The moment that the one in view is compared with. */
  comparedWith: { branch: Branch; line: number; label: string } | null;
  /** The entries whose conditions get marks in the YAML pane. */
  marked: readonly string[];
}

export const useDebugger = create<DebuggerState>(() => ({
  tab: 'endings',
  watches: [],
  breakpoints: [],
  stateFilter: '',
  quietSteps: true,
  comparedWith: null,
  marked: [],
}));

/** Only what is on screen is asked for. */
export function currentInterest(): Interest {
  const { tab, watches, breakpoints, stateFilter, marked } = useDebugger.getState();
  const conditions = breakpoints.flatMap((point) => (point.on === 'condition' ? point.text : []));
  return {
    seat: usePlaytest.getState().seat,
    focus: tab === 'conditions' ? (useSelection.getState().keys[0] ?? null) : null,
    marked: [...marked],
    watches: tab === 'watch' ? [...new Set([...watches, ...conditions])] : [],
    steps: tab === 'steps',
    stateFilter: tab === 'state' ? stateFilter : null,
  };
}

export function onInterestChanged(listener: () => void): () => void {
  const stops = [useDebugger.subscribe(listener), useSelection.subscribe(listener)];
  return () => {
    for (const stop of stops) stop();
  };
}

export function hasBreakpoint({ breakpoints }: Pick<DebuggerState, 'breakpoints'>, point: Breakpoint): boolean {
  return breakpoints.some((other) => JSON.stringify(other) === JSON.stringify(point));
}

export function toggleBreakpoint(point: Breakpoint): void {
  useDebugger.setState((state) => ({
    breakpoints: hasBreakpoint(state, point)
      ? state.breakpoints.filter((other) => !hasBreakpoint({ breakpoints: [other] }, point))
      : [...state.breakpoints, point],
  }));
}

export function toggleWatch(text: string): void {
  useDebugger.setState(({ watches }) => ({
    watches: watches.includes(text) ? watches.filter((other) => other !== text) : [...watches, text],
  }));
}
