import { type ReactElement, useEffect, useId, useMemo, useRef, useState } from 'react';
import type { EntryKey } from '../../../shared/format/kinds.ts';
import type { EntryActions } from '../entries/entry-actions.ts';
import { session } from '../session/session.ts';
import { isShown, usePanes } from '../window/panes.ts';
import { allOf } from '../window/store.ts';
import { Annotations } from './annotations/annotations.tsx';
import { onAroundKey } from './around/around-keys.ts';
import { AroundView } from './around/around-view.tsx';
import { BoardSignposts } from './drawing/board-signposts.tsx';
import { elementIdOf, type Flow, FlowCache, type FlowEdge, type FlowNode, flowOf, type Stage } from './drawing/flow.ts';
import { cardOf } from './editing/around-cards.ts';
import { onAnnotationKey } from './input/annotation-keys.ts';
import type { GraphSlots } from './slots.ts';
import '@xyflow/react/dist/base.css';
import { ConnectionMode, ReactFlow, SelectionMode, useReactFlow, ViewportPortal } from '@xyflow/react';
import { useShallow } from 'zustand/react/shallow';
import { wireInWords } from '../../../shared/graph/wiring/lines.ts';
import { ZOOM } from '../session/graph/camera.ts';
import { showsMinimap } from '../session/graph/graph-view.ts';
import { DrawnWire } from './drawing/drawn-wire.tsx';
import { NODE_TYPES } from './drawing/entry-node.tsx';
import styles from './drawing/graph.module.css';
import { EDGE_TYPES } from './drawing/line-edge.tsx';
import { Minimap } from './drawing/minimap.tsx';
import { Overview } from './drawing/overview.tsx';
import { RegionGrounds } from './drawing/region-grounds.tsx';
import { currentNode } from './editing/choosing.ts';
import { KEYS_HELP, onCanvasKey } from './input/canvas-keys.ts';
import { pointerHandlers } from './input/canvas-pointer.ts';

const NOTHING: Flow = { nodes: [], edges: [] };

function useStage(): Stage | null {
  const { board, edition, ...rest } = session.graphView.use(
    useShallow(({ view, folded, openGroups, trail, minimap, seesAll, ...drawn }) => drawn),
  );
  const { area, distance, overview, moving, chosenLine: line, chosenRegion } = rest;
  const keys = session.selection.use((selection) => selection.keys);
  const selected = useMemo(() => new Set(line ? [] : keys), [keys, line]);
  return useMemo(
    () => board && { board, area, distance, overview, moving, chosenLine: line, chosenRegion, selected },
    [board, edition, area, distance, overview, moving, line, chosenRegion, selected],
  );
}

/** A choice game opens on the Scene view, which shouldn't wait for a map that lies hidden under it. */
function useHasBeenShown(): boolean {
  const isInView = usePanes((panes) => isShown('graph', panes));
  const [was, setWas] = useState(isInView);
  if (isInView && !was) setWas(true);
  return was;
}

export function Canvas({
  parts,
  entryActions,
}: {
  parts: readonly GraphSlots[];
  entryActions: EntryActions;
}): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const help = useId();
  const { setViewport, viewportInitialized } = useReactFlow();
  const centre = session.graphView.use(({ trail }) => trail.at(-1));
  const whole = useStage();
  const hasBeenShown = useHasBeenShown();
  // Around takes the board's place.
  const stage = centre || !hasBeenShown ? null : whole;
  const [cache] = useState(() => new FlowCache());
  const { nodes, edges } = useMemo(() => (stage ? flowOf(stage, cache) : NOTHING), [stage, cache]);
  const pointer = useMemo(() => pointerHandlers(entryActions), [entryActions]);
  const minimap = session.graphView.use(showsMinimap);
  const layingOut = session.graphView.use((state) => state.layingOut);
  const stale = session.world.use((world) => world.stale);

  useEffect(() => {
    if (!viewportInitialized) return;
    return allOf(session.camera.mount({ element: element.current!, setViewport }), session.layout.followWorld());
  }, [viewportInitialized, setViewport]);

  const area = stage && !session.graphView.isSmallWorld() ? stage.area : null;
  const current = currentNode();
  const isDrawn =
    current &&
    (current === centre || cardOf(current as EntryKey) || nodes.some(({ id, hidden }) => id === current && !hidden));
  return (
    <div
      ref={element}
      className={styles.canvas}
      role="application"
      aria-label="World graph"
      aria-describedby={help}
      aria-activedescendant={isDrawn ? elementIdOf(current) : undefined}
      aria-busy={!centre && (!stage || layingOut)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: The whole canvas is one stop for Tab, and arrow keys move inside it.
      tabIndex={0}
      data-pane-focus
      data-stale={stale}
      data-view={stage?.board.view}
      data-distance={stage?.distance}
      onKeyDown={(event) => (centre ? onAroundKey(event) : onAnnotationKey(event)) || onCanvasKey(event, entryActions)}
      onPointerDownCapture={({ target }) => target instanceof HTMLTextAreaElement || session.camera.focusCanvas()}
      onFocus={(event) =>
        event.target !== event.currentTarget && event.target.matches('button') && session.camera.focusCanvas()
      }
      onDoubleClick={pointer.onDoubleClick}
    >
      <ReactFlow<FlowNode, FlowEdge>
        {...pointer.flow}
        role="presentation"
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        defaultViewport={session.camera.currentViewport()}
        minZoom={session.camera.leastZoom()}
        maxZoom={ZOOM.most}
        connectionMode={ConnectionMode.Loose}
        selectionMode={SelectionMode.Partial}
        connectOnClick={false}
        nodesFocusable={false}
        edgesFocusable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        panActivationKeyCode={null}
        zoomOnDoubleClick={false}
        elevateEdgesOnSelect={false}
        nodeDragThreshold={2}
        paneDragThreshold={3}
        attributionPosition="bottom-left"
      >
        {stage && (
          <ViewportPortal>
            {stage.overview ? <Overview stage={stage} /> : <RegionGrounds board={stage.board} area={area} />}
            <Annotations />
            {parts.map(({ name, OnBoard }) => OnBoard && <OnBoard key={name} board={stage.board} />)}
          </ViewportPortal>
        )}
      </ReactFlow>
      {centre && <AroundView centre={centre} entryActions={entryActions} />}
      {stage?.board.view === 'logic' && <BoardSignposts board={stage.board} edges={edges} />}
      <DrawnWire />
      {stage && minimap && <Minimap board={stage.board} />}
      {!stage && !centre && <p className={styles.notice}>Laying out…</p>}
      {stage && !stage.overview && stage.board.isEmpty && (
        <p className={styles.notice}>
          {stage.board.view === 'logic'
            ? 'No logic yet. Add a trigger, a quest or an ending.'
            : 'Double-click to add a room.'}
        </p>
      )}
      {stage?.overview && <p className={styles.hint}>Click or scroll to zoom in</p>}
      {nodes.length === 1 && nodes[0]!.id.startsWith('room:') && (
        <p className={styles.hint}>Drag from a dot on the room to empty space, to make the next one</p>
      )}
      <p id={help} hidden>
        {KEYS_HELP}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {session.graphView.chosenLine()?.wires.map((wire) => `Wire: ${wireInWords(session.graph, wire)}. `)}
      </p>
    </div>
  );
}
