import type { Point } from '../../../edits/edit.ts';
import type { Remark } from '../draft/report.ts';

export interface Passage {
  name: string;
  tags: string[];
  text: string;
  position?: Point;
  /** Where it begins in the file. */
  at: number;
  /** Where an offset in `text` is in the file. */
  placeOf(offset: number): number;
  /** What is wrong with its header. */
  fault?: { code: Remark['code']; message: string; kept: string };
}

/** A Twine story, whichever kind of file it came in. */
export interface Story {
  title: string;
  at: number;
  /** Harlowe, SugarCube and so on. */
  format?: string;
  /** The start passage's name. */
  start?: string;
  /** What the file calls its start, for when there is no such passage. */
  startInWords?: string;
  ifid?: string;
  passages: Passage[];
}

export function pointOf(written: unknown): Point | undefined {
  const [x, y] = typeof written === 'string' ? written.split(',').map(Number.parseFloat) : [];
  return Number.isFinite(x) && Number.isFinite(y) ? { x: x!, y: y! } : undefined;
}
