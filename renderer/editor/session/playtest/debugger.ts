import type { Breakpoint, Cursor, Interest } from '../../../../shared/playtest/recording/protocol.ts';
import { PAGE_ROWS } from '../../../ui/pages.tsx';
import type { Selection } from '../../document/selection.ts';
import { allOf, Store } from '../../window/store.ts';
import type { Playtest } from './playtest.ts';
import type { Branch } from './timeline.ts';

export type DebuggerTab = 'endings' | 'conditions' | 'watch' | 'state' | 'steps' | 'timeline';

export interface DebuggerState {
  tab: DebuggerTab;
  /** Conditions, as YAML. */
  watches: string[];
  breakpoints: Breakpoint[];
  stateFilter: string;
  /** Of the selected entry's conditions. */
  conditionsPage: number;
  /** Whether the steps of a turn include the tests that failed. */
  quietSteps: boolean;
  /** Whether the timeline shows who is where. */
  timetable: boolean;
  /** The moment that the one in view is compared with. */
  comparedWith: { branch: Branch; cursor: Cursor; label: string } | null;
  /** The entries whose conditions get marks in the YAML pane. */
  marked: readonly string[];
  /** The one that the Scene view shows, while that is open. */
  scene?: string;
}

export function hasBreakpoint({ breakpoints }: Pick<DebuggerState, 'breakpoints'>, point: Breakpoint): boolean {
  return breakpoints.some((other) => JSON.stringify(other) === JSON.stringify(point));
}

/** What the debugger shows, and where it stops. */
export class Debugger extends Store<DebuggerState> {
  constructor(
    private readonly selection: Selection,
    private readonly playtest: Playtest,
  ) {
    super({
      tab: 'endings',
      watches: [],
      breakpoints: [],
      stateFilter: '',
      conditionsPage: 0,
      quietSteps: true,
      timetable: false,
      comparedWith: null,
      marked: [],
    });
    selection.subscribe(
      (now, before) =>
        now.keys[0] !== before.keys[0] && this.state.conditionsPage > 0 && this.set({ conditionsPage: 0 }),
    );
  }

  /** Only what is on screen is asked for. */
  interest(): Interest {
    const { tab, watches, breakpoints, stateFilter, marked, conditionsPage } = this.state;
    const conditions = breakpoints.flatMap((point) => (point.on === 'condition' ? point.text : []));
    return {
      seat: this.playtest.state.seat,
      focus: tab === 'conditions' ? (this.selection.state.keys[0] ?? null) : null,
      focusRows: { from: conditionsPage * PAGE_ROWS, to: (conditionsPage + 1) * PAGE_ROWS },
      marked: [...marked],
      watches: tab === 'watch' ? [...new Set([...watches, ...conditions])] : [],
      scene: this.state.scene,
      steps: tab === 'steps',
      timetable: tab === 'timeline' && this.state.timetable,
      stateFilter: tab === 'state' ? stateFilter : null,
    };
  }

  onInterestChanged(listener: () => void): () => void {
    return allOf(this.subscribe(listener), this.selection.subscribe(listener));
  }

  toggleBreakpoint(point: Breakpoint): void {
    this.set((state) => ({
      breakpoints: hasBreakpoint(state, point)
        ? state.breakpoints.filter((other) => !hasBreakpoint({ breakpoints: [other] }, point))
        : [...state.breakpoints, point],
    }));
  }

  toggleWatch(text: string): void {
    this.set(({ watches }) => ({
      watches: watches.includes(text) ? watches.filter((other) => other !== text) : [...watches, text],
    }));
  }
}
