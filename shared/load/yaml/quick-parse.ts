import { Pair, type ParsedNode, Scalar, YAMLMap, YAMLSeq } from 'yaml';

const LONGEST = 100_000;
const DEEPEST = 24;
/** Tabs, control characters, byte order marks and a carriage return alone. */
const UNUSUAL = /[^\P{Cc}\r\n]|\r(?!\n)|[\uFEFF\u2028\u2029]/u;
const KEY = /[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_. -]{0,200}[\p{L}\p{M}\p{N}_])?(?=:[ \r\n])/uy;
const PLAIN = /(?:[\p{L}\p{N}_(“‘]|-\d)(?:[^:# \r\n]| +(?=[^:# \r\n]))*/uy;
const PLAIN_IN_FLOW = /(?:[\p{L}\p{N}_(“‘]|-\d)(?:[^:#,[\]{} \r\n]| +(?=[^:#,[\]{} \r\n]))*/uy;
const QUOTED = /"[^"\\\r\n]*"|'[^'\r\n]*'/y;
const BLOCK_HEADER = /[|>]-?\r?\n/y;
const LINE_END = /\r?\n|$/y;
const BLANK_LINES = /(?:\r?\n)*/y;
const SPACES = / */y;
const CLOSING_COMMENTS = /(?:#[^\r\n]*(?![^\r\n])|\r?\n)*$/y;

const NOT_PLAIN = Symbol('not plain YAML');

function placed<Node extends Scalar | YAMLMap | YAMLSeq>(node: Node, start: number, end: number): Node & ParsedNode {
  node.range = [start, end, end];
  return node as Node & ParsedNode;
}

function scalar(type: Scalar.Type, value: string, start: number, end: number): ParsedNode {
  const node = new Scalar(value);
  node.source = value;
  node.type = type;
  return placed(node, start, end);
}

class QuickParser {
  private at = 0;
  /** Where the last line of a value ended, which is where the block around it ends. */
  private lineEnd = 0;
  /** That of the line now being read; -1 at the end. */
  private indent = 0;

  constructor(private readonly text: string) {}

  document(): ParsedNode {
    this.toNextLine();
    const root = this.block(this.indent, 0);
    if (this.indent >= 0) throw NOT_PLAIN;
    return root;
  }

  private take(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const found = pattern.test(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private toNextLine(): void {
    this.lineEnd = this.at;
    this.take(BLANK_LINES);
    const start = this.at;
    if (this.take(CLOSING_COMMENTS)) this.indent = -1;
    else if (this.take(SPACES)) this.indent = this.at - start;
  }

  private atDash(): boolean {
    return this.text.startsWith('- ', this.at);
  }

  private atKey(): boolean {
    KEY.lastIndex = this.at;
    return KEY.test(this.text);
  }

  private block(column: number, depth: number): ParsedNode {
    if (depth > DEEPEST || column < 0) throw NOT_PLAIN;
    return this.atDash() ? this.blockList(column, depth + 1) : this.blockMap(column, depth + 1);
  }

  private blockList(column: number, depth: number): ParsedNode {
    const list = new YAMLSeq();
    const start = this.at;
    do {
      this.at += 2;
      list.items.push(this.atKey() ? this.block(column + 2, depth) : this.restOfLine(column, depth));
    } while (this.indent === column && this.atDash());
    return placed(list, start, this.lineEnd);
  }

  private blockMap(column: number, depth: number): ParsedNode {
    const map = new YAMLMap();
    const start = this.at;
    do {
      const key = this.word(KEY);
      this.at++;
      if (this.take(LINE_END)) {
        this.toNextLine();
        if (this.indent < column || (this.indent === column && !this.atDash())) throw NOT_PLAIN;
        map.items.push(new Pair(key, this.block(this.indent, depth)));
      } else {
        this.take(SPACES);
        map.items.push(new Pair(key, this.restOfLine(column, depth)));
      }
    } while (this.indent === column);
    return placed(map, start, this.lineEnd);
  }

  private restOfLine(column: number, depth: number): ParsedNode {
    const start = this.at;
    const node = this.take(BLOCK_HEADER) ? this.blockText(start, column) : this.value(PLAIN, depth);
    if (this.text[this.at - 1] !== '\n' && !this.take(LINE_END)) throw NOT_PLAIN;
    this.toNextLine();
    if (this.indent > column) throw NOT_PLAIN;
    return node;
  }

  /** Only one whose lines all start in the same column. */
  private blockText(start: number, column: number): ParsedNode {
    const { text } = this;
    const first = this.at;
    this.take(SPACES);
    const indent = this.at - first;
    this.at = first;
    const lines = new RegExp(`(?:(?:\\r?\\n)* {${indent}}[^ \\r\\n][^\\r\\n]*\\r?\\n)+`, 'y');
    if (indent <= column || !this.take(lines)) throw NOT_PLAIN;
    const body = text
      .slice(first + indent, this.at)
      .replace(/\r?\n */g, '\n')
      .slice(0, -1);
    const isFolded = text[start] === '>';
    const value = isFolded ? body.replace(/\n(\n*)/g, (_, more: string) => more || ' ') : body;
    const ending = text[start + 1] === '-' ? '' : '\n';
    return scalar(isFolded ? 'BLOCK_FOLDED' : 'BLOCK_LITERAL', value + ending, start, this.at);
  }

  private word(pattern: RegExp): ParsedNode {
    const start = this.at;
    if (!this.take(pattern)) throw NOT_PLAIN;
    return scalar('PLAIN', this.text.slice(start, this.at), start, this.at);
  }

  private value(plain: RegExp, depth: number): ParsedNode {
    const start = this.at;
    const first = this.text[start];
    if (first === '[' || first === '{') return this.flow(first === '{', depth + 1);
    if (!this.take(QUOTED)) return this.word(plain);
    return scalar(
      first === '"' ? 'QUOTE_DOUBLE' : 'QUOTE_SINGLE',
      this.text.slice(start + 1, this.at - 1),
      start,
      this.at,
    );
  }

  /** Only one that closes on its own line. */
  private flow(isMap: boolean, depth: number): ParsedNode {
    if (depth > DEEPEST) throw NOT_PLAIN;
    const node = isMap ? new YAMLMap() : new YAMLSeq();
    const items: unknown[] = node.items;
    const start = this.at++;
    node.flow = true;
    for (this.take(SPACES); this.text[this.at] !== (isMap ? '}' : ']'); this.take(SPACES)) {
      if (items.length > 0 && this.text[this.at++] !== ',') throw NOT_PLAIN;
      this.take(SPACES);
      const key = isMap && this.word(KEY);
      if (key) this.at++;
      this.take(SPACES);
      const value = this.value(PLAIN_IN_FLOW, depth);
      items.push(key ? new Pair(key, value) : value);
    }
    return placed(node, start, ++this.at);
  }
}

/**
 * The nodes that the `yaml` library would give, several times sooner, for an entry in the plainest YAML: most of any
 * large world. Undefined for all else, and for every fault, which are the library's to read.
 */
export function quickParse(text: string): ParsedNode | undefined {
  if (text.length > LONGEST || UNUSUAL.test(text)) return undefined;
  try {
    return new QuickParser(text).document();
  } catch (error) {
    if (error === NOT_PLAIN) return undefined;
    throw error;
  }
}
