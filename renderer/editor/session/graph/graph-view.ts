import { z } from 'zod';
import type { Annotation } from '../../../../shared/edits/annotation.ts';
import type { Point } from '../../../../shared/edits/edit.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import type { Board, NodeId, View } from '../../../../shared/graph/drawing/board.ts';
import type { Distance } from '../../../../shared/graph/drawing/distance.ts';
import type { Rect } from '../../../../shared/graph/layout/rect.ts';
import { type Line, linesAt, wireName } from '../../../../shared/graph/wiring/lines.ts';
import type { WorldGraph } from '../../../../shared/graph/world-graph.ts';
import { recall } from '../../../ui/remembered.ts';
import { Store } from '../../window/store.ts';

/** The origin of what this pane selects. */
export const ORIGIN = 'graph';

/** Up to this many nodes, all are always drawn. */
export const SMALL_WORLD = 250;

/** On the board, with what dropping it now would write. */
export interface DrawnWire {
  from: Point;
  to: Point;
  hint: string;
  fits: boolean;
}

export interface GraphState {
  view: View;
  /** Null until the first layout is done. */
  board: Board | null;
  /** Goes up when any entry changes, even if nothing moves. */
  edition: number;
  /** The Map's folded regions. */
  folded: ReadonlySet<string>;
  /** The groups of a large Logic that are open, by name. The rest are folded. */
  openGroups: readonly string[];
  /** The entries that Around has been through. It shows the last, and with none Logic is shown whole. */
  trail: readonly EntryKey[];
  /** Null: only while part of the world is out of view. */
  minimap: boolean | null;
  /** A line is found again through one of its ends. In Around only some of its `wires` may be meant. */
  chosenLine: { id: string; key: EntryKey; wires?: readonly string[] } | null;
  chosenRegion: string | null;
  /** Nodes on their way, until `layout.json` has their new positions. */
  moving: { keys: readonly EntryKey[]; from: ReadonlyMap<NodeId, Rect>; by: Point } | null;
  /** The part of the board that is drawn: what is in view, and a margin. */
  area: Rect;
  distance: Distance;
  /** Too much is in view for nodes, so a picture of them is shown. */
  overview: boolean;
  /** The whole board is in view. */
  seesAll: boolean;
  /** Nodes are about to move. */
  layingOut: boolean;
}

export interface AnnotationsState {
  /** As `layout.json` has them. */
  shown: ReadonlyMap<string, Annotation>;
  /** Those on their way, until it has them so. */
  drafts: ReadonlyMap<string, Annotation>;
  chosen: string | null;
  /** The chosen one's text is being typed. */
  typing: boolean;
}

/** Unasked, only the map has one: in Logic it would lie on the column of endings. */
export function showsMinimap({ minimap, seesAll, view }: GraphState): boolean {
  return minimap ?? (!seesAll && view === 'map');
}

/** What the graph pane shows, and what is chosen in it. */
export class GraphView extends Store<GraphState> {
  /** Where the selection last was, so that after a delete the arrow keys carry on from there. */
  leftOffAt: Rect | undefined;
  /** The wire being drawn. It changes with every move of the pointer, so it is kept apart. */
  readonly drawnWire = new Store<{ wire: DrawnWire | null }>({ wire: null });
  /** The notes and frames of the board. */
  readonly annotations = new Store<AnnotationsState>({
    shown: new Map(),
    drafts: new Map(),
    chosen: null,
    typing: false,
  });
  private readonly lines = new Map<EntryKey, Line[]>();

  constructor(private readonly graph: WorldGraph) {
    super({
      view: recall('graph.view', z.enum(['map', 'logic']), 'map'),
      board: null,
      edition: 0,
      folded: new Set(),
      openGroups: [],
      trail: [],
      minimap: recall('graph.minimap', z.boolean().nullable(), null),
      chosenLine: null,
      chosenRegion: null,
      moving: null,
      area: { x: 0, y: 0, width: 0, height: 0 },
      distance: 'near',
      overview: false,
      seesAll: true,
      layingOut: false,
    });
  }

  /** The chosen note or frame stays so for as long as it is in the file or on its way there. */
  setAnnotations(change: Partial<Pick<AnnotationsState, 'shown' | 'drafts'>>): void {
    const { shown, drafts, chosen } = { ...this.annotations.state, ...change };
    const isGone = chosen && !shown.has(chosen) && !drafts.has(chosen);
    this.annotations.set(isGone ? { ...change, chosen: null, typing: false } : change);
  }

  /** By the view at hand: a large map may have little logic, and a small one much. */
  isSmallWorld(): boolean {
    const { board } = this.state;
    return board ? board.holdsAtMost(SMALL_WORLD) : this.graph.nodes.size <= SMALL_WORLD;
  }

  linesOf(key: EntryKey): readonly Line[] {
    if (!this.lines.has(key)) this.lines.set(key, this.graph.nodes.has(key) ? linesAt(this.graph, key) : []);
    return this.lines.get(key)!;
  }

  forgetLines(keys: Iterable<EntryKey>): void {
    for (const key of keys) this.lines.delete(key);
  }

  chosenLine(): Line | undefined {
    const chosen = this.state.chosenLine;
    const line = chosen ? this.linesOf(chosen.key).find(({ id }) => id === chosen.id) : undefined;
    if (!line || !chosen?.wires) return line;
    const wires = line.wires.filter((wire) => chosen.wires!.includes(wireName(wire)));
    return wires.length ? { ...line, wires } : undefined;
  }
}
