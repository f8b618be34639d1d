import { isMapping } from '../common/plain-data.ts';

/** A free note or a frame on the canvas. A frame's text is its title. */
export interface Annotation {
  x: number;
  y: number;
  width: number;
  height: number;
  text: string;
}

export type AnnotationKind = 'note' | 'frame';

/** `note:k3f9x2` is on the Map, and `logic/frame:b71c0d` in the Logic view. */
const KEY = /^(?:[^/:]+\/)?(note|frame):[^/]+$/;
/** A position or a size beyond this is a slip, and would leave nothing to see when the view is fitted. */
const FARTHEST = 1e6;

export function annotationKind(key: string): AnnotationKind | undefined {
  return KEY.exec(key)?.[1] as AnnotationKind | undefined;
}

export function isAnnotation(value: unknown): value is Annotation {
  if (!isMapping(value) || typeof value.text !== 'string') return false;
  const { x, y, width, height } = value;
  const isSane = (number: unknown): boolean => typeof number === 'number' && Math.abs(number) < FARTHEST;
  return [x, y, width, height].every(isSane) && (width as number) >= 1 && (height as number) >= 1;
}
