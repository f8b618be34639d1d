import { type Edge, type Node, type NodeHandle, Position } from '@xyflow/react';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { type Board, isEntryKey, type NodeId } from '../../../../shared/graph/drawing/board.ts';
import type { Curve } from '../../../../shared/graph/drawing/curves.ts';
import { drawnRect, placeSize } from '../../../../shared/graph/drawing/distance.ts';
import { doorRect, isLevel } from '../../../../shared/graph/drawing/doors.ts';
import { curveOfLine, type Surroundings } from '../../../../shared/graph/drawing/line-curve.ts';
import { lockTag, placeTags, plainTag, type Tag, type TagWidth } from '../../../../shared/graph/drawing/tags.ts';
import { widthOfText } from '../../../../shared/graph/layout/lettering.ts';
import type { Rect } from '../../../../shared/graph/layout/rect.ts';
import { nodeSummary, partBadge, roomMembers } from '../../../../shared/graph/node-words.ts';
import { type GraphEntry, otherEnd } from '../../../../shared/graph/wires.ts';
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
    /** For a door on an exit: how that exit runs. */
    door?: 'level' | 'upright';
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

export interface Stage
  extends Pick<GraphState, 'area' | 'distance' | 'overview' | 'moving' | 'chosenLine' | 'chosenRegion'> {
  board: Board;
  selected: ReadonlySet<EntryKey>;
}

/** A flag that a thousand rooms read shows only so many of the wires that leave the screen. */
const MOST_LINES_OUT_OF_VIEW = 16;

/** Beyond so many in view, steering lines and sliding their tags takes seconds, and they are a tangle anyway. */
const MOST_LINES_ARRANGED = 800;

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

const tagWidth: TagWidth = (text, locked) => widthOfText(text, { size: 12.5 }) + (locked ? 24 : 10);

export function elementIdOf(id: NodeId): string {
  return `graph-node-${encodeURIComponent(id)}`;
}

function badgeOf(entry: GraphEntry, { hubs }: Board): string {
  const { key, kind } = entry;
  if (kind === 'ending') return String(session.graph.endings.indexOf(key) + 1);
  if (key === session.graph.start) return 'start';
  if (hubs.has(key)) return `from ${hubs.get(key)} scenes`;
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
    return kept.nodes.get(id, [board, width, hidden, selected], () => ({
      ...common(),
      type: 'region',
      selected,
      draggable: false,
      data: { name, rooms },
    }));
  }
  const entry = session.graph.nodes.get(id)!;
  const [selected, badge] = [stage.selected.has(id), badgeOf(entry, board)];
  const [summary, members] = [
    nodeSummary(session.graph, entry),
    board.view === 'map' ? roomMembers(session.graph, entry) : [],
  ];
  const seat = board.doors.get(id);
  const door = seat && (isLevel(seat, (room) => board.rectOf(room)!) ? 'level' : 'upright');
  return kept.nodes.get(
    id,
    [entry, x, y, width, height, hidden, selected, door, badge, summary, String(members)],
    () => ({
      ...common(),
      type: 'entry',
      selected,
      draggable: !board.doors.has(id),
      data: { entry, badge, summary, members, door },
    }),
  );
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
  const place = placeSize(board, stage.distance);
  const isShown = (id: NodeId): boolean => !place || !board.isDetail(id);
  const rectOf = (id: NodeId): Rect => {
    const seat = moving && board.doors.get(id);
    if (seat && (moving.from.has(seat.from.key) || moving.from.has(seat.to.key))) return doorRect(seat, rectOf);
    const [rect, from] = [drawnRect(board, id, place), moving?.from.get(id)];
    if (!from) return rect;
    const { x, y } = board.rectOf(id)!;
    return { ...rect, x: rect.x - x + from.x + moving!.by.x, y: rect.y - y + from.y + moving!.by.y };
  };
  const near = session.graphView.isSmallWorld() ? board.all() : board.within(stage.area);
  // The node under the pointer must outlast a drag that pans its old place out of view.
  const dragged = moving && moving.from.size <= 200 ? [...moving.from.keys()].filter((id) => board.rectOf(id)) : [];
  const inView = new Set([...near, ...dragged].filter(isShown));
  const outOfView = new Set<NodeId>();
  const drawn = new Map<string, { line: Line; curve: Curve; source: NodeId; target: NodeId; follows: boolean }>();

  const draw = (line: Line, source: NodeId, target: NodeId): void => {
    const isFolded = source !== line.from.key || target !== line.to.key;
    const id = isFolded
      ? [line.sort, ...(line.sort === 'exit' ? [source, target].sort() : [source, target])].join(' ')
      : line.id;
    if (drawn.has(id)) return;
    const follows = !!moving && (moving.from.has(source) || moving.from.has(target));
    const around: Surroundings = {
      board,
      rectOf,
      isFar: !!place,
      steers: !follows && drawn.size < MOST_LINES_ARRANGED,
    };
    const curve = kept.curves.get(id, [line, board, place, follows && moving], () => curveOfLine(line, around));
    drawn.set(id, { line, curve, source, target, follows });
  };

  const edgeOf = (id: string): FlowEdge => {
    const { line, curve, source, target, follows } = drawn.get(id)!;
    const emphasis = emphasisOf(line, stage);
    const resting = follows ? undefined : kept.restingTags.get(line.id);
    const tag = place ? lockTag(session.graph, line, curve) : (resting ?? plainTag(board, line, curve, tagWidth));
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
      if (!isShown(other)) continue;
      if (!inView.has(other)) {
        if (++leaving > MOST_LINES_OUT_OF_VIEW) continue;
        outOfView.add(other);
      }
      draw(line, source, target);
    }
  }
  const nodes = [...inView, ...outOfView].sort().map((id) => flowNode(id, rectOf(id), outOfView.has(id), stage, kept));
  if (!moving && !place) {
    const lines =
      session.graphView.isSmallWorld() && drawn.size <= MOST_LINES_ARRANGED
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
