import { isMap, isScalar, isSeq, type Scalar } from 'yaml';
import { looseKey } from '../../format/kinds.ts';
import { child, isNothing, itemsOf, scalarText, type Written } from '../../load/yaml/nodes.ts';
import { mappingShapeOf, type Shape } from '../../shapes/shape.ts';
import type { Habits } from './habits.ts';
import type { BlockStyle } from './scalars.ts';

/** A value in the short form that a person would type, not yet laid out. */
export type Form = TextForm | { literal: string } | ListForm | MapForm;

export interface TextForm {
  text: string;
  /** It is folded when it is long. */
  prose?: boolean;
  quote?: '"' | "'";
  block?: BlockStyle;
}

/** `flow` is a wish: what doesn't fit on a line is written as a block. */
export interface ListForm {
  items: Form[];
  flow?: boolean;
}

export interface MapForm {
  pairs: [key: string, value: Form][];
  /** The lines that it was written in, comments and all, for use after a dash. */
  source?: string;
  flow?: boolean;
}

export const NO_VALUE: Form = { literal: '' };
export const MERGE_KEY = '\0<<';

const FREE: Shape = { type: 'free' };
const WORDS = new Set<Shape['type']>(['ref', 'text', 'command', 'verb', 'id']);

/** @param short Write a mapping as its one scalar wherever the format allows, not only where that reads best. */
export function formOf(value: unknown, shape: Shape, habits: Habits, short = false): Form {
  if (typeof value === 'string')
    return { text: value, prose: shape.type === 'notes' || isProse('scalar' in shape ? shape.scalar : shape) };
  if (typeof value !== 'object' || value === null) return { literal: String(value) };
  if (Array.isArray(value)) {
    const list = 'list' in shape ? shape.list : shape;
    const of = list.type === 'list' ? list.of : FREE;
    const isRule = of.type === 'condition' || of.type === 'effect';
    const flow = isRule ? habits.flowRules : WORDS.has(of.type) && habits.flowWords;
    return { items: value.map((item) => formOf(item, of, habits)), flow };
  }
  const entries = Object.entries(value);
  if (shape.type === 'record')
    return { pairs: entries.map(([key, each]) => [key, aloneOrList(each, shape.of, habits)]) };
  const mapping = mappingShapeOf(shape, value);
  const shapeOfKey = (key: string): Shape => mapping?.byKey.get(looseKey(key))?.shape ?? FREE;
  const [only] = entries;
  if (only && entries.length === 1 && only[0] === mapping?.shorthand) {
    const inner = shapeOfKey(only[0]);
    if (short || inner.type === 'ref' || inner.type === 'choice') return formOf(only[1], inner, habits);
  }
  const rank = (key: string): number => mapping?.fields.findIndex((field) => field.key === key) ?? 0;
  entries.sort(([a], [b]) => rank(a) - rank(b));
  const isRule = shape.type === 'condition' || shape.type === 'effect';
  return {
    pairs: entries.map(([key, each]) => [key, formOf(each, shapeOfKey(key), habits)]),
    flow: isRule && entries.length > 1 && entries.every(([, each]) => typeof each !== 'object'),
  };
}

function isProse(shape: Shape): boolean {
  return shape.type === 'text' && shape.prose;
}

/** A list of one is written as that element, as an exit is. */
export function aloneOrList(value: unknown, shape: Shape, habits: Habits): Form {
  return shape.type === 'list' && Array.isArray(value) && value.length === 1
    ? formOf(value[0], shape.of, habits)
    : formOf(value, shape, habits);
}

export function quoteOf(node: Scalar): TextForm['quote'] {
  return node.type === 'QUOTE_DOUBLE' ? '"' : node.type === 'QUOTE_SINGLE' ? "'" : undefined;
}

/** A copy of what is written, with its aliases written out. */
export function copyOf(at: Written): Form {
  const { node } = at;
  if (isSeq(node)) return { items: itemsOf(at).map(copyOf), flow: node.flow };
  if (isMap(node)) {
    const pairs = node.items.map(({ key, value }): MapForm['pairs'][number] => {
      const name = child(at, key).node as Scalar;
      const merges = name.value === '<<' && name.type === 'PLAIN';
      const isJsonNull =
        name.type === 'QUOTE_DOUBLE' && isScalar(value) && value.source === 'null' && value.type === 'PLAIN';
      return [merges ? MERGE_KEY : scalarText(name), value && !isJsonNull ? copyOf(child(at, value)) : NO_VALUE];
    });
    return { pairs, flow: node.flow };
  }
  if (!isScalar(node) || isNothing(node)) return NO_VALUE;
  const text = scalarText(node);
  if (node.type === 'PLAIN' && /^(null|Null|NULL|true|false|0|-?[1-9]\d*)$/.test(text)) return { literal: text };
  const mark = node.type === 'BLOCK_FOLDED' ? '>' : node.type === 'BLOCK_LITERAL' ? '|' : undefined;
  return { text, quote: quoteOf(node), block: mark && { mark } };
}
