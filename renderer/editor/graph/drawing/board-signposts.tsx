import { type ReactElement, useMemo } from 'react';
import { type Board, isEntryKey, type NodeId } from '../../../../shared/graph/drawing/board.ts';
import { centreOf } from '../../../../shared/graph/layout/rect.ts';
import { session } from '../../session/session.ts';
import { chooseNode } from '../editing/choosing.ts';
import type { FlowEdge } from './flow.ts';
import { type Far, type SignedView, Signposts } from './signposts.tsx';

function farOf(id: NodeId): Far {
  const entry = isEntryKey(id) ? session.graph.nodes.get(id) : undefined;
  return { id, name: entry?.name ?? id.slice('region:'.length), kind: entry?.kind ?? 'game' };
}

/** Names the far ends of the wires that leave the view, those of the selection first. */
export function BoardSignposts({ board, edges }: { board: Board; edges: FlowEdge[] }): ReactElement {
  const view = useMemo(
    (): SignedView => ({
      wires: () =>
        edges
          .toSorted((a, b) => Number(a.data!.emphasis === 'plain') - Number(b.data!.emphasis === 'plain'))
          .map(({ source, target, data }) => ({
            ...data!.curve,
            from: farOf(source as NodeId),
            to: farOf(target as NodeId),
          })),
      toView(point) {
        const { x, y, zoom } = session.camera.currentViewport();
        return { x: x + point.x * zoom, y: y + point.y * zoom };
      },
      onMove: (listener) => session.camera.moved.listen(listener),
      goTo({ id }) {
        const rect = board.rectOf(id as NodeId);
        if (!rect) return;
        chooseNode(id as NodeId);
        session.camera.lookAt(centreOf(rect));
      },
    }),
    [board, edges],
  );
  return <Signposts view={view} />;
}
