import { type Annotation, type AnnotationKind, annotationKind } from '../../edits/annotation.ts';
import type { EntryKey } from '../../format/kinds.ts';
import { type Type, wrapped } from '../layout/lettering.ts';
import { centreOf, contains, type Rect, type Size } from '../layout/rect.ts';
import { type Board, isEntryKey } from './board.ts';

/** As in annotations.module.css. */
export const NOTE = { type: { size: 14 } satisfies Type, line: 19, padding: 10 };
export const FRAME_TITLE = 26;
export const LEAST_SIZE: Size = { width: 80, height: 40 };

/** What the keys of a board's notes and frames start with. */
export function annotationPrefix({ view }: Board): string {
  return view === 'map' ? '' : `${view}/`;
}

export function noteLines({ text, width }: Annotation): string[] {
  return text.split('\n').flatMap((line) => wrapped(line, NOTE.type, width - 2 * NOTE.padding).lines);
}

/** No smaller than can be grasped, and for a note, than its text. */
export function grownToFit(kind: AnnotationKind, annotation: Annotation): Annotation {
  const width = Math.max(LEAST_SIZE.width, annotation.width);
  const text = kind === 'note' ? noteLines({ ...annotation, width }).length * NOTE.line + 2 * NOTE.padding : 0;
  return { ...annotation, width, height: Math.max(LEAST_SIZE.height, annotation.height, text) };
}

/** A board's own, from the top down. */
export function annotationsOn(board: Board, all: ReadonlyMap<string, Annotation>): Map<string, Annotation> {
  const isOwn = (key: string): boolean => key.startsWith(`${annotationPrefix(board)}${annotationKind(key)}:`);
  return new Map(
    [...all]
      .filter(([key]) => isOwn(key))
      .sort(([, a], [, b]) => a.y - b.y || a.x - b.x)
      .map(([key, annotation]) => [key, grownToFit(annotationKind(key)!, annotation)]),
  );
}

/** All that one covers: a frame's title stands above it. */
export function outlineOf([key, { x, y, width, height }]: [string, Annotation]): Rect {
  const title = annotationKind(key) === 'frame' ? FRAME_TITLE : 0;
  return { x, y: y - title, width, height: height + title };
}

/** The nodes whose middles lie in a frame. Things that go with one of its rooms anyway are left out. */
export function nodesIn(board: Board, frame: Rect): EntryKey[] {
  const inside = board
    .within(frame)
    .filter(isEntryKey)
    .filter(
      (key) => !board.doors.has(key) && contains(frame, { ...centreOf(board.rectOf(key)!), width: 0, height: 0 }),
    );
  const followers = new Set(inside.flatMap((key) => board.sheet.followersOf(key)));
  return inside.filter((key) => !followers.has(key));
}
