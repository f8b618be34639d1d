import { type Edge, type Node, type NodeHandle, Position } from '@xyflow/react';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { type Board, isEntryKey, type NodeId } from '../../../../shared/graph/drawing/board.ts';
import type { Curve } from '../../../../shared/graph/drawing/curves.ts';
import { doorRect } from '../../../../shared/graph/drawing/doors.ts';
import { curveOfLine, type Surroundings } from '../../../../shared/graph/drawing/line-curve.ts';
import { placeTags, plainTag, type Tag, type TagWidth } from '../../../../shared/graph/drawing/tags.ts';
import type { Rect } from '../../../../shared/graph/layout/rect.ts';
import { nodeSummary, partBadge, roomMembers } from '../../../../shared/graph/node-words.ts';
import { type GraphEntry, isCausal, otherEnd } from '../../../../shared/graph/wires.ts';
import { type Line, wireInWords } from '../../../../shared/graph/wiring/lines.ts';
import { GAME } from '../../../../shared/graph/world-graph.ts';
import type { GraphState } from '../../session/graph/graph-view.ts';
import { session } from '../../session/session.ts';

export type EntryFlowNode = Node<
  {
    entry: GraphEntry;
    badge: string;
    summary: string;
    members: ReturnType<typeof roomMembers>;
    isDoor: boolean;
  },
  'entry'
>;
export type RegionFlowNode = Node<{ name: string; rooms: readonly EntryKey[] }, 'region'>;
export type FlowNode = EntryFlowNode | RegionFlowNode;
export type Emphasis = 'chosen' | 'near' | 'plain';
export type FlowEdge = Edge<{ line: Line; curve: Curve; emphasis: Emphasis; tag?: Tag }, 'line'>;

export interface Flow {
  nodes: FlowNode[];
  edges: FlowEdge[];
}

export interface Stage extends Pick<GraphState, 'area' | 'overview' | 'moving' | 'chosenLine' | 'chosenRegion'> {
  board: Board;
  selected: ReadonlySet<EntryKey>;
}

/** A flag that a thousand rooms read shows only so many of the wires that leave the screen. */
const MOST_LINES_OUT_OF_VIEW = 16;

/** React Flow draws no edge without handles. Ours bring their own curves, so where these lie doesn't matter. */
const HANDLES: NodeHandle[] = [
  { type: 'source', position: Position.Right, x: 0, y: 0 },
  { type: 'target', position: Position.Left, x: 0, y: 0 },
];

/** Gives the same value for as long as its inputs are the same, and forgets what a whole round didn't ask for. */
class Kept<Value> {
  private last = new Map<string, [unknown[], Value]>();
  private now = new Map<string, [unknown[], Value]>();

  nextRound(): void {
    [this.last, this.now] = [this.now, new Map()];
  }

  get(id: string, inputs: unknown[], make: () => Value): Value {
    const known = this.last.get(id);
    const kept = known?.[0].every((input, i) => input === inputs[i]) ? known : undefined;
    const value = kept ?? [inputs, make()];
    this.now.set(id, value);
    return value[1];
  }
}

/** What one canvas keeps from scene to scene. */
export class FlowCache {
  readonly nodes = new Kept<FlowNode>();
  readonly curves = new Kept<Curve>();
  readonly edges = new Kept<FlowEdge>();
  readonly tags = new Kept<Map<string, Tag>>();
  /** Where the tags of a small world lay when nothing was last dragged. A large world's would jump about as it is panned. */
  restingTags = new Map<string, Tag>();
}

const tagWidth: TagWidth = (text, locked) => text.length * 5.6 + (locked ? 26 : 12);

export function elementIdOf(id: NodeId): string {
  return `graph-node-${encodeURIComponent(id)}`;
}

function badgeOf(entry: GraphEntry): string {
  const { key, kind } = entry;
  if (kind === 'ending') return String(session.graph.endings.indexOf(key) + 1);
  if (key === session.graph.start) return 'start';
  return kind === 'item' && session.graph.placementsOf(key)[0]?.owner === GAME
    ? 'held'
    : partBadge(session.graph, entry);
}

function flowNode(id: NodeId, { x, y, width, height }: Rect, hidden: boolean, stage: Stage, kept: FlowCache): FlowNode {
  const { board } = stage;
  const common = () => ({
    id,
    position: { x, y },
    width,
    height,
    measured: { width, height },
    handles: HANDLES,
    hidden,
    // The card inside carries the role and the name.
    domAttributes: { 'aria-roledescription': undefined },
  });
  if (!isEntryKey(id)) {
    const { name, rooms } = board.regions.get(id.slice('region:'.length))!;
    const selected = stage.chosenRegion === name || [...stage.selected].some((key) => board.nodeFor(key) === id);
    return kept.nodes.get(id, [board, hidden, selected], () => ({
      ...common(),
      type: 'region',
      selected,
      draggable: false,
      data: { name, rooms },
    }));
  }
  const entry = session.graph.nodes.get(id)!;
  const [selected, badge] = [stage.selected.has(id), badgeOf(entry)];
  const [summary, members] = [nodeSummary(session.graph, entry), roomMembers(session.graph, entry)];
  return kept.nodes.get(id, [entry, x, y, width, height, hidden, selected, badge, summary, String(members)], () => ({
    ...common(),
    type: 'entry',
    selected,
    draggable: !board.doors.has(id),
    data: { entry, badge, summary, members, isDoor: board.doors.has(id) },
  }));
}

