import { type LucideIcon, MessagesSquare, RadioTower, Route, Search } from 'lucide-react';
import { lazy, type ReactElement, useEffect } from 'react';
import { useShallow } from 'zustand/shallow';
import { PaneHeader } from '../../ui/pane-parts.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import type { EditorPart } from '../editor-part.ts';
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
import { type SidebarPane, usePanes } from '../window/panes.ts';

const HostingPane = lazy(async () => ({ default: (await import('../hosting/hosting-pane.tsx')).HostingPane }));
const ReportsPane = lazy(async () => ({ default: (await import('../reports/reports-pane.tsx')).ReportsPane }));

function iconTab(value: SidebarPane, title: string, Icon: LucideIcon): { value: SidebarPane; label: ReactElement } {
  const label = (
    <Icon size={14} role="img" aria-label={title}>
      <title>{title}</title>
    </Icon>
  );
  return { value, label };
}

export function Sidebar({
  partsOn,
  entryActions,
}: {
  partsOn: readonly EditorPart[];
  entryActions: EntryActions;
}): ReactElement {
  const left = usePanes((arrangement) => arrangement.left);
  const open = usePanes((arrangement) => arrangement.leftOpen);
  const counts = session.world.use(useShallow((world) => countProblems(world.problems)));
  const hasTable = session.hosting.use(isInUse);
  const hasReports = session.reports.use(({ reports }) => reports.length > 0);
  const partPanes = partsOn.flatMap(({ sidebar }) => sidebar ?? []);
  const tabs = [
    { value: 'outline' as const, label: <span className={styles.tabName}>Outline</span> },
    iconTab('search', 'Search', Search),
    {
      value: 'problems' as const,
      label: <span className={styles.tabName}>Problems</span>,
      badge: <ProblemBadge counts={counts} />,
    },
    iconTab('solver', 'Solver', Route),
    ...partPanes.map(({ pane, title, icon }) => iconTab(pane, title, icon)),
    ...(hasTable ? [iconTab('hosting', 'Hosted table', RadioTower)] : []),
    ...(hasReports ? [iconTab('reports', 'Reports', MessagesSquare)] : []),
  ];
  const isGone = !tabs.some(({ value }) => value === left);
  useEffect(() => {
    if (isGone) usePanes.setState({ left: 'outline' });
  }, [isGone]);
  // Lists that are out of sight are not kept up to date with each keystroke.
  const shown = open ? left : undefined;
  return (
    <>
      <PaneHeader>
        <Tabs
          className={styles.sidebarTabs}
          label="Sidebar"
          tabs={tabs}
          value={left}
          onChange={(value) => usePanes.setState({ left: value })}
        />
      </PaneHeader>
      <PaneFrame pane="outline">{shown === 'outline' && <OutlinePane entryActions={entryActions} />}</PaneFrame>
      <PaneFrame pane="search">{shown === 'search' && <SearchPane />}</PaneFrame>
      <PaneFrame pane="problems">{shown === 'problems' && <ProblemsPane />}</PaneFrame>
      <PaneFrame pane="solver">{shown === 'solver' && <SolverPane />}</PaneFrame>
      {partPanes.map(({ pane, Pane }) => (
        <PaneFrame key={pane} pane={pane}>
          {shown === pane && <Pane />}
        </PaneFrame>
      ))}
      <PaneFrame pane="hosting">{shown === 'hosting' && <HostingPane />}</PaneFrame>
      <PaneFrame pane="reports">{shown === 'reports' && <ReportsPane />}</PaneFrame>
    </>
  );
}
