import { ReactFlowProvider } from '@xyflow/react';
import {
  ChevronsDownUp,
  Map as MapIcon,
  Maximize,
  Plus,
  TriangleAlert,
  WandSparkles,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import type { Icon } from '../../ui/icon.tsx';
import { Menu } from '../../ui/menu.tsx';
import { PaneHeader, Spacer } from '../../ui/pane-parts.tsx';
import { keysOf, runCommand, useCommands } from '../commands/commands.ts';
import { keysLabel } from '../commands/keys.ts';
import type { EntryActions } from '../entries/entry-actions.ts';
import { showsMinimap } from '../session/graph/graph-view.ts';
import { session } from '../session/session.ts';
import { AroundTools } from './around/around-tools.tsx';
import { Canvas } from './canvas.tsx';
import styles from './drawing/graph.module.css';
import { TintLegend } from './drawing/map-tint.tsx';
import { addItems, GRAPH_COMMANDS } from './input/graph-commands.tsx';
import type { GraphSlots } from './slots.ts';
import { ViewTabs } from './view-tabs.tsx';

function Tool({ name, icon, pressed }: { name: string; icon: Icon; pressed?: boolean }): ReactElement {
  const command = GRAPH_COMMANDS.find(({ id }) => id === `graph.${name}`)!;
  const shortcut = keysLabel(keysOf(command)[0]!);
  return (
    <IconButton
      label={command.label}
      shortcut={shortcut}
      icon={icon}
      pressed={pressed}
      onClick={() => runCommand(command.id)}
    />
  );
}

export function GraphPane({
  parts,
  entryActions,
}: {
  parts: readonly GraphSlots[];
  entryActions: EntryActions;
}): ReactElement {
  useCommands(GRAPH_COMMANDS);
  const minimap = session.graphView.use(showsMinimap);
  const isAround = session.graphView.use(({ trail }) => trail.length > 0);
  const hasOpenGroups = session.graphView.use(({ view, board }) => view === 'logic' && !!board?.openRegions().length);
  const stale = session.world.use((world) => world.stale);
  return (
    <section className={styles.pane} aria-label="Graph">
      <PaneHeader className={styles.header}>
        <ViewTabs pane="graph" parts={parts} />
        <Spacer />
        <Menu items={addItems}>
          <Button variant="ghost" icon={Plus} aria-label="Add">
            <span className={styles.spare}>Add</span>
          </Button>
        </Menu>
        {isAround ? (
          <AroundTools />
        ) : (
          <>
            {hasOpenGroups && (
              <Button
                variant="ghost"
                icon={ChevronsDownUp}
                onClick={() => runCommand('graph.fold-all')}
                aria-label="Fold all"
              >
                <span className={styles.spare}>Fold all</span>
              </Button>
            )}
            <Button variant="ghost" icon={WandSparkles} onClick={() => runCommand('graph.tidy')} aria-label="Tidy">
              <span className={styles.spare}>Tidy</span>
            </Button>
            <span className={styles.spare}>
              <Tool name="minimap" icon={MapIcon} pressed={minimap} />
              <Tool name="zoom-out" icon={ZoomOut} />
              <Tool name="zoom-in" icon={ZoomIn} />
            </span>
            <Tool name="fit" icon={Maximize} />
          </>
        )}
      </PaneHeader>
      <ReactFlowProvider>
        <Canvas parts={parts} entryActions={entryActions} />
      </ReactFlowProvider>
      {parts.map(({ name, OverGraph }) => OverGraph && <OverGraph key={name} />)}
      <TintLegend />
      {stale && (
        <p className={styles.stale} role="status">
          <TriangleAlert size={13} />
          Stale: the YAML is broken, so this is the last good graph.
        </p>
      )}
    </section>
  );
}
