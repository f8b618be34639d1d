import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { View } from '../../../shared/graph/drawing/board.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { session } from '../session/session.ts';
import { isShown, type PaneName, showPane, usePanes } from '../window/panes.ts';
import { VIEWS } from './input/graph-commands.tsx';
import type { GraphSlots } from './slots.ts';

/** The graph and the panes over it each have these tabs, and hand the focus from one set to the other. */
let isCrossing = false;

const PUZZLES = { value: 'puzzles', label: 'Puzzles' } as const;

/** The graph's views, and those of the parts that the world has on. */
export function ViewTabs({ pane, parts }: { pane: PaneName; parts: readonly GraphSlots[] }): ReactElement {
  const view = session.graphView.use((state) => state.view);
  const partsOn = session.world.use((world) => world.parts);
  const hasScenes = session.world.use(({ features }) => features.includes('format2'));
  const others = [
    ...(hasScenes ? [{ value: 'scene' as const, label: 'Scene' }] : []),
    { value: 'script' as const, label: 'Script' },
    ...parts.flatMap(({ name, view }) =>
      view && partsOn.includes(name) ? [{ value: view.pane, label: view.label }] : [],
    ),
  ];
  const shown = usePanes((arrangement) => isShown(pane, arrangement));
  const around = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!shown || !isCrossing) return;
    isCrossing = false;
    around.current!.querySelector<HTMLElement>('[aria-selected=true]')!.focus();
  }, [shown]);
  const choose = (value: View | PaneName): void => {
    const next = [PUZZLES, ...others].find((other) => other.value === value)?.value ?? 'graph';
    isCrossing = next !== pane;
    if (next === 'graph') session.layout.showView(value as View);
    else showPane(next);
  };
  return (
    <span ref={around} style={{ display: 'contents' }}>
      <Tabs
        label="Graph view"
        tabs={[...VIEWS.slice(0, -1), PUZZLES, ...VIEWS.slice(-1), ...others]}
        value={pane === 'graph' ? view : pane}
        onChange={choose}
      />
    </span>
  );
}
