import { CST, isMap, isScalar, isSeq, Lexer, type Pair, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Range } from '../../format/problems.ts';
import { type Anchor, linkAliases, type Stretch } from '../../load/yaml/anchors.ts';
import { child, type Written } from '../../load/yaml/nodes.ts';
import { parseYaml } from '../../load/yaml/parse.ts';
import { Refusal } from '../refusal.ts';
import type { Run } from './collection-parts.ts';
import { lineEnd, previousLineEnd } from './lines.ts';

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
export type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

/** Where a value stands. `node` is null for a key without a colon. */
export interface Spot {
  node: ParsedNode | null;
  parent?: Collection;
  pair?: ParsedPair;
}

export function spotsIn(node: ParsedNode | null): Spot[] {
  if (isMap(node)) return node.items.map((pair) => ({ node: pair.value, parent: node, pair }));
  return isSeq(node) ? node.items.map((item) => ({ node: item as ParsedNode, parent: node })) : [];
}

export function isBlockCollection(node: ParsedNode | null): boolean {
  return (isMap(node) || isSeq(node)) && !node.flow;
}

export function isBlockScalar(node: ParsedNode | null): boolean {
  return isScalar(node) && (node.type === 'BLOCK_FOLDED' || node.type === 'BLOCK_LITERAL');
}

export function isUnwritten(node: ParsedNode): boolean {
  return node.range[0] === node.range[1];
}

const WITHOUT_WIDTH = new Set<string>([CST.SCALAR, CST.DOCUMENT, CST.FLOW_END]);

/** A parsed text that knows exactly where each node starts and ends, and where its comments are. */
export class Syntax implements Stretch {
  readonly root: ParsedNode | null;
  readonly comments: Range[] = [];
  /** All but space and comments. */
  private readonly tokens: Range[] = [];

  /** @param borrowed The anchors that stand above this text in its file. */
  constructor(
    readonly text: string,
    borrowed: ReadonlyMap<string, Anchor | undefined> = new Map(),
  ) {
    const { root, faults, hasAnchors } = parseYaml(text);
    const fault = faults[0] ?? (root && hasAnchors ? linkAliases(root, this, borrowed).faults[0] : undefined);
    if (fault) throw new Refusal(`The YAML there can't be read: ${fault.message}`);
    this.root = root;
    let start = 0;
    let inScalar = false;
    for (const lexeme of new Lexer().lex(text.replace(/\r(?!\n)/g, '\n'))) {
      const end = start + (!inScalar && WITHOUT_WIDTH.has(lexeme) ? 0 : lexeme.length);
      if (!inScalar && lexeme[0] === '#') this.comments.push({ start, end });
      else if (end > start && /[^ \t\r\n]/.test(lexeme)) this.tokens.push({ start, end });
      inScalar = !inScalar && lexeme === CST.SCALAR;
      start = end;
    }
  }

  written(node: ParsedNode): Written {
    return child({ stretch: this }, node);
  }

  tokenBefore(at: number): Range {
    let [low, high] = [0, this.tokens.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.tokens[middle]!.end <= at) low = middle + 1;
      else high = middle;
    }
    return this.tokens[low - 1] ?? { start: 0, end: 0 };
  }

  /** Where the value itself starts, after its anchor and tag. */
  contentStart(node: ParsedNode): number {
    const [first] = isBlockCollection(node) ? spotsIn(node) : [];
    return first ? this.partStart(first) : node.range[0];
  }

  /** Its anchor and its tag, in the order written. */
  propsOf(node: ParsedNode): Range[] {
    const props: Range[] = [];
    const count = Number(!!node.anchor) + Number(!!node.tag);
    while (props.length < count) props.unshift(this.tokenBefore(props[0]?.start ?? this.contentStart(node)));
    return props;
  }

  start(node: ParsedNode): number {
    return this.propsOf(node)[0]?.start ?? this.contentStart(node);
  }

  end(node: ParsedNode): number {
    if (isBlockCollection(node)) return this.partEnd(spotsIn(node).at(-1)!);
    const [start, end] = node.range;
    if (isUnwritten(node)) return this.tokenBefore(start).end;
    if (!isBlockScalar(node)) return end;
    const source = this.text.slice(start, end);
    // With `+` the blank lines after a text belong to it.
    if (/^[|>]\d?\+/.test(source)) return /[\r\n]$/.test(source) ? previousLineEnd(this.text, end) : end;
    return lineEnd(this.text, start + source.trimEnd().length);
  }

  /** Where a pair's key starts, or an element with its dash. */
  partStart({ node, parent, pair }: Spot): number {
    const start = this.start(pair?.key ?? node!);
    const before = this.tokenBefore(start);
    const indicator = pair ? this.text.slice(before.start, before.end) === '?' : parent && !parent.flow;
    return indicator ? before.start : start;
  }

  partEnd({ node, pair }: Spot): number {
    return this.end(node ?? pair!.key);
  }

  /** A pair in a flow list may stand without braces: `[flag: lit]`. */
  lacksBraces(node: ParsedNode): boolean {
    return isMap(node) && !!node.flow && this.text[node.range[0]] !== '{';
  }

  runOf(node: Collection): Run {
    const parts = spotsIn(node).map((spot) => ({ start: this.partStart(spot), end: this.partEnd(spot) }));
    return { text: this.text, parts, brackets: node.flow ? { start: node.range[0], end: node.range[1] } : undefined };
  }
}
