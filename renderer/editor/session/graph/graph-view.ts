import { z } from 'zod';
import { create } from 'zustand';
import type { Point } from '../../../../shared/edits/edit.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import type { Board, NodeId, View } from '../../../../shared/graph/drawing/board.ts';
import type { Rect } from '../../../../shared/graph/layout/rect.ts';
import { type Line, linesAt } from '../../../../shared/graph/lines.ts';
import { WorldGraph } from '../../../../shared/graph/world-graph.ts';
import { recall } from '../../../ui/remembered.ts';

/** The origin of what this pane selects. */
export const ORIGIN = 'graph';

/** Up to this many nodes, all are always drawn. */
export const SMALL_WORLD = 250;

export interface GraphState {
  view: View;
  /** Null until the first layout is done. */
  board: Board | null;
  /** Goes up when any entry changes, even if nothing moves. */
  edition: number;
  folded: ReadonlySet<string>;
  /** All leaves out what lies beside the map, until some of it is wanted. */
  logicFolded: boolean;
  /** All is dimmed that neither leads to the selection nor follows from it. */
  focusing: boolean;
  /** Null: only while part of the world is out of view. */
  minimap: boolean | null;
  /** A line is found again through one of its ends. */
  chosenLine: { id: string; key: EntryKey } | null;
  chosenRegion: string | null;
  /** Nodes on their way, until `layout.json` has their new positions. */
  moving: { from: ReadonlyMap<NodeId, Rect>; by: Point } | null;
  /** The part of the board that is drawn: what is in view, and a margin. */
  area: Rect;
  /** Too much is in view for nodes, so a picture of them is shown. */
  overview: boolean;
  /** The whole board is in view. */
  seesAll: boolean;
  /** Nodes are about to move. */
  layingOut: boolean;
}

export const useGraph = create<GraphState>(() => ({
  view: recall('graph.view', z.enum(['all', 'map', 'logic']), 'all'),
  board: null,
  edition: 0,
  folded: new Set(),
  logicFolded: false,
  focusing: false,
  minimap: recall('graph.minimap', z.boolean().nullable(), null),
  chosenLine: null,
  chosenRegion: null,
  moving: null,
  area: { x: 0, y: 0, width: 0, height: 0 },
  overview: false,
  seesAll: true,
  layingOut: false,
}));

export function showsMinimap({ minimap, seesAll }: GraphState): boolean {
  return minimap ?? !seesAll;
}

export const graph = new WorldGraph();

/** By the view at hand: a large map may have little logic, and a small one much. */
export function isSmallWorld(): boolean {
  const { board } = useGraph.getState();
  return board ? board.holdsAtMost(SMALL_WORLD) : graph.nodes.size <= SMALL_WORLD;
}

const lines = new Map<EntryKey, Line[]>();

export function linesOf(key: EntryKey): readonly Line[] {
  if (!lines.has(key)) lines.set(key, graph.nodes.has(key) ? linesAt(graph, key) : []);
  return lines.get(key)!;
}

export function forgetLines(keys: Iterable<EntryKey>): void {
  for (const key of keys) lines.delete(key);
}

export function chosenLine(): Line | undefined {
  const chosen = useGraph.getState().chosenLine;
  return chosen ? linesOf(chosen.key).find(({ id }) => id === chosen.id) : undefined;
}
