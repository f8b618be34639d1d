import { type Alias, isAlias, isMap, isSeq, type ParsedNode } from 'yaml';
import { LIMITS } from '../../format/limits.ts';
import { type Fault, quoted, type Range, withSuggestion } from '../../format/problems.ts';

/** A part of a file that is parsed by itself. It keeps its identity while edits elsewhere move it. */
export interface Stretch {
  readonly text: string;
}

export interface Anchor {
  node: ParsedNode;
  stretch: Stretch;
  /** How many nodes it expands to; undefined while it is still being walked. */
  size?: number;
}

export interface Links {
  defined: Map<string, Anchor>;
  /** The anchors of earlier stretches that this one uses; undefined for a name that none had. */
  borrowed: Map<string, Anchor | undefined>;
  aliasNodes: number;
  faults: (Fault & Range)[];
}

export const TOO_LARGE: Fault = {
  code: 'aliases-too-large',
  message: `The aliases in this file expand past a million nodes (${LIMITS.aliasNodes.toLocaleString('en')}), which is the limit.`,
};

const targets = new WeakMap<Alias, Anchor>();

export function anchorOf(alias: Alias): Anchor | undefined {
  return targets.get(alias);
}

/** Ties each alias to its anchor, here or in an earlier stretch, and measures what they expand to without expanding them. */
export function linkAliases(
  root: ParsedNode,
  stretch: Stretch,
  earlier: ReadonlyMap<string, Anchor | undefined>,
): Links {
  const links: Links = { defined: new Map(), borrowed: new Map(), aliasNodes: 0, faults: [] };

  const follow = (alias: Alias.Parsed): number => {
    const name = alias.source;
    const range = { start: alias.range[0], end: alias.range[1] };
    const anchor = links.defined.get(name) ?? earlier.get(name);
    if (!links.defined.has(name)) links.borrowed.set(name, anchor);
    if (!anchor) {
      const fault: Fault = {
        code: 'unknown-anchor',
        message: `No anchor ${quoted(`&${name}`)} stands above this alias.`,
      };
      const known = [...earlier.keys(), ...links.defined.keys()].map((other) => `*${other}`);
      links.faults.push({
        ...withSuggestion(fault, `*${name}`, known, 'Text that starts with "*" must be in quotes.'),
        ...range,
      });
      return 1;
    }
    if (anchor.size === undefined) {
      const message = `The alias ${quoted(`*${name}`)} is inside its own anchor, so it would expand without end.`;
      links.faults.push({ code: 'aliases-too-large', message, ...range });
      return 1;
    }
    targets.set(alias, anchor);
    const wasWithin = links.aliasNodes <= LIMITS.aliasNodes;
    links.aliasNodes += anchor.size;
    if (wasWithin && links.aliasNodes > LIMITS.aliasNodes) links.faults.push({ ...TOO_LARGE, ...range });
    return anchor.size;
  };

  const measure = (node: ParsedNode | null): number => {
    if (!node) return 0;
    if (isAlias(node)) return follow(node);
    const anchor: Anchor | undefined = node.anchor ? { node, stretch } : undefined;
    if (anchor) links.defined.set(node.anchor!, anchor);
    let size = 1;
    if (isSeq(node)) for (const item of node.items) size += measure(item as ParsedNode);
    else if (isMap(node)) for (const pair of node.items) size += measure(pair.key) + measure(pair.value);
    if (anchor) anchor.size = size;
    return size;
  };

  measure(root);
  return links;
}
