import type { EntryKey } from '../../format/kinds.ts';
import { portHeight } from '../layout/node-size.ts';
import { centreOf, type Rect } from '../layout/rect.ts';
import type { WireEnd } from '../wires.ts';
import type { Line } from '../wiring/lines.ts';
import { doorOn } from '../wiring/lines.ts';
import { GAME } from '../world-graph.ts';
import type { Board, NodeId } from './board.ts';
import { type Curve, causeCurve, exitCurve, placementCurve, type Row } from './curves.ts';
import { DOOR } from './doors.ts';

export interface Surroundings {
  board: Board;
  /** Where a node is just now, which differs from the board while it is dragged. */
  rectOf(id: NodeId): Rect;
  linesAt(key: EntryKey): readonly Line[];
  /** Whether to go round the nodes in between. */
  steers: boolean;
}

/** Half the width of the tag on an exit's line. */
const TAG_REACH = 26;

/** A wire onto an exit meets that exit's line, and any other meets its node. */
function rowOf(end: WireEnd, around: Surroundings): Row {
  const { board } = around;
  const id = board.nodeFor(end.key)!;
  const rect = around.rectOf(id);
  if (id !== end.key) return { rect, y: centreOf(rect).y };
  const isTheExit = ({ owner, exit }: Line['wires'][number]): boolean =>
    owner === end.key && exit?.label === end.exit?.label && exit?.index === end.exit?.index;
  const exitLine =
    end.exit &&
    board.view !== 'logic' &&
    around.linesAt(end.key).find(({ sort, wires }) => sort === 'exit' && wires.some(isTheExit));
  if (!exitLine) return { rect, y: rect.y + portHeight(board.graph.nodes.get(id)!, end.stage) };
  const { x, y } = curveOfLine(exitLine, around).middle;
  return { rect: { x: x - TAG_REACH, y, width: 2 * TAG_REACH, height: 0 }, y };
}

/** Both of the line's ends must be on the board. */
export function curveOfLine(line: Line, around: Surroundings): Curve {
  const { board, rectOf, steers } = around;
  const ends = [board.nodeFor(line.from.key)!, board.nodeFor(line.to.key)!] as const;
  const [from, to] = [rectOf(ends[0]), rectOf(ends[1])];
  if (line.sort === 'placement') return placementCurve(from, to);
  const others = (area: Rect): Rect[] =>
    board
      .within(area)
      .filter((id) => !ends.includes(id))
      .map((id) => board.rectOf(id)!);
  const obstaclesIn = steers ? others : undefined;
  if (line.sort !== 'exit') return causeCurve(rowOf(line.from, around), rowOf(line.to, around), obstaclesIn);
  const labels = [line.from.exit?.label, line.to.exit?.label];
  const hasDoor = board.doors.size > 0 && board.doors.get(doorOn(board.graph, line.wires)?.key ?? GAME)?.id === line.id;
  const curve = exitCurve(
    from,
    ends[0] === ends[1] ? from : to,
    { labels, lane: line.lane },
    hasDoor ? undefined : obstaclesIn,
  );
  // The door has the middle, so the tag goes above it.
  return hasDoor
    ? { ...curve, middle: { x: curve.middle.x, y: curve.middle.y - DOOR.height }, stretch: undefined }
    : curve;
}
