// Adding, moving, resizing and deleting notes and frames. Each is one step of the world's history.

import { type Annotation, type AnnotationKind, annotationKind } from '../../../../shared/edits/annotation.ts';
import type { Edit, Point } from '../../../../shared/edits/edit.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { annotationPrefix, grownToFit, nodesIn, outlineOf } from '../../../../shared/graph/drawing/annotations.ts';
import { centreOf, contains, grown, hull, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { Space } from '../../../../shared/graph/layout/space.ts';
import { session } from '../../session/session.ts';
import { chooseNodes } from '../editing/choosing.ts';
import { beginMove, moveBy, placing, selectedNodes } from '../editing/editing.ts';

const NEW_SIZES = { note: { width: 180, height: 80 }, frame: { width: 420, height: 260 } };
/** Round the selection, with room above for its marks. */
const FRAME_PADDING = { top: 48, side: 24 };

/** As it is on the screen, which may be ahead of `layout.json`. */
export function annotationAt(key: string): Annotation | undefined {
  const { drafts, shown } = session.graphView.annotations.state;
  return drafts.get(key) ?? shown.get(key);
}

export function chosenAnnotation(): string | null {
  return session.graphView.annotations.state.chosen;
}

export function chooseAnnotation(key: string, typing = false): void {
  chooseNodes([]);
  session.graphView.annotations.set({ chosen: key, typing });
}

/** They are no part of the YAML, so they can be edited while that is broken. */
async function record(
  label: string,
  changes: [string, Annotation | null][],
  more: Edit[] = [],
  merge?: string,
): Promise<void> {
  const { drafts } = session.graphView.annotations.state;
  await session.document.applyEdits(label, [{ do: 'annotate', annotations: changes }, ...more], { merge });
  if (session.graphView.annotations.state.drafts === drafts) session.graphView.setAnnotations({ drafts: new Map() });
}

/** What a frame holds is placed, or the next layout could take it elsewhere. */
function pinningIn(key: string, frame: Rect): Edit[] {
  const { board } = session.graphView.state;
  const loose =
    board && annotationKind(key) === 'frame' ? nodesIn(board, frame).filter((node) => !board.sheet.isPinned(node)) : [];
  return loose.length ? [placing(loose.map((node) => [node, board!.rectOf(node)!]))] : [];
}

/** A frame goes round the selection. A note goes beside it, or at a spot, or in the middle of the view. */
function placeFor(kind: AnnotationKind, spot: Point | undefined): Rect {
  const board = session.graphView.state.board!;
  const keys = spot ? [] : selectedNodes().flatMap((key) => [key, ...board.sheet.followersOf(key)]);
  const around = hull(keys.flatMap((key) => board.rectOf(key) ?? []));
  const { top, side } = FRAME_PADDING;
  if (kind === 'frame' && keys.length)
    return {
      x: around.x - side,
      y: around.y - top,
      width: around.width + 2 * side,
      height: around.height + top + side,
    };
  const size = NEW_SIZES[kind];
  const { x, y } = spot ?? centreOf(keys.length ? around : session.camera.visibleRect());
  const wanted = { x: x - size.width / 2, y: y - size.height / 2, ...size };
  if (kind === 'frame' || spot) return wanted;
  const taken = new Space<string>();
  for (const id of board.within(grown(wanted, 2000))) taken.set(id, board.rectOf(id)!);
  for (const [key, other] of session.graphView.annotations.state.shown)
    if (annotationKind(key) === 'note') taken.set(key, other);
  return { ...size, ...taken.freeSpot(wanted, 20) };
}

export async function addAnnotation(kind: AnnotationKind, spot?: Point): Promise<void> {
  const { board } = session.graphView.state;
  if (!board) return;
  // Notes and frames lie on the board.
  session.around.close();
  // By chance, so that those which two people add can be merged.
  const key = `${annotationPrefix(board)}${kind}:${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)}`;
  const annotation = { ...placeFor(kind, spot), text: '' };
  // It is there to be typed in before the file has it.
  session.graphView.annotations.set({ drafts: new Map([[key, annotation]]) });
  chooseAnnotation(key, true);
  session.camera.bringIntoView(outlineOf([key, annotation]), kind === 'note', true);
  await record(`Add ${kind}`, [[key, annotation]], pinningIn(key, annotation), `type ${key}`);
}

export function typeIn(key: string, text: string): void {
  const annotation = annotationAt(key);
  if (!annotation) return;
  const typed = grownToFit(annotationKind(key)!, { ...annotation, text });
  session.graphView.annotations.set({ drafts: new Map([[key, typed]]) });
  void record(`Type in ${annotationKind(key)}`, [[key, typed]], [], `type ${key}`);
}

/** A note that was left empty goes. */
export function stopTyping(key: string): void {
  if (chosenAnnotation() === key) session.graphView.annotations.set({ typing: false });
  if (annotationKind(key) === 'note' && annotationAt(key)?.text.trim() === '')
    void deleteAnnotation(key, `type ${key}`);
}

/** What lies in a frame stays. */
export function deleteAnnotation(key: string, merge?: string): Promise<void> {
  return record(`Delete ${annotationKind(key)}`, [[key, null]], [], merge);
}

/** A change that follows the pointer or the keys, and is recorded at its end. */
export interface Gesture {
  update(by: Point): void;
  end(merge?: string): Promise<void>;
}

/** A frame takes along the nodes, notes and frames that lie in it. */
export function beginMoving(key: string): Gesture {
  const { board } = session.graphView.state;
  const { shown } = session.graphView.annotations.state;
  // The board and `shown` are of the same moment, also while an earlier move is on its way to the file.
  const frame = annotationKind(key) === 'frame' ? shown.get(key) : undefined;
  const inside = frame
    ? [...shown].flatMap(([other, rect]) => (other !== key && contains(frame, rect) ? other : []))
    : [];
  const from = [key, ...inside].map((each): [string, Annotation] => [each, annotationAt(each)!]);
  const nodes = frame && board ? nodesIn(board, frame) : [];
  if (nodes.length) beginMove(nodes);
  let moved: Point = { x: 0, y: 0 };
  const shifted = <Place extends Point>(place: Place): Place => ({
    ...place,
    x: place.x + moved.x,
    y: place.y + moved.y,
  });
  const drafts = (): [string, Annotation][] => from.map(([each, annotation]) => [each, shifted(annotation)]);
  return {
    update(by) {
      moved = by;
      session.graphView.annotations.set({ drafts: new Map(drafts()) });
      if (nodes.length) moveBy(by);
    },
    async end(merge) {
      const { moving } = session.graphView.state;
      const positions = nodes.flatMap((node): [EntryKey, Point][] =>
        moving?.from.has(node) ? [[node, shifted(moving.from.get(node)!)]] : [],
      );
      if (moved.x || moved.y) await record(`Move ${annotationKind(key)}`, drafts(), [placing(positions)], merge);
      if (nodes.length && session.graphView.state.moving === moving) session.graphView.set({ moving: null });
    },
  };
}

/** @param corner The one that moves: each of its coordinates is 1 for right or bottom, and -1 for left or top. */
export function beginResizing(key: string, corner: Point): Gesture {
  const from = annotationAt(key)!;
  let now = from;
  return {
    update(by) {
      const wanted = { ...from, width: from.width + corner.x * by.x, height: from.height + corner.y * by.y };
      const { width, height } = grownToFit(annotationKind(key)!, wanted);
      const [x, y] = [
        corner.x < 0 ? from.x + from.width - width : from.x,
        corner.y < 0 ? from.y + from.height - height : from.y,
      ];
      now = { ...from, x, y, width, height };
      session.graphView.annotations.set({ drafts: new Map([[key, now]]) });
    },
    async end(merge) {
      if (now !== from) await record(`Resize ${annotationKind(key)}`, [[key, now]], pinningIn(key, now), merge);
    },
  };
}

/** Goes round the board's notes and frames, from the top down. */
export function stepThroughAnnotations(step: 1 | -1): void {
  const all = [...session.graphView.annotations.state.shown];
  const at = all.findIndex(([key]) => key === chosenAnnotation());
  const next = all.at((at < 0 && step < 0 ? -1 : at + step) % all.length);
  if (!next) return;
  chooseAnnotation(next[0]);
  session.camera.bringIntoView(outlineOf(next), true, annotationKind(next[0]) === 'note');
}
