import { portHeight } from '../layout/node-size.ts';
import { centreOf, grown, type Rect } from '../layout/rect.ts';
import type { WireEnd } from '../wires.ts';
import type { Line } from '../wiring/lines.ts';
import { doorOn } from '../wiring/lines.ts';
import { GAME } from '../world-graph.ts';
import type { Board, NodeId } from './board.ts';
import { type Curve, causeCurve, exitCurve, placementCurve, type Row } from './curves.ts';
import { DOOR, isLevel } from './doors.ts';

export interface Surroundings {
  board: Board;
  /** Where a node is just now, which differs from the board while it is dragged. */
  rectOf(id: NodeId): Rect;
  /** Things are left out, and so are in nobody's way. */
  isFar?: boolean;
  /** Whether to go round the nodes in between. */
  steers: boolean;
}

function rowOf({ key, stage }: WireEnd, { board, rectOf }: Surroundings): Row {
  const id = board.nodeFor(key)!;
  const rect = rectOf(id);
  const entry = id === key ? board.graph.nodes.get(key) : undefined;
  return { rect, y: entry?.kind === 'quest' ? rect.y + portHeight(entry, stage) : centreOf(rect).y };
}

/** Both of the line's ends must be on the board. */
export function curveOfLine(line: Line, around: Surroundings): Curve {
  const { board, rectOf, steers, isFar } = around;
  const ends = [board.nodeFor(line.from.key)!, board.nodeFor(line.to.key)!] as const;
  const [from, to] = [rectOf(ends[0]), rectOf(ends[1])];
  const hasDoor =
    !isFar && board.doors.size > 0 && board.doors.get(doorOn(board.graph, line.wires)?.key ?? GAME)?.id === line.id;
  const isInTheWay = (id: NodeId): boolean => !(isFar && board.isDetail(id)) && !(hasDoor && board.doors.has(id));
  // From afar a place is larger than the board knows.
  const obstacles = (area: Rect): Rect[] =>
    board
      .within(isFar ? grown(area, 32) : area)
      .filter(isInTheWay)
      .map(rectOf);
  const obstaclesIn = steers ? obstacles : undefined;
  if (line.sort === 'placement') return placementCurve(from, to, obstaclesIn);
  if (line.sort !== 'exit') return causeCurve(rowOf(line.from, around), rowOf(line.to, around), obstaclesIn);
  const labels = [line.from.exit?.label, line.to.exit?.label];
  const curve = exitCurve(from, ends[0] === ends[1] ? from : to, { labels, lane: line.lane }, obstaclesIn);
  if (!hasDoor) return curve;
  // The door has the middle, so the tag goes on the side that its name leaves free.
  const y = curve.middle.y + (isLevel(line, rectOf) ? DOOR.height : -DOOR.height);
  return { ...curve, middle: { x: curve.middle.x, y }, stretch: undefined };
}
