import { lazy, type ReactElement, useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { EmptyState, PaneHeader } from '../../ui/pane-parts.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { botCommands } from '../bots/bot-commands.ts';
import { useCommands } from '../commands/commands.ts';
import { DebuggerPane } from '../debugger/debugger-pane.tsx';
import type { EditorPart } from '../editor-part.ts';
import { answerActionsFor } from '../entries/action-to-answers.tsx';
import { joinActions } from '../entries/entry-actions.ts';
import { GraphPane } from '../graph/graph-pane.tsx';
import { ViewTabs } from '../graph/view-tabs.tsx';
import { InspectorPane } from '../inspector/inspector-pane.tsx';
import { playActionsFor } from '../playtest/overlays.ts';
import { PlaytestPane } from '../playtest/playtest-pane.tsx';
import { PuzzlesPane } from '../puzzles/puzzles-pane.tsx';
import { ScenePane } from '../scenes/scene-pane.tsx';
import { SCRIPT_COMMANDS } from '../script/script-commands.ts';
import { session } from '../session/session.ts';
import { solverActionsFor } from '../solver/solver-commands.ts';
import { SourcePane } from '../source/source-pane.tsx';
import styles from '../window/layout.module.css';
import { PaneFrame } from '../window/pane-frame.tsx';
import { isShown, type Panes, showPane, usePanes } from '../window/panes.ts';
import { Split } from '../window/splits.tsx';
import { Sidebar } from './sidebar.tsx';

const ScriptPane = lazy(() => import('../script/script-pane.tsx'));

/** These views are for writing too, so they keep their room in that arrangement. */
const isProseInView = ({ overGraph }: Panes): boolean => overGraph === 'scene' || overGraph === 'script';

const RIGHT_TABS = [
  { value: 'inspector', label: 'Inspector' },
  { value: 'source', label: 'YAML' },
  { value: 'both', label: 'Both' },
] as const;

/** The selected entry: as a form, as YAML, or as both. */
function EntryPanes({ ready, parts }: { ready: boolean; parts: readonly EditorPart[] }): ReactElement {
  const right = usePanes((panes) => panes.right);
  const isWide = usePanes((panes) => panes.arrangement === 'write' && !isProseInView(panes));
  const inspecting = usePanes((panes) => isShown('inspector', panes));
  const inspector = <PaneFrame pane="inspector">{ready && inspecting && <InspectorPane parts={parts} />}</PaneFrame>;
  const source = (
    <PaneFrame pane="source">
      <SourcePane />
    </PaneFrame>
  );
  return (
    <>
      <PaneHeader>
        <Tabs
          label="Show the selected entry as"
          tabs={RIGHT_TABS}
          value={right}
          onChange={(value) => usePanes.setState({ right: value })}
        />
      </PaneHeader>
      <Split
        label="Between inspector and YAML"
        orientation={isWide ? 'horizontal' : 'vertical'}
        only={right === 'both' ? undefined : right === 'inspector' ? 'side' : 'main'}
        side={{ id: 'inspector-panel', size: 'inspector', least: 80, isFirst: true, content: inspector }}
        main={{ id: 'source-panel', least: 80, content: source }}
      />
    </>
  );
}

function PlayPanes({ parts }: { parts: readonly EditorPart[] }): ReactElement {
  const playtest = (
    <PaneFrame pane="playtest">
      <PlaytestPane parts={parts} />
    </PaneFrame>
  );
  const debug = (
    <PaneFrame pane="debugger">
      <DebuggerPane parts={parts} />
    </PaneFrame>
  );
  return (
    <Split
      label="Between playtest and debugger"
      main={{ id: 'playtest-panel', least: 200, content: playtest }}
      side={{ id: 'debugger-panel', size: 'debugger', least: 200, content: debug }}
    />
  );
}

export function Workspace({ parts }: { parts: readonly EditorPart[] }): ReactElement {
  const panes = usePanes();
  const partsOn = session.world.use(useShallow((world) => parts.filter(({ name }) => world.parts.includes(name))));
  const views = partsOn.flatMap(({ view }) => view ?? []);
  const hasScenes = session.world.use(({ features }) => features.includes('format2'));
  useEffect(() => session.puzzles.prepareOnceSolved(), []);
  const ready = session.world.use(({ revision }) => revision >= 0);
  const isOverGone = panes.overGraph === 'scene' ? !hasScenes : panes.overGraph === 'table' && views.length === 0;
  useEffect(() => {
    if (ready && isOverGone) showPane('graph');
  }, [ready, isOverGone]);
  useCommands(
    useMemo(() => [...botCommands(parts), ...partsOn.flatMap(({ commands }) => commands ?? [])], [parts, partsOn]),
  );
  useCommands(SCRIPT_COMMANDS);
  const entryActions = useMemo(
    () =>
      joinActions(
        answerActionsFor,
        playActionsFor,
        ...parts.flatMap((part) => part.entryActions ?? []),
        solverActionsFor,
      ),
    [parts],
  );
  const layers = (
    <div className={styles.layers}>
      <PaneFrame pane="graph">
        {ready ? <GraphPane parts={parts} entryActions={entryActions} /> : <EmptyState title="Reading the world…" />}
      </PaneFrame>
      <PaneFrame pane="puzzles">
        {isShown('puzzles', panes) && <PuzzlesPane tabs={<ViewTabs pane="puzzles" parts={parts} />} />}
      </PaneFrame>
      <PaneFrame pane="scene">
        {isShown('scene', panes) && <ScenePane parts={parts} tabs={<ViewTabs pane="scene" parts={parts} />} />}
      </PaneFrame>
      <PaneFrame pane="script">
        {ready && isShown('script', panes) && <ScriptPane tabs={<ViewTabs pane="script" parts={parts} />} />}
      </PaneFrame>
      {views.map(({ pane, Pane }) => (
        <PaneFrame key={pane} pane={pane}>
          {isShown(pane, panes) && <Pane tabs={<ViewTabs pane={pane} parts={parts} />} />}
        </PaneFrame>
      ))}
    </div>
  );
  // The game is best read in a tall pane, so in Playtest it stands beside the rest and not beneath.
  const isPlayBeside = panes.arrangement === 'playtest';
  const entrySize = isProseInView(panes) && panes.sizes.entryBesideScene ? 'entryBesideScene' : 'entry';
  const world = (
    <Split
      label="Between graph and entry"
      orientation={isPlayBeside ? 'vertical' : 'horizontal'}
      main={{ id: 'graph-panel', least: 200, content: layers }}
      side={{
        id: 'right',
        size: entrySize,
        fold: 'rightOpen',
        least: isPlayBeside ? 130 : 240,
        content: <EntryPanes parts={parts} ready={ready} />,
      }}
    />
  );
  const work = (
    <Split
      label={isPlayBeside ? "Playtest's width" : "Playtest's height"}
      orientation={isPlayBeside ? 'horizontal' : 'vertical'}
      main={{ id: 'top', least: isPlayBeside ? 240 : 140, content: world }}
      side={{
        id: 'bottom',
        size: 'play',
        fold: 'bottomOpen',
        least: isPlayBeside ? 400 : 130,
        content: <PlayPanes parts={parts} />,
      }}
    />
  );
  const sidebar = <Sidebar partsOn={partsOn} entryActions={entryActions} />;
  return (
    <main className={styles.workspace}>
      <Split
        label="Sidebar's width"
        side={{ id: 'left', size: 'sidebar', fold: 'leftOpen', least: 200, isFirst: true, content: sidebar }}
        main={{ id: 'work', least: 400, content: work }}
      />
    </main>
  );
}
