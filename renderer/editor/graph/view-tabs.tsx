import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { View } from '../../../shared/graph/drawing/board.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { session } from '../session/session.ts';
import { isShown, showPane, usePanes } from '../window/panes.ts';
import { VIEWS } from './input/graph-commands.tsx';

const WITH_TABLE = [...VIEWS, { value: 'table', label: 'Table' } as const];

/** The graph and the table each have these tabs, and hand the focus from one set to the other. */
let isCrossing = false;

/** The graph's views and, in a world with cards, the table. */
export function ViewTabs({ pane }: { pane: 'graph' | 'table' }): ReactElement {
  const view = session.graphView.use((state) => state.view);
  const hasTable = session.world.use(({ parts }) => parts.includes('cards'));
  const shown = usePanes((arrangement) => isShown(pane, arrangement));
  const around = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!shown || !isCrossing) return;
    isCrossing = false;
    around.current!.querySelector<HTMLElement>('[aria-selected=true]')!.focus();
  }, [shown]);
  const choose = (value: View | 'table'): void => {
    isCrossing = (value === 'table') !== (pane === 'table');
    if (value === 'table') showPane('table');
    else session.layout.showView(value);
  };
  return (
    <span ref={around} style={{ display: 'contents' }}>
      <Tabs
        label="Graph view"
        tabs={hasTable ? WITH_TABLE : VIEWS}
        value={pane === 'table' ? pane : view}
        onChange={choose}
      />
    </span>
  );
}
