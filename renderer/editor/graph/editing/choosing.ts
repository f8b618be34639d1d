import type { Point } from '../../../../shared/edits/edit.ts';
import { type EntryKey, splitKey } from '../../../../shared/format/kinds.ts';
import { isEntryKey, type NodeId } from '../../../../shared/graph/drawing/board.ts';
import { placeSize } from '../../../../shared/graph/drawing/distance.ts';
import { centreOf, contains } from '../../../../shared/graph/layout/rect.ts';
import type { Wire } from '../../../../shared/graph/wires.ts';
import { elementPath } from '../../../../shared/graph/wiring/cut-wires.ts';
import { type Line, wireName } from '../../../../shared/graph/wiring/lines.ts';
import { ORIGIN } from '../../session/graph/graph-view.ts';
import { session } from '../../session/session.ts';
import { cardOf } from './around-cards.ts';

export function markPlace(): void {
  const id = currentNode();
  if (id) session.graphView.leftOffAt = session.graphView.state.board?.rectOf(id);
}

export function chooseNodes(keys: EntryKey[]): void {
  markPlace();
  session.graphView.annotations.set({ chosen: null, typing: false });
  session.graphView.set({ chosenLine: null, chosenRegion: null });
  session.selection.select(keys, ORIGIN);
}

/** `toggle` adds it to the selection, or takes it out. */
export function chooseNode(id: NodeId, toggle = false): void {
  const { keys } = session.selection.state;
  if (!isEntryKey(id)) {
    chooseNodes([]);
    session.graphView.set({ chosenRegion: id.slice('region:'.length) });
  } else if (toggle) chooseNodes(keys.includes(id) ? keys.filter((key) => key !== id) : [...keys, id]);
  else chooseNodes([id]);
}

/** The other panes go to the line of YAML that it stands for. */
export function chooseLine(line: Line, through = line.from.key): void {
  const wire = line.wires[0]!;
  session.selection.reveal({ ...splitKey(wire.owner), path: elementPath(wire) }, ORIGIN);
  session.graphView.set({ chosenLine: { id: line.id, key: through }, chosenRegion: null });
}

/** In Around, the wires of one row are chosen without the rest of their line. */
export function chooseWires(wires: readonly Wire[], through = wires[0]!.owner): void {
  const line = session.graphView.linesOf(through).find((each) => each.wires.includes(wires[0]!));
  if (!line) return;
  chooseLine({ ...line, wires: [...wires] }, through);
  session.graphView.set({ chosenLine: { id: line.id, key: through, wires: wires.map(wireName) } });
}

/** The node that the keys act from: the last selected. */
export function currentNode(): NodeId | undefined {
  const { board, chosenRegion, chosenLine: line } = session.graphView.state;
  if (chosenRegion !== null && board?.rectOf(`region:${chosenRegion}`)) return `region:${chosenRegion}`;
  const key = line?.key ?? session.selection.state.keys.at(-1);
  if (session.around.centre) return key && session.graph.nodes.has(key) ? key : undefined;
  return key && board?.nodeFor(key);
}

/** The one selected entry, unless it is a wire that is chosen. */
export function currentEntry(): EntryKey | undefined {
  const { keys } = session.selection.state;
  return keys.length === 1 && session.graph.nodes.has(keys[0]!) && !session.graphView.chosenLine()
    ? keys[0]
    : undefined;
}

/** Where in the window a menu opened by a key belongs. */
export function menuPoint(): Point {
  const id = currentNode();
  const rect = id && session.graphView.state.board?.rectOf(id);
  const pane = session.camera.paneRect();
  const card = cardOf(id as EntryKey)
    ?.querySelector('[data-anchor]')
    ?.getBoundingClientRect();
  if (!card && (!rect || session.around.centre)) return centreOf(pane);
  const { x, y } = card
    ? { x: card.x, y: card.bottom }
    : session.camera.toWindow({ x: rect!.x, y: rect!.y + rect!.height });
  const clamp = (at: number, from: number, span: number): number => Math.max(from, Math.min(from + span, at));
  return { x: clamp(x, pane.x, pane.width), y: clamp(y + 4, pane.y, pane.height) };
}

export function stepTowards(way: Point, extend: boolean): void {
  const { board, distance } = session.graphView.state;
  if (!board) return;
  const isShown = (id: NodeId): boolean => !placeSize(board, distance) || !board.isDetail(id);
  const from = currentNode();
  const nearestInView = (): NodeId | undefined => {
    const [visible, { leftOffAt }] = [session.camera.visibleRect(), session.graphView];
    const middle = centreOf(leftOffAt && contains(visible, leftOffAt) ? leftOffAt : visible);
    const distance = (id: NodeId): number => {
      const { x, y } = centreOf(board.rectOf(id)!);
      return Math.hypot(x - middle.x, y - middle.y);
    };
    return board
      .within(visible)
      .filter(isShown)
      .sort((a, b) => distance(a) - distance(b))[0];
  };
  const start = session.graph.start && board.nodeFor(session.graph.start);
  const first = (): NodeId | undefined =>
    (session.graphView.leftOffAt && nearestInView()) ?? start ?? nearestInView() ?? board.all()[0];
  const next = from ? board.nextTowards(board.rectOf(from)!, way, board.all().filter(isShown)) : first();
  if (!next) return;
  if (extend && isEntryKey(next)) chooseNodes([...session.selection.state.keys.filter((key) => key !== next), next]);
  else chooseNode(next);
  session.camera.bringIntoView(board.rectOf(next)!);
}

/** Goes round the current node's wires. */
export function stepThroughLines(step: 1 | -1): void {
  const { board, chosenLine: chosen } = session.graphView.state;
  const key = currentNode();
  if (!board || !key || !isEntryKey(key)) return;
  const lines = session.graphView
    .linesOf(key)
    .filter((line) => board.shows(line) && board.nodeFor(line.from.key) && board.nodeFor(line.to.key));
  const at = lines.findIndex(({ id }) => id === chosen?.id);
  const next = lines.at((at < 0 && step < 0 ? -1 : at + step) % lines.length);
  if (next) chooseLine(next, key);
}
