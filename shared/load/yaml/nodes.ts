import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar } from 'yaml';
import { LIMITS } from '../../format/limits.ts';
import type { Range } from '../../format/problems.ts';
import { anchorOf, type Stretch } from './anchors.ts';

/** Offsets into a stretch's text. */
export interface Span extends Range {
  stretch: Stretch;
}

/** A node with aliases followed. `alias` is where the entry's own text left for an anchor, if it did. */
export interface Written {
  node: ParsedNode;
  stretch: Stretch;
  alias?: Span;
}

export interface WrittenPair {
  key: string;
  keyAt: Written;
  /** Undefined for a key with no value. */
  value: Written | undefined;
  /** How many `<<` merges away it is written: 0 for the mapping's own keys. */
  merges: number;
}

export function spanOf({ node, stretch }: Written): Span {
  return { stretch, start: node.range[0], end: node.range[1] };
}

export function child(parent: Omit<Written, 'node'>, node: ParsedNode): Written {
  const own = { node, stretch: parent.stretch, alias: parent.alias };
  const anchor = isAlias(node) ? anchorOf(node) : undefined;
  return anchor ? { node: anchor.node, stretch: anchor.stretch, alias: parent.alias ?? spanOf(own) } : own;
}

export function scalarText(node: Scalar): string {
  return typeof node.value === 'string' ? node.value : (node.source ?? '');
}

export function isPlain(node: ParsedNode | null, pattern: RegExp): boolean {
  return isScalar(node) && node.type === 'PLAIN' && pattern.test(scalarText(node));
}

export function isNothing(node: ParsedNode | null): boolean {
  return node === null || isPlain(node, /^~?$/);
}

export function itemsOf(list: Written): Written[] {
  return isSeq(list.node) ? list.node.items.map((item) => child(list, item as ParsedNode)) : [list];
}

/** A mapping's own pairs, then those that it merges in, in the order in which they count. */
export function pairsOf(
  map: Written,
  onBadKey: (at: Written, problem: 'key' | 'merge' | 'deep') => void,
  merges = 0,
): WrittenPair[] {
  if (!isMap(map.node)) return [];
  const own: WrittenPair[] = [];
  let merged: WrittenPair[] = [];
  for (const pair of map.node.items) {
    const keyAt = child(map, pair.key);
    const value = pair.value ? child(map, pair.value) : undefined;
    if (!isScalar(keyAt.node)) onBadKey(keyAt, 'key');
    else if (keyAt.node.value === '<<' && keyAt.node.type === 'PLAIN') {
      for (const source of value && !isNothing(value.node) ? itemsOf(value) : []) {
        if (merges >= LIMITS.nesting) onBadKey(keyAt, 'deep');
        else if (isMap(source.node)) merged = merged.concat(pairsOf(source, onBadKey, merges + 1));
        else onBadKey(source, 'merge');
      }
    } else {
      // In pasted JSON, null is no value. Elsewhere it is a word that may be meant as typed.
      const absent =
        !value || isNothing(value.node) || (keyAt.node.type === 'QUOTE_DOUBLE' && isPlain(value.node, /^null$/));
      own.push({ key: scalarText(keyAt.node), keyAt, value: absent ? undefined : value, merges });
    }
  }
  return merged.length ? own.concat(merged) : own;
}