function emphasisOf({ id, from, to }: Line, { chosenLine, selected }: Stage): Emphasis {
  if (chosenLine?.id === id) return 'chosen';
  return selected.has(from.key) || selected.has(to.key) ? 'near' : 'plain';
}

/** The nodes and edges that React Flow is given: those in the area, each the same object as before unless it changed. */
export function flowOf(stage: Stage, kept: FlowCache): Flow {
  const { board, moving, selected } = stage;
  for (const each of [kept.nodes, kept.curves, kept.edges, kept.tags]) each.nextRound();
  if (stage.overview) return { nodes: [], edges: [] };
  const rectOf = (id: NodeId): Rect => {
    const seat = moving && board.doors.get(id);
    if (seat) return doorRect(seat, rectOf);
    const from = moving?.from.get(id);
    return from ? { ...from, x: from.x + moving!.by.x, y: from.y + moving!.by.y } : board.rectOf(id)!;
  };
  const inView = new Set(session.graphView.isSmallWorld() ? board.all() : board.within(stage.area));
  // The node under the pointer must outlast a drag that pans its old place out of view.
  for (const id of moving && moving.from.size <= 200 ? moving.from.keys() : []) if (board.rectOf(id)) inView.add(id);
  const outOfView = new Set<NodeId>();
  const drawn = new Map<string, { line: Line; curve: Curve; source: NodeId; target: NodeId; follows: boolean }>();

  const draw = (line: Line, source: NodeId, target: NodeId): void => {
    const isFolded = source !== line.from.key || target !== line.to.key;
    const id = isFolded
      ? [line.sort, ...(line.sort === 'exit' ? [source, target].sort() : [source, target])].join(' ')
      : line.id;
    if (drawn.has(id)) return;
    const isMoving = !!moving && (moving.from.has(source) || moving.from.has(target));
    const follows = isMoving || (!!moving && isCausal(line) && !!(line.from.exit ?? line.to.exit));
    const around: Surroundings = { board, rectOf, linesAt: (key) => session.graphView.linesOf(key), steers: !isMoving };
    const curve = kept.curves.get(id, [line, board, follows && moving], () => curveOfLine(line, around));
    drawn.set(id, { line, curve, source, target, follows });
  };

  const edgeOf = (id: string): FlowEdge => {
    const { line, curve, source, target, follows } = drawn.get(id)!;
    const emphasis = emphasisOf(line, stage);
    const tag = (follows ? undefined : kept.restingTags.get(line.id)) ?? plainTag(session.graph, line, curve, tagWidth);
    return kept.edges.get(id, [line, curve.path, emphasis, tag?.text, tag?.rect.x, tag?.rect.y], () => ({
      id,
      type: 'line',
      source,
      target,
      selected: emphasis === 'chosen',
      ariaLabel: line.wires.map((wire) => wireInWords(session.graph, wire)).join('; '),
      data: { line, curve, emphasis, tag },
    }));
  };

  for (const id of inView) {
    let leaving = 0;
    for (const line of isEntryKey(id) ? session.graphView.linesOf(id) : foldedExits(board, id)) {
      const { from, to } = line;
      if (!board.shows(line)) continue;
      const isAsked = selected.has(from.key) || selected.has(to.key) || stage.chosenLine?.id === line.id;
      if (!isAsked && board.isQuiet(line)) continue;
      const [source, target] = [board.nodeFor(from.key), board.nodeFor(to.key)];
      if (!source || !target || (source === target && (!isEntryKey(source) || line.sort === 'wording'))) continue;
      const other = source === id ? target : source;
      if (!inView.has(other)) {
        if (++leaving > MOST_LINES_OUT_OF_VIEW) continue;
        outOfView.add(other);
      }
      draw(line, source, target);
    }
  }
  const nodes = [...inView, ...outOfView].sort().map((id) => flowNode(id, rectOf(id), outOfView.has(id), stage, kept));
  if (!moving) {
    const lines = session.graphView.isSmallWorld()
      ? [...drawn.values()].map(({ line, curve }): [Line, Curve] => [line, curve])
      : [];
    const inputs = [board, lines.length, ...lines.map(([, curve]) => curve)];
    kept.restingTags = kept.tags.get('all', inputs, () => placeTags(board, lines, tagWidth));
  }
  return { nodes, edges: [...drawn.keys()].map(edgeOf) };
}

const exitsOfFolds = new WeakMap<object, Line[]>();

/** The exits that cross a folded region's border. */
function foldedExits(board: Board, id: NodeId): Line[] {
  const region = board.regions.get(id.slice('region:'.length))!;
  if (!exitsOfFolds.has(region)) {
    const leaves = (room: EntryKey): Line[] =>
      session.graphView
        .linesOf(room)
        .filter(({ sort, wires }) => sort === 'exit' && board.nodeFor(otherEnd(wires[0]!, room)) !== id);
    exitsOfFolds.set(region, region.rooms.flatMap(leaves));
  }
  return exitsOfFolds.get(region)!;
}
