import type { EntryKey } from '../../format/kinds.ts';
import { isCausal, isOnMap } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { aired, clutterOf, extentOf } from './clutter.ts';
import type { RunElk } from './layered.ts';
import { logicLayouts } from './logic-layout.ts';
import { addMoved, layOutMap, type Rects } from './map-layout.ts';
import { hull } from './rect.ts';

/** The All and Map views share their positions. The Logic view has its own, since rooms and things join the flow there. */
export type SheetName = 'world' | 'logic';

/** In a world this large, nobody should wait for elk to load. */
const MOST_NODES_TO_WAIT = 2000;
const GAP = 60;

export function isOnSheet(graph: WorldGraph, sheet: SheetName, key: EntryKey): boolean {
  const entry = graph.nodes.get(key);
  return !!entry && (sheet === 'world' || !isOnMap(entry.kind) || graph.wiresAt(key).some(isCausal));
}

/** A place for every node of a sheet, with no overlap, aimed at a pane of these proportions (width over height). */
export async function autoLayout(graph: WorldGraph, sheet: SheetName, aspect: number, elk?: RunElk): Promise<Rects> {
  const keys = [...new Set([...graph.entries.keys(), ...graph.nodes.keys()])].filter((key) =>
    isOnSheet(graph, sheet, key),
  );
  const mayWait = sheet === 'logic' || keys.length <= MOST_NODES_TO_WAIT;
  const map: Rects = sheet === 'world' ? layOutMap(graph, aspect) : new Map();
  const logics = await logicLayouts(
    graph,
    keys.filter((key) => !map.has(key)),
    {
      beside: mayWait ? [...map].sort(([, a], [, b]) => a.y - b.y).map(([key]) => key) : [],
      aspect: map.size ? aspect / 2 : aspect,
      elk: mayWait ? elk : undefined,
    },
  );
  // What was deleted while elk worked has no place.
  for (const rects of mayWait ? [map, ...logics] : [])
    for (const key of rects.keys()) if (!graph.nodes.has(key)) rects.delete(key);
  const layouts = logics.map((logic) => joined(graph, map, logic, aspect));
  const clutter = layouts.map((rects) => (layouts.length > 1 ? clutterOf(graph, rects, aspect) : 0));
  const best = layouts[clutter.indexOf(Math.min(...clutter))]!;
  return sheet === 'world' ? fromTheStart(graph, best) : best;
}

/** With the start room at the origin, a map that grows to the north or west stays beside the nodes that the author placed. */
function fromTheStart({ start }: WorldGraph, rects: Rects): Rects {
  const { x, y } = (start && rects.get(start)) || { x: 0, y: 0 };
  const moved: Rects = new Map();
  addMoved(moved, rects, { x: -x, y: -y });
  return moved;
}

/** Wires read best from left to right, so the logic goes under the map only where that is much larger on screen. */
function joined(graph: WorldGraph, mapRects: Rects, logicRects: Rects, aspect: number): Rects {
  const [map, tight] = [hull(mapRects.values()), hull(logicRects.values())];
  const beside = { width: map.width + GAP + tight.width, height: Math.max(map.height, tight.height) };
  const below = { width: Math.max(map.width, tight.width), height: map.height + GAP + tight.height };
  const isBelow = extentOf(below, aspect) * 1.3 < extentOf(beside, aspect);
  const logic = isBelow ? logicRects : aired(graph, logicRects, (beside.width / aspect) * 0.8);
  const flow = hull(logic.values());
  const at = isBelow
    ? { x: (map.width - flow.width) / 2, y: map.height + 2 * GAP }
    : { x: map.width + Math.max(GAP, map.width / 12), y: (map.height - flow.height) / 2 };
  const rects = new Map(mapRects);
  addMoved(rects, logic, { x: Math.round(at.x - flow.x), y: Math.round(at.y - flow.y) });
  return rects;
}
