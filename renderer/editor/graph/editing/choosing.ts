import type { Point } from '../../../../shared/edits/edit.ts';
import { type EntryKey, splitKey } from '../../../../shared/format/kinds.ts';
import { isEntryKey, type NodeId } from '../../../../shared/graph/drawing/board.ts';
import { centreOf, contains, type Rect } from '../../../../shared/graph/layout/rect.ts';
import type { Line } from '../../../../shared/graph/lines.ts';
import { elementPath } from '../../../../shared/graph/wiring/cut-wires.ts';
import { reveal, select, useSelection } from '../../document/selection.ts';
import { bringIntoView, paneRect, toWindow, visibleRect } from '../../session/graph/camera.ts';
import { chosenLine, graph, linesOf, ORIGIN, useGraph } from '../../session/graph/graph-view.ts';

/** Where the selection last was, so that after a delete the arrow keys carry on from there. */
let leftOffAt: Rect | undefined;

export function markPlace(): void {
  const id = currentNode();
  if (id) leftOffAt = useGraph.getState().board?.rectOf(id);
}

export function chooseNodes(keys: EntryKey[]): void {
  markPlace();
  useGraph.setState({ chosenLine: null, chosenRegion: null });
  select(keys, ORIGIN);
}

/** `toggle` adds it to the selection, or takes it out. */
export function chooseNode(id: NodeId, toggle = false): void {
  const { keys } = useSelection.getState();
  if (!isEntryKey(id)) {
    select([], ORIGIN);
    useGraph.setState({ chosenLine: null, chosenRegion: id.slice('region:'.length) });
  } else if (toggle) chooseNodes(keys.includes(id) ? keys.filter((key) => key !== id) : [...keys, id]);
  else chooseNodes([id]);
}

/** The other panes go to the line of YAML that it stands for. */
export function chooseLine(line: Line, through = line.from.key): void {
  const wire = line.wires[0]!;
  reveal({ ...splitKey(wire.owner), path: elementPath(wire) }, ORIGIN);
  useGraph.setState({ chosenLine: { id: line.id, key: through }, chosenRegion: null });
}

/** The node that the keys act from: the last selected. */
export function currentNode(): NodeId | undefined {
  const { board, chosenRegion, chosenLine: line } = useGraph.getState();
  if (chosenRegion !== null && board?.rectOf(`region:${chosenRegion}`)) return `region:${chosenRegion}`;
  const key = line?.key ?? useSelection.getState().keys.at(-1);
  return key && board?.nodeFor(key);
}

/** The one selected entry, unless it is a wire that is chosen. */
export function currentEntry(): EntryKey | undefined {
  const { keys } = useSelection.getState();
  return keys.length === 1 && graph.nodes.has(keys[0]!) && !chosenLine() ? keys[0] : undefined;
}

/** Where in the window a menu opened by a key belongs. */
export function menuPoint(): Point {
  const id = currentNode();
  const rect = id && useGraph.getState().board?.rectOf(id);
  const pane = paneRect();
  if (!rect) return centreOf(pane);
  const { x, y } = toWindow({ x: rect.x, y: rect.y + rect.height });
  const clamp = (at: number, from: number, span: number): number => Math.max(from, Math.min(from + span, at));
  return { x: clamp(x, pane.x, pane.width), y: clamp(y + 4, pane.y, pane.height) };
}

export function stepTowards(way: Point, extend: boolean): void {
  const { board } = useGraph.getState();
  if (!board) return;
  const from = currentNode();
  const nearestInView = (): NodeId | undefined => {
    const middle = leftOffAt && contains(visibleRect(), leftOffAt) ? centreOf(leftOffAt) : centreOf(visibleRect());
    const distance = (id: NodeId): number => {
      const { x, y } = centreOf(board.rectOf(id)!);
      return Math.hypot(x - middle.x, y - middle.y);
    };
    return board.within(visibleRect()).sort((a, b) => distance(a) - distance(b))[0];
  };
  const start = graph.start && board.nodeFor(graph.start);
  const first = (): NodeId | undefined => (leftOffAt && nearestInView()) ?? start ?? nearestInView() ?? board.all()[0];
  const next = from ? board.nextTowards(board.rectOf(from)!, way) : first();
  if (!next) return;
  if (extend && isEntryKey(next)) chooseNodes([...useSelection.getState().keys.filter((key) => key !== next), next]);
  else chooseNode(next);
  bringIntoView(board.rectOf(next)!);
}

/** Goes round the current node's wires. */
export function stepThroughLines(step: 1 | -1): void {
  const { board, chosenLine: chosen } = useGraph.getState();
  const key = currentNode();
  if (!board || !key || !isEntryKey(key)) return;
  const lines = linesOf(key).filter(
    (line) => board.shows(line) && board.nodeFor(line.from.key) && board.nodeFor(line.to.key),
  );
  const at = lines.findIndex(({ id }) => id === chosen?.id);
  const next = lines.at((at < 0 && step < 0 ? -1 : at + step) % lines.length);
  if (next) chooseLine(next, key);
}
