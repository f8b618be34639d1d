import { isMapping, parseJson } from '../common/plain-data.ts';
import { compareCodePoints } from '../format/file-names.ts';
import { type Annotation, annotationKind, isAnnotation } from './annotation.ts';
import type { Point } from './edit.ts';

export const LAYOUT_FORMAT = 1;

export interface LayoutFile {
  positions: Map<string, Point>;
  annotations: Map<string, Annotation>;
  /** Its other keys, which are written back as they are. */
  rest: Record<string, unknown>;
  /** It is not what Worldwright writes, so those two hold only what could be rescued. */
  damaged: boolean;
  newer: boolean;
}

const NODE_LINE = /("(?:[^"\\\r\n]|\\.)*")\s*:\s*(\{[^{}]*\})/g;
/** A note's text may hold braces, and anything else. */
const ANNOTATION_LINE = /^[ \t]*("(?:[^"\\\r\n]|\\.)*")[ \t]*:[ \t]*(\{[^\r\n]*\}),?[ \t]*\r?$/gm;

function positionsAmong(pairs: [unknown, unknown][]): Map<string, Point> {
  const positions = new Map<string, Point>();
  for (const [key, point] of pairs) {
    if (
      typeof key === 'string' &&
      !annotationKind(key) &&
      isMapping(point) &&
      Number.isFinite(point.x) &&
      Number.isFinite(point.y)
    )
      positions.set(key.normalize('NFC'), { x: point.x as number, y: point.y as number });
  }
  return positions;
}

function annotationsAmong(pairs: [unknown, unknown][]): Map<string, Annotation> {
  const annotations = new Map<string, Annotation>();
  for (const [key, value] of pairs)
    if (typeof key === 'string' && annotationKind(key) && isAnnotation(value)) annotations.set(key, value);
  return annotations;
}

export function readLayoutFile(text: string): LayoutFile {
  const whole = text.trim() === '' ? {} : parseJson(text);
  if (isMapping(whole)) {
    const { format, nodes = {}, annotations: notes = {}, ...rest } = whole;
    const pairsOf = (section: unknown): [string, unknown][] => (isMapping(section) ? Object.entries(section) : []);
    const isWhole = (section: unknown, read: Map<string, unknown>): boolean =>
      isMapping(section) && read.size === pairsOf(section).length;
    const [positions, annotations] = [positionsAmong(pairsOf(nodes)), annotationsAmong(pairsOf(notes))];
    const damaged = !isWhole(nodes, positions) || !isWhole(notes, annotations);
    return { positions, annotations, rest, damaged, newer: typeof format === 'number' && format > LAYOUT_FORMAT };
  }
  // A merge conflict or a cut-off file still has most of its lines whole.
  const rescued = (line: RegExp): [unknown, unknown][] =>
    [...text.matchAll(line)].map(([, key, value]) => [parseJson(key!), parseJson(value!)]);
  const [positions, annotations] = [positionsAmong(rescued(NODE_LINE)), annotationsAmong(rescued(ANNOTATION_LINE))];
  return { positions, annotations, rest: {}, damaged: true, newer: false };
}

/** The positions in a `layout.json`, by node. */
export function readLayout(text: string | undefined): ReadonlyMap<string, Point> {
  return readLayoutFile(text ?? '').positions;
}

function section<Value>(name: string, values: ReadonlyMap<string, Value>, fields: (value: Value) => object): string {
  const lines = [...values]
    .sort(([a], [b]) => compareCodePoints(a, b))
    .map(([key, value]) => {
      const pairs = Object.entries(fields(value)).map((pair) => pair.map((each) => JSON.stringify(each)).join(': '));
      return `    ${JSON.stringify(key)}: { ${pairs.join(', ')} }`;
    });
  return lines.length ? `  "${name}": {\n${lines.join(',\n')}\n  }` : `  "${name}": {}`;
}

/** Sorted, with one node, note or frame a line, so that two people's changes merge. */
export function writeLayout(
  positions: ReadonlyMap<string, Point>,
  { annotations, rest = {} }: Partial<Pick<LayoutFile, 'annotations' | 'rest'>> = {},
): string {
  const { round } = Math;
  const parts = [
    `  "format": ${LAYOUT_FORMAT}`,
    annotations?.size &&
      section('annotations', annotations, ({ x, y, width, height, ...others }) => ({
        x: round(x),
        y: round(y),
        width: round(width),
        height: round(height),
        ...others,
      })),
    section('nodes', positions, ({ x, y }) => ({ x: round(x), y: round(y) })),
    ...Object.entries(rest).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`),
  ];
  return `{\n${parts.filter(Boolean).join(',\n')}\n}\n`;
}
