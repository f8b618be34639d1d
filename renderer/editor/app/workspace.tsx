import { type ReactElement, useEffect, useMemo } from 'react';
import { Group, Panel, useGroupRef } from 'react-resizable-panels';
import { z } from 'zod';
import { useShallow } from 'zustand/shallow';
import { EmptyState, PaneHeader } from '../../ui/pane-parts.tsx';
import { recall, remember } from '../../ui/remembered.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { botCommands } from '../bots/bot-commands.ts';
import { useCommands } from '../commands/commands.ts';
import { DebuggerPane } from '../debugger/debugger-pane.tsx';
import { isOfChoices } from '../document/world.ts';
import type { EditorPart } from '../editor-part.ts';
import { joinActions } from '../entries/entry-actions.ts';
import { GraphPane } from '../graph/graph-pane.tsx';
import { ViewTabs } from '../graph/view-tabs.tsx';
import { InspectorPane } from '../inspector/inspector-pane.tsx';
import { playActionsFor } from '../playtest/overlays.ts';
import { PlaytestPane } from '../playtest/playtest-pane.tsx';
import { PuzzlesPane } from '../puzzles/puzzles-pane.tsx';
import { ScenePane } from '../scenes/scene-pane.tsx';
import { session } from '../session/session.ts';
import { solverActionsFor } from '../solver/solver-commands.ts';
import { SourcePane } from '../source/source-pane.tsx';
import styles from '../window/layout.module.css';
import { PaneFrame } from '../window/pane-frame.tsx';
import { type Arrangement, isShown, showPane, usePanes } from '../window/panes.ts';
import { DIVIDER_REACH, Divider, Fold, GrowingPanel, Split } from '../window/splits.tsx';
import { Sidebar } from './sidebar.tsx';

/** In pixels: as a share it would change with the window, and with the manual beside it. */
const SIDEBAR_WIDTH = recall('sizes.sidebar', z.number(), 236);

const RIGHT_TABS = [
  { value: 'inspector', label: 'Inspector' },
  { value: 'source', label: 'YAML' },
  { value: 'both', label: 'Both' },
] as const;

function entrySizes(right: Arrangement['right']): Record<string, number> {
  const share =
    right === 'both' ? recall('sizes.entry', z.number().min(10).max(90), 55) : right === 'inspector' ? 100 : 0;
  return { 'inspector-panel': share, 'source-panel': 100 - share };
}

/** The selected entry: as a form, as YAML, or as both. */
function EntryPanes({ ready, parts }: { ready: boolean; parts: readonly EditorPart[] }): ReactElement {
  const right = usePanes((arrangement) => arrangement.right);
  const inspecting = usePanes((arrangement) => isShown('inspector', arrangement));
  const open = usePanes((arrangement) => arrangement.rightOpen);
  const group = useGroupRef();
  useEffect(() => {
    if (open) group.current?.setLayout(entrySizes(right));
  }, [right, open, group]);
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
      <Group
        orientation="vertical"
        groupRef={group}
        disabled={right !== 'both'}
        defaultLayout={entrySizes(right)}
        onLayoutChanged={(sizes, { isUserInteraction }) =>
          isUserInteraction && remember('sizes.entry', sizes['inspector-panel'])
        }
      >
        <Panel id="inspector-panel">
          <PaneFrame pane="inspector">{ready && inspecting && <InspectorPane parts={parts} />}</PaneFrame>
        </Panel>
        <Divider label="Between inspector and YAML" hidden={right !== 'both'} />
        <Panel id="source-panel">
          <PaneFrame pane="source">
            <SourcePane />
          </PaneFrame>
        </Panel>
      </Group>
    </>
  );
}

