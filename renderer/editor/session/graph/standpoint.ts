import { z } from 'zod';
import type { Board, NodeId } from '../../../../shared/graph/drawing/board.ts';
import { centreOf, grown } from '../../../../shared/graph/layout/rect.ts';
import { type Camera, ZOOM } from './camera.ts';

/** Where the camera looks, counted from a node near by. It stays right when the world is laid out differently. */
export const standpointSchema = z.object({
  node: z.string(),
  x: z.number(),
  y: z.number(),
  zoom: z.number().min(ZOOM.least).max(ZOOM.most),
});
export type Standpoint = z.infer<typeof standpointSchema>;

const REACHES = [0, 200, 1000, 5000, 50_000];

/** Undefined where the author has not moved the camera, or is far from every node. */
export function standpointOf(camera: Camera, board: Board): Standpoint | undefined {
  const centre = centreOf(camera.visibleRect());
  for (const reach of camera.isFitted() ? [] : REACHES) {
    const [node] = board.within(grown({ ...centre, width: 1, height: 1 }, reach));
    const rect = node && board.rectOf(node);
    if (rect) return { node, x: centre.x - rect.x, y: centre.y - rect.y, zoom: camera.currentViewport().zoom };
  }
  return undefined;
}

/** Leaves the camera alone if the node has gone. */
export function returnTo(camera: Camera, board: Board, { node, x, y, zoom }: Standpoint): void {
  const rect = board.rectOf(node as NodeId);
  if (rect) camera.lookAt({ x: rect.x + x, y: rect.y + y }, zoom);
}
