import type { EntryKey } from '../../format/kinds.ts';
import { isCausal, isOnMap } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import type { RunElk } from './layered.ts';
import { layOutLogic } from './logic-layout.ts';
import { addMoved, layOutMap, type Rects } from './map-layout.ts';

/** Map's positions are on the sheet `world`. Logic has its own, since rooms and things join the flow there. */
export type SheetName = 'world' | 'logic';

/** Up to this many nodes, Logic has room for the rooms and things that no rule names, so that they can be wired. */
export const ROOM_FOR_EVERYTHING = 24;

export function isOnSheet(graph: WorldGraph, sheet: SheetName, key: EntryKey): boolean {
  const entry = graph.nodes.get(key);
  if (!entry || sheet === 'world') return !!entry && graph.mapHas(entry.kind);
  return !isOnMap(entry.kind) || graph.nodes.size <= ROOM_FOR_EVERYTHING || graph.wiresAt(key).some(isCausal);
}

/** Logic's nodes, in the order in which they are written. */
export function logicKeys(graph: WorldGraph): EntryKey[] {
  return [...new Set([...graph.entries.keys(), ...graph.nodes.keys()])].filter((key) => isOnSheet(graph, 'logic', key));
}

/** A place for every node of a sheet, with no overlap, aimed at a pane of these proportions (width over height). */
export async function autoLayout(graph: WorldGraph, sheet: SheetName, aspect: number, elk?: RunElk): Promise<Rects> {
  if (sheet === 'world') return fromTheStart(graph, layOutMap(graph, aspect));
  return layOutLogic(graph, logicKeys(graph), aspect, elk);
}

/** With the start room at the origin, a map that grows to the north or west stays beside the nodes that the author placed. */
function fromTheStart({ start }: WorldGraph, rects: Rects): Rects {
  const { x, y } = (start && rects.get(start)) || { x: 0, y: 0 };
  const moved: Rects = new Map();
  addMoved(moved, rects, { x: -x, y: -y });
  return moved;
}