export function Workspace({ parts }: { parts: readonly EditorPart[] }): ReactElement {
  const arrangement = usePanes();
  const { leftOpen, rightOpen, bottomOpen } = arrangement;
  const partsOn = session.world.use(useShallow((world) => parts.filter(({ name }) => world.parts.includes(name))));
  const views = partsOn.flatMap(({ view }) => view ?? []);
  const hasScenes = session.world.use(({ features }) => features.includes('format2'));
  const isOverGone =
    arrangement.overGraph === 'scene' ? !hasScenes : arrangement.overGraph === 'table' && views.length === 0;
  useEffect(() => {
    if (isOverGone) showPane('graph');
  }, [isOverGone]);
  useCommands(
    useMemo(() => [...botCommands(parts), ...partsOn.flatMap(({ commands }) => commands ?? [])], [parts, partsOn]),
  );
  const entryActions = useMemo(
    () => joinActions(playActionsFor, ...parts.flatMap((part) => part.entryActions ?? []), solverActionsFor),
    [parts],
  );
  const ready = session.world.use(({ revision }) => revision >= 0);
  useEffect(() => {
    if (ready && isOfChoices(session.world.state)) showPane('scene');
  }, [ready]);
  return (
    <main className={styles.workspace}>
      <Group id="window" resizeTargetMinimumSize={DIVIDER_REACH}>
        <Fold
          id="left"
          defaultSize={SIDEBAR_WIDTH}
          onResize={({ inPixels }) => inPixels > 0 && remember('sizes.sidebar', inPixels)}
          minSize={200}
          maxSize="45%"
          groupResizeBehavior="preserve-pixel-size"
          open={leftOpen}
          onFold={(open) => usePanes.setState({ leftOpen: open })}
        >
          <Sidebar partsOn={partsOn} entryActions={entryActions} />
        </Fold>
        <Divider label="Sidebar's width" />
        <Panel id="work" minSize={400}>
          <Split id="work-rows" orientation="vertical">
            <Panel id="top" minSize={140}>
              <Split id="top-columns">
                <Panel id="graph-panel" minSize={200}>
                  <div className={styles.layers}>
                    <PaneFrame pane="graph">
                      {ready ? (
                        <GraphPane parts={parts} entryActions={entryActions} />
                      ) : (
                        <EmptyState title="Reading the world…" />
                      )}
                    </PaneFrame>
                    <PaneFrame pane="puzzles">
                      {isShown('puzzles', arrangement) && (
                        <PuzzlesPane tabs={<ViewTabs pane="puzzles" parts={parts} />} />
                      )}
                    </PaneFrame>
                    <PaneFrame pane="scene">
                      {isShown('scene', arrangement) && (
                        <ScenePane parts={parts} tabs={<ViewTabs pane="scene" parts={parts} />} />
                      )}
                    </PaneFrame>
                    {views.map(({ pane, Pane }) => (
                      <PaneFrame key={pane} pane={pane}>
                        {isShown(pane, arrangement) && <Pane tabs={<ViewTabs pane={pane} parts={parts} />} />}
                      </PaneFrame>
                    ))}
                  </div>
                </Panel>
                <Divider label="Between graph and entry" />
                <Fold
                  id="right"
                  defaultSize="38%"
                  minSize={240}
                  open={rightOpen}
                  onFold={(open) => usePanes.setState({ rightOpen: open })}
                >
                  <EntryPanes parts={parts} ready={ready} />
                </Fold>
              </Split>
            </Panel>
            <Divider label="Playtest's height" />
            <Fold
              id="bottom"
              defaultSize="35%"
              enlargedSize={70}
              minSize={130}
              open={bottomOpen}
              onFold={(open) => usePanes.setState({ bottomOpen: open })}
            >
              <Split id="bottom-columns">
                <GrowingPanel id="playtest-panel" minSize={200} enlargedSize={66}>
                  <PaneFrame pane="playtest">
                    <PlaytestPane parts={parts} />
                  </PaneFrame>
                </GrowingPanel>
                <Divider label="Between playtest and debugger" />
                <Panel id="debugger-panel" minSize={200}>
                  <PaneFrame pane="debugger">
                    <DebuggerPane parts={parts} />
                  </PaneFrame>
                </Panel>
              </Split>
            </Fold>
          </Split>
        </Panel>
      </Group>
    </main>
  );
}
