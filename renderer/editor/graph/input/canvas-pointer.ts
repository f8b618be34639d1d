import type { ReactFlowProps } from '@xyflow/react';
import type { MouseEvent } from 'react';
import type { Point } from '../../../../shared/edits/edit.ts';
import { type EntryKey, splitKey } from '../../../../shared/format/kinds.ts';
import { isEntryKey, type NodeId } from '../../../../shared/graph/drawing/board.ts';
import { drawnRect, placeSize } from '../../../../shared/graph/drawing/distance.ts';
import { centreOf, grown } from '../../../../shared/graph/layout/rect.ts';
import { openMenu } from '../../../ui/menu.tsx';
import type { EntryActions } from '../../entries/entry-actions.ts';
import { ZOOM } from '../../session/graph/camera.ts';
import { ORIGIN } from '../../session/graph/graph-view.ts';
import { session } from '../../session/session.ts';
import type { FlowEdge, FlowNode } from '../drawing/flow.ts';
import { chooseLine, chooseNode, chooseNodes } from '../editing/choosing.ts';
import { beginMove, endMove, moveBy, selectedNodes } from '../editing/editing.ts';
import { openChosen } from './canvas-keys.ts';
import { openContextMenu } from './context-menus.ts';
import { addItems } from './graph-commands.tsx';

type Press = Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

function pointOf({ clientX: x, clientY: y }: Press): Point {
  return { x, y };
}

function adds({ shiftKey, ctrlKey, metaKey }: Press): boolean {
  return shiftKey || ctrlKey || metaKey;
}

function isSelected(id: string): boolean {
  return session.selection.state.keys.includes(id as EntryKey) && !session.graphView.state.chosenLine;
}

/** A click on the overview goes down to the nodes there. */
function dive(at: Point): void {
  const { board } = session.graphView.state;
  const near = board?.within(grown({ ...at, width: 0, height: 0 }, 8 / session.camera.currentViewport().zoom));
  const id = near?.find((each) => !board!.isDetail(each));
  if (id) chooseNode(id);
  session.camera.lookAt(id ? centreOf(board!.rectOf(id)!) : at, ZOOM.home);
}

/** React Flow tells what the pointer did. What is selected, and where nodes are, is decided here. */
export function pointerHandlers(entryActions: EntryActions): {
  flow: ReactFlowProps<FlowNode, FlowEdge>;
  onDoubleClick(event: MouseEvent): void;
} {
  let grabbedAt: Point = { x: 0, y: 0 };
  let boxed: Set<EntryKey> | undefined;
  let divedAt = -Infinity;

  function grab(node: FlowNode): void {
    if (!isSelected(node.id)) chooseNode(node.id as NodeId);
    const { board, distance } = session.graphView.state;
    grabbedAt = board ? drawnRect(board, node.id as NodeId, placeSize(board, distance)) : node.position;
    beginMove(selectedNodes());
  }

  function onDoubleClick(event: MouseEvent): void {
    if (!(event.target as Element).classList.contains('react-flow__pane') || event.timeStamp - divedAt < 800) return;
    void openMenu(pointOf(event), addItems(session.camera.toBoard(pointOf(event))), 'Add');
  }

  const flow: ReactFlowProps<FlowNode, FlowEdge> = {
    onMove: (event, viewport) => event && session.camera.noteMove(viewport, true),
    onMoveStart: (event) => session.camera.markPanning(!!event && event.type !== 'wheel'),
    onMoveEnd: () => session.camera.markPanning(false),
    onViewportChange: (viewport) => session.camera.noteMove(viewport),
    onNodeClick(event, { id }) {
      const stage = (event.target as Element).closest<HTMLElement>('[data-stage]')?.dataset.stage;
      if ((event.target as Element).closest('button')) return;
      const node = id as NodeId;
      if (session.graphView.state.view === 'map' || adds(event)) chooseNode(node, adds(event));
      else if (event.detail > 1) return;
      else if (isEntryKey(node)) session.around.open(node);
      else {
        divedAt = event.timeStamp;
        session.layout.foldRegions([node.slice('region:'.length)], false);
      }
      if (stage && !adds(event))
        session.selection.reveal({ ...splitKey(id as EntryKey), path: ['stages', Number(stage)] }, ORIGIN);
    },
    onNodeDoubleClick: ({ timeStamp }) => timeStamp - divedAt > 800 && openChosen(),
    onNodeDragStart: (_, node) => grab(node),
    onNodeDrag: (_, { position }) =>
      moveBy({ x: Math.round(position.x - grabbedAt.x), y: Math.round(position.y - grabbedAt.y) }),
    onNodeDragStop: () => void endMove(),
    onEdgeClick: (_, { data }) => chooseLine(data!.line),
    onEdgeDoubleClick: openChosen,
    onPaneClick(event) {
      if (!session.graphView.state.overview) return adds(event) ? undefined : chooseNodes([]);
      divedAt = event.timeStamp;
      dive(session.camera.toBoard(pointOf(event)));
    },
    onNodeContextMenu(event, { id }) {
      event.preventDefault();
      if (!isSelected(id)) chooseNode(id as NodeId);
      openContextMenu(pointOf(event), entryActions);
    },
    onEdgeContextMenu(event, { data }) {
      event.preventDefault();
      chooseLine(data!.line);
      openContextMenu(pointOf(event), entryActions);
    },
    onPaneContextMenu(event) {
      event.preventDefault();
      chooseNodes([]);
      openContextMenu(pointOf(event), entryActions);
    },
    onSelectionStart() {
      boxed = new Set();
      chooseNodes([]);
    },
    onNodesChange(changes) {
      if (!boxed) return;
      const before = [...boxed].join();
      for (const change of changes) {
        if (change.type !== 'select' || !isEntryKey(change.id as NodeId)) continue;
        if (change.selected) boxed.add(change.id as EntryKey);
        else boxed.delete(change.id as EntryKey);
      }
      if ([...boxed].join() !== before) chooseNodes([...boxed]);
    },
    onSelectionEnd() {
      boxed = undefined;
    },
  };
  return { flow, onDoubleClick };
}
