import { ReactFlowProvider } from '@xyflow/react';
import {
  ChevronsUpDown,
  Focus,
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
import { WatchBarIfOpen } from '../combat/adventurers/watch-parts.tsx';
import { keysOf, runCommand, useCommands } from '../commands/commands.ts';
import { keysLabel } from '../commands/keys.ts';
import { useDocument } from '../document/document.ts';
import { useWorld } from '../document/world.ts';
import { startElk } from '../session/graph/elk.ts';
import { unfoldLogic } from '../session/graph/graph-layout.ts';
import { showsMinimap, useGraph } from '../session/graph/graph-view.ts';
import { Canvas } from './canvas.tsx';
import styles from './drawing/graph.module.css';
import { TintLegend } from './drawing/map-tint.tsx';
import { addItems, GRAPH_COMMANDS } from './input/graph-commands.tsx';
import { ViewTabs } from './view-tabs.tsx';

/** In characters. A world much larger is laid out without elk, which would only slow its reading. */
const LIKELY_FOR_ELK = 300_000;

const stopWaiting = useDocument.subscribe(({ files }) => {
  stopWaiting();
  if ([...files.values()].reduce((sum, { text }) => sum + text.length, 0) < LIKELY_FOR_ELK) startElk();
});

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

export function GraphPane(): ReactElement {
  useCommands(GRAPH_COMMANDS);
  const focusing = useGraph((state) => state.focusing);
  const minimap = useGraph(showsMinimap);
  const logicFolded = useGraph((state) => state.view === 'all' && state.logicFolded);
  const stale = useWorld((world) => world.stale);
  return (
    <section className={styles.pane} aria-label="Graph">
      <PaneHeader className={styles.header}>
        <ViewTabs pane="graph" />
        {logicFolded && (
          <Button variant="ghost" icon={ChevronsUpDown} className={styles.unfoldLogic} onClick={unfoldLogic}>
            Unfold logic
          </Button>
        )}
        <Spacer />
        <Menu items={addItems}>
          <Button variant="ghost" icon={Plus}>
            Add
          </Button>
        </Menu>
        <Button variant="ghost" icon={WandSparkles} onClick={() => runCommand('graph.tidy')}>
          Tidy
        </Button>
        <span className={styles.spare}>
          <Tool name="focus" icon={Focus} pressed={focusing} />
          <Tool name="minimap" icon={MapIcon} pressed={minimap} />
          <Tool name="zoom-out" icon={ZoomOut} />
          <Tool name="zoom-in" icon={ZoomIn} />
        </span>
        <Tool name="fit" icon={Maximize} />
      </PaneHeader>
      <ReactFlowProvider>
        <Canvas />
      </ReactFlowProvider>
      <WatchBarIfOpen />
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
