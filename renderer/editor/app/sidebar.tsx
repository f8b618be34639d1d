import { RadioTower, Route, Scale, Search } from 'lucide-react';
import { lazy, type ReactElement, useEffect } from 'react';
import { useShallow } from 'zustand/shallow';
import { PaneHeader } from '../../ui/pane-parts.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import type { EntryActions } from '../entries/entry-actions.ts';
import { OutlinePane } from '../outline/outline-pane.tsx';
import { countProblems, ProblemBadge } from '../problems/problem-counts.tsx';
import { ProblemsPane } from '../problems/problems-pane.tsx';
import { SearchPane } from '../search/search-pane.tsx';
import { isInUse } from '../session/hosted-table.ts';
import { session } from '../session/session.ts';
import { SolverPane } from '../solver/solver-pane.tsx';
import styles from '../window/layout.module.css';
import { PaneFrame } from '../window/pane-frame.tsx';
import { usePanes } from '../window/panes.ts';

const BalancePane = lazy(async () => ({ default: (await import('../combat/balance/balance-pane.tsx')).BalancePane }));
const BALANCE_TAB = {
  value: 'balance',
  label: (
    <Scale size={14} role="img" aria-label="Balance">
      <title>Balance</title>
    </Scale>
  ),
} as const;

const HostingPane = lazy(async () => ({ default: (await import('../hosting/hosting-pane.tsx')).HostingPane }));
const HOSTING_TAB = {
  value: 'hosting',
  label: (
    <RadioTower size={14} role="img" aria-label="Hosted table">
      <title>Hosted table</title>
    </RadioTower>
  ),
} as const;

export function Sidebar({ entryActions }: { entryActions: EntryActions }): ReactElement {
  const left = usePanes((arrangement) => arrangement.left);
  const open = usePanes((arrangement) => arrangement.leftOpen);
  const counts = session.world.use(useShallow((world) => countProblems(world.problems)));
  const hasCombat = session.world.use((world) => world.parts.includes('combat'));
  const hasTable = session.hosting.use(isInUse);
  useEffect(() => {
    if ((left === 'balance' && !hasCombat) || (left === 'hosting' && !hasTable)) usePanes.setState({ left: 'outline' });
  }, [left, hasCombat, hasTable]);
  const tabs = [
    { value: 'outline', label: <span className={styles.tabName}>Outline</span> },
    {
      value: 'search',
      label: (
        <Search size={14} role="img" aria-label="Search">
          <title>Search</title>
        </Search>
      ),
    },
    {
      value: 'problems',
      label: <span className={styles.tabName}>Problems</span>,
      badge: <ProblemBadge counts={counts} />,
    },
    {
      value: 'solver',
      label: (
        <Route size={14} role="img" aria-label="Solver">
          <title>Solver</title>
        </Route>
      ),
    },
  ] as const;
  // Lists that are out of sight are not kept up to date with each keystroke.
  const shown = open ? left : undefined;
  return (
    <>
      <PaneHeader>
        <Tabs
          className={styles.sidebarTabs}
          label="Sidebar"
          tabs={[...tabs, ...(hasCombat ? [BALANCE_TAB] : []), ...(hasTable ? [HOSTING_TAB] : [])]}
          value={left}
          onChange={(value) => usePanes.setState({ left: value })}
        />
      </PaneHeader>
      <PaneFrame pane="outline">{shown === 'outline' && <OutlinePane entryActions={entryActions} />}</PaneFrame>
      <PaneFrame pane="search">{shown === 'search' && <SearchPane />}</PaneFrame>
      <PaneFrame pane="problems">{shown === 'problems' && <ProblemsPane />}</PaneFrame>
      <PaneFrame pane="solver">{shown === 'solver' && <SolverPane />}</PaneFrame>
      <PaneFrame pane="balance">{shown === 'balance' && <BalancePane />}</PaneFrame>
      <PaneFrame pane="hosting">{shown === 'hosting' && <HostingPane />}</PaneFrame>
    </>
  );
}
