import { isMapping, parseJson } from '../common/plain-data.ts';
import { compareCodePoints } from '../format/file-names.ts';
import type { Point } from './edit.ts';

export const LAYOUT_FORMAT = 1;

export interface LayoutFile {
  positions: Map<string, Point>;
  /** Its other keys, which are written back as they are. */
  rest: Record<string, unknown>;
  /** It is not what Worldwright writes, so `positions` holds only what could be rescued. */
  damaged: boolean;
  newer: boolean;
}

const NODE_LINE = /("(?:[^"\\\r\n]|\\.)*")\s*:\s*(\{[^{}]*\})/g;

function positionsAmong(pairs: [unknown, unknown][]): Map<string, Point> {
  const positions = new Map<string, Point>();
  for (const [key, point] of pairs) {
    if (typeof key === 'string' && isMapping(point) && Number.isFinite(point.x) && Number.isFinite(point.y))
      positions.set(key.normalize('NFC'), { x: point.x as number, y: point.y as number });
  }
  return positions;
}

export function readLayoutFile(text: string): LayoutFile {
  const whole = text.trim() === '' ? {} : parseJson(text);
  if (isMapping(whole)) {
    const { format, nodes = {}, ...rest } = whole;
    const pairs = isMapping(nodes) ? Object.entries(nodes) : [];
    const positions = positionsAmong(pairs);
    const damaged = !isMapping(nodes) || positions.size < pairs.length;
    return { positions, rest, damaged, newer: typeof format === 'number' && format > LAYOUT_FORMAT };
  }
  // A merge conflict or a cut-off file still has most of its lines whole.
  const pairs = [...text.matchAll(NODE_LINE)].map(([, key, point]): [unknown, unknown] => [
    parseJson(key!),
    parseJson(point!),
  ]);
  return { positions: positionsAmong(pairs), rest: {}, damaged: true, newer: false };
}

/** The positions in a `layout.json`, by node. */
export function readLayout(text: string | undefined): ReadonlyMap<string, Point> {
  return readLayoutFile(text ?? '').positions;
}

/** Sorted and one node a line, so that two people's changes merge. */
export function writeLayout(positions: ReadonlyMap<string, Point>, rest: Record<string, unknown> = {}): string {
  const nodes = [...positions]
    .sort(([a], [b]) => compareCodePoints(a, b))
    .map(([key, { x, y }]) => `    ${JSON.stringify(key)}: { "x": ${Math.round(x)}, "y": ${Math.round(y)} }`);
  const parts = [
    `  "format": ${LAYOUT_FORMAT}`,
    nodes.length ? `  "nodes": {\n${nodes.join(',\n')}\n  }` : '  "nodes": {}',
    ...Object.entries(rest).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`),
  ];
  return `{\n${parts.join(',\n')}\n}\n`;
}
