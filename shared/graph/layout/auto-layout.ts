import type { EntryKey } from '../../format/kinds.ts';
import { isCausal, isOnMap } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { layOutLogic, type RunElk } from './logic-layout.ts';
import { addMoved, layOutMap, type Rects } from './map-layout.ts';
import { hull } from './rect.ts';

/** The All and Map views share their positions. The Logic view has its own, since rooms and things join the flow there. */
export type SheetName = 'world' | 'logic';

/** In a world this large, nobody should wait for elk to load. */
const MOST_NODES_TO_WAIT = 2000;
const GAP = 48;

export function isOnSheet(graph: WorldGraph, sheet: SheetName, key: EntryKey): boolean {
  const entry = graph.nodes.get(key);
  return !!entry && (sheet === 'world' || !isOnMap(entry.kind) || graph.wiresAt(key).some(isCausal));
}

/** A place for every node of a sheet, with no overlap, aimed at a pane of these proportions (width over height). */
export async function autoLayout(graph: WorldGraph, sheet: SheetName, aspect: number, elk?: RunElk): Promise<Rects> {
  const keys = [...new Set([...graph.entries.keys(), ...graph.nodes.keys()])].filter((key) =>
    isOnSheet(graph, sheet, key),
  );
  if (sheet === 'logic') return layOutLogic(graph, keys, { aspect, elk });

  const rects = layOutMap(graph, aspect);
  const mayWait = keys.length <= MOST_NODES_TO_WAIT;
  const logic = await layOutLogic(
    graph,
    keys.filter((key) => !rects.has(key)),
    {
      beside: mayWait ? [...rects].sort(([, a], [, b]) => a.y - b.y).map(([key]) => key) : [],
      aspect: aspect / 2,
      elk: mayWait ? elk : undefined,
    },
  );
  const [map, flow] = [hull(rects.values()), hull(logic.values())];
  const extent = (width: number, height: number): number => Math.max(width / aspect, height);
  const beside = extent(map.width + GAP + flow.width, Math.max(map.height, flow.height));
  const below = extent(Math.max(map.width, flow.width), map.height + GAP + flow.height);
  // Wires read best from left to right, so the logic goes underneath only where that is much larger on screen.
  const at =
    below * 1.3 < beside
      ? { x: Math.round((map.width - flow.width) / 2), y: map.height + 2 * GAP }
      : { x: map.width + Math.round(Math.max(GAP, map.width / 12)), y: Math.round((map.height - flow.height) / 2) };
  addMoved(rects, logic, { x: at.x - flow.x, y: at.y - flow.y });
  return rects;
}
