import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { type Arrangement, type ArrangementName, recallArrangement, rememberArrangement } from './arrangements.ts';

export type PaneName =
  | 'outline'
  | 'search'
  | 'problems'
  | 'solver'
  | 'balance'
  | 'hosting'
  | 'reports'
  | 'graph'
  | 'puzzles'
  | 'scene'
  | 'script'
  | 'table'
  | 'inspector'
  | 'source'
  | 'playtest'
  | 'debugger';

export const SIDEBAR_PANES = ['outline', 'search', 'problems', 'solver', 'balance', 'hosting', 'reports'] as const;
export type SidebarPane = (typeof SIDEBAR_PANES)[number];

export const OVER_GRAPH = ['puzzles', 'scene', 'script', 'table'] as const;
type OverGraph = (typeof OVER_GRAPH)[number];
const liesOverGraph = (pane: PaneName): pane is OverGraph => OVER_GRAPH.includes(pane as OverGraph);

export interface Panes extends Arrangement {
  arrangement: ArrangementName;
  left: SidebarPane;
  /** The pane that lies over the graph. */
  overGraph?: OverGraph;
  /** The entry's panes are folded for the sake of that one. */
  rightLent?: boolean;
}

export const usePanes = create<Panes>(() => ({
  ...recallArrangement('design'),
  arrangement: 'design',
  left: 'outline',
}));
usePanes.subscribe((panes) =>
  rememberArrangement(panes.arrangement, { ...panes, rightOpen: panes.rightOpen || !!panes.rightLent }),
);

export function arrange(arrangement: ArrangementName): void {
  if (arrangement !== usePanes.getState().arrangement)
    usePanes.setState({ ...recallArrangement(arrangement), arrangement, rightLent: false });
}

export function isShown(
  pane: PaneName,
  { leftOpen, rightOpen, bottomOpen, left, right, overGraph }: Panes = usePanes.getState(),
): boolean {
  if (pane === 'graph' || liesOverGraph(pane)) return pane === (overGraph ?? 'graph');
  if (pane === 'playtest' || pane === 'debugger') return bottomOpen;
  if (pane === 'inspector' || pane === 'source') return rightOpen && (right === pane || right === 'both');
  return leftOpen && left === pane;
}

/** Unfolds a pane, and leaves the keyboard's focus where it is. */
export function showPane(pane: PaneName): void {
  if (isShown(pane)) return;
  if (pane === 'graph' || liesOverGraph(pane)) usePanes.setState({ overGraph: pane === 'graph' ? undefined : pane });
  else if (pane === 'playtest' || pane === 'debugger') usePanes.setState({ bottomOpen: true });
  else if (pane === 'inspector' || pane === 'source')
    usePanes.setState(({ right }) => ({ rightOpen: true, right: right === 'both' ? right : pane }));
  else usePanes.setState({ leftOpen: true, left: pane });
}

/** What a pane's focus goes to, best first. A pane can mark its own choice with `data-pane-focus`. */
const FOCUS_TARGETS = [
  '[data-pane-focus]',
  '.native-edit-context, textarea.inputarea',
  '[role=tree][aria-activedescendant]',
  'input:enabled, textarea:enabled',
  'button:enabled:not([tabindex="-1"]), [tabindex="0"]',
];

function takeFocus(pane: PaneName): boolean {
  const frame = document.querySelector<HTMLElement>(`[data-pane=${pane}]`);
  if (!frame) return false;
  for (const target of [
    ...FOCUS_TARGETS.flatMap((selector) => [...frame.querySelectorAll<HTMLElement>(selector)]),
    frame,
  ]) {
    target.focus();
    if (frame.contains(document.activeElement)) return true;
  }
  return false;
}

export function focusPane(pane: PaneName): void {
  // A pane that was folded can take the focus only once it is drawn, and the next key may be on its way.
  if (!isShown(pane)) flushSync(() => showPane(pane));
  if (!takeFocus(pane)) requestAnimationFrame(() => takeFocus(pane));
}

const FOCUS_ORDER: PaneName[] = [
  ...SIDEBAR_PANES,
  'graph',
  ...OVER_GRAPH,
  'inspector',
  'source',
  'playtest',
  'debugger',
];

export function focusNextPane(step: 1 | -1): void {
  const shown = FOCUS_ORDER.filter((pane) => isShown(pane));
  const current = shown.indexOf(document.activeElement?.closest<HTMLElement>('[data-pane]')?.dataset.pane as PaneName);
  focusPane(shown.at(current < 0 ? Math.min(step, 0) : (current + step) % shown.length)!);
}
