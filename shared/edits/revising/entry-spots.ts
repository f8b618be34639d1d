import { isAlias, isMap, isSeq, type ParsedNode } from 'yaml';
import { LIST_NAMES, looseKey } from '../../format/kinds.ts';
import type { FileContent, ReadFile } from '../../load/read/read-file.ts';
import { isNothing } from '../../load/yaml/nodes.ts';
import { copyOf, type Form } from '../text/form.ts';
import { columnOf, lineEnd } from '../text/lines.ts';
import { isBlockCollection, type Spot, type Syntax, spotsIn } from '../text/syntax.ts';
import { keyOf } from './editable-stretch.ts';

export type ReadStretch = ReadFile['stretches'][number];

/** Where a file's list stands: at its top, or under its own name. Undefined if it has none yet. */
export function listSpot(syntax: Syntax, content: FileContent): Spot | undefined {
  const { root } = syntax;
  if (!isMap(root) || typeof content !== 'string') return root ? { node: root } : undefined;
  return spotsIn(root).find((spot) => looseKey(keyOf(syntax, spot)) === LIST_NAMES[content]);
}

/** Where the entries are written that the loader reads from this text. */
export function entrySpots(syntax: Syntax, content: FileContent): Spot[] {
  const list = listSpot(syntax, content);
  if (!list) return [];
  const spots = typeof content === 'string' && isSeq(list.node) ? spotsIn(list.node) : [list];
  return spots.filter(({ node }) => node && !isNothing(syntax.written(node).node));
}

/** A copy of an entry that keeps its comments and its style where it can stand elsewhere as it is. */
export function asWritten(syntax: Syntax, node: ParsedNode): Form {
  const form = copyOf(syntax.written(node));
  const isLinked = (each: ParsedNode | null | undefined): boolean =>
    !!each &&
    (isAlias(each) || !!each.anchor || spotsIn(each).some((spot) => isLinked(spot.pair?.key) || isLinked(spot.node)));
  if (!isBlockCollection(node) || isLinked(node)) return form;
  const start = syntax.contentStart(node);
  const indentation = new RegExp(`(?:\\r\\n?|\\n) {0,${columnOf(syntax.text, start)}}`, 'g');
  return {
    ...form,
    source: syntax.text.slice(start, lineEnd(syntax.text, syntax.end(node))).replace(indentation, '\n'),
  };
}

/** For each position in a file: the stretch that holds that entry, and which of its entries it is. */
export function homesOf(read: ReadFile): { stretch: ReadStretch; index: number }[] {
  return read.stretches.flatMap((stretch) => stretch.entries.map((_, index) => ({ stretch, index })));
}
