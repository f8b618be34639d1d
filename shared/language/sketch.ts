import type { Range } from '../format/problems.ts';

/** A word or a text. Its range leaves out the quotes. */
export interface SketchScalar extends Range {
  type: 'scalar';
  style: 'plain' | 'quoted' | 'block' | 'alias';
  text: string;
  /** Nothing but indentation and dashes stands before it, so it may be a key that has no colon yet. */
  startsLine: boolean;
}

export interface SketchPair {
  key: SketchScalar;
  hasColon: boolean;
  value?: Sketch;
}

export interface SketchMap {
  type: 'map';
  flow: boolean;
  pairs: SketchPair[];
}

export interface SketchList {
  type: 'list';
  flow: boolean;
  items: (Sketch | undefined)[];
}

export type Sketch = SketchScalar | SketchMap | SketchList;

const DEEPEST = 100;
const GAP = /(?:\s+|(?<!\S)#[^\r\n]*)*/y;
const PROPERTIES = /(?:[&!][^\s,[\]{}]*[ \t]*)+/y;
const DASH = /-(?=\s|$)/y;
const COLON = /[ \t]*:/y;
const REST_OF_LINE = /[^\r\n]*/y;
const QUOTED = /"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*'/y;
const QUOTED_KEY = /(?:"(?:[^"\\\r\n]|\\.)*"|'(?:[^'\r\n]|'')*')[ \t]*:/y;
const PLAIN_KEY = /(?![[{"'>|])(?:[^\r\n:#]|:(?=\S)|(?<=\S)#)+:(?=\s|$)/y;
const PLAIN_LINE = /(?:[^\r\n#]|(?<=\S)#)*/y;
const PLAIN_IN_FLOW = /(?:[^\r\n:#,[\]{}]|:(?=[^\s,[\]{}])|(?<=\S)#)*/y;

/** Reads YAML as its author probably means it, also when it is half typed. It never fails, and it checks nothing. */
class Sketcher {
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {}

  roots(): Sketch[] {
    const roots: Sketch[] = [];
    while (this.nextColumn() >= 0) {
      const before = this.at;
      const root = this.take(/---(?=\s|$)/y) ? undefined : this.block(-1);
      if (root) roots.push(root);
      if (this.at === before) this.at++;
    }
    return roots;
  }

  private peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0];
  }

  private take(pattern: RegExp): string {
    const found = this.peek(pattern) ?? '';
    this.at += found.length;
    return found;
  }

  /** Skips to the next thing written. Tells whether that is on another line. */
  private skipGap(): boolean {
    return /[\r\n]/.test(this.take(GAP));
  }

  private nextColumn(): number {
    this.skipGap();
    return this.at < this.text.length ? columnAt(this.text, this.at) : -1;
  }

  private atKey(): boolean {
    return (this.peek(QUOTED_KEY) ?? this.peek(PLAIN_KEY)) !== undefined;
  }

  private nested<T>(read: () => T): T | undefined {
    if (this.depth >= DEEPEST) {
      this.at = this.text.length;
      return undefined;
    }
    this.depth++;
    const result = read();
    this.depth--;
    return result;
  }

  /** What stands deeper than the column `outer`. */
  private block(outer: number, dashMayAlign = false): Sketch | undefined {
    const column = this.nextColumn();
    const dash = this.peek(DASH) !== undefined;
    if (column < 0 || (column <= outer && !(dash && dashMayAlign && column === outer))) return undefined;
    return this.nested(() => {
      if (dash) return this.blockList(column);
      if (this.take(PROPERTIES)) return this.block(outer, dashMayAlign);
      if (this.atKey() || this.atKeyWithoutColon(column)) return this.blockMap(column);
      return this.inline(outer, true);
    });
  }

  private atKeyWithoutColon(column: number): boolean {
    const start = this.at;
    const found = !this.peek(/[[{"'>|]/y) && !!this.take(PLAIN_LINE) && this.nextColumn() === column && this.atKey();
    this.at = start;
    return found;
  }

  private blockList(column: number): SketchList {
    const items: SketchList['items'] = [];
    for (let next = column; next >= column; next = this.nextColumn()) {
      if (this.take(DASH)) items.push(this.block(next));
      else if (next === column) break;
      else this.take(REST_OF_LINE);
    }
    return { type: 'list', flow: false, items };
  }

  private blockMap(column: number): SketchMap {
    const pairs: SketchPair[] = [];
    for (let next = column; next >= column; next = this.nextColumn()) {
      if (this.atKey()) {
        const key = this.peek(/["']/y) ? this.quoted(next, true) : this.plain(this.peek(PLAIN_KEY)!.slice(0, -1), true);
        this.take(COLON);
        pairs.push({ key, hasColon: true, value: this.valueOfKey(next) });
      } else if (next === column && !this.peek(DASH)) {
        pairs.push({ key: this.plain(this.peek(PLAIN_LINE)!, true), hasColon: false });
      } else this.take(REST_OF_LINE);
    }
    return { type: 'map', flow: false, pairs };
  }

  private valueOfKey(column: number): Sketch | undefined {
    this.take(/[ \t]*/y);
    this.take(PROPERTIES);
    return this.skipGap() || this.at === this.text.length ? this.block(column, true) : this.inline(column, false);
  }

  private inline(outer: number, startsLine: boolean): Sketch | undefined {
    const first = this.text[this.at];
    if (first === '[' || first === '{') return this.flow(outer);
    if (first === '"' || first === "'") return this.quoted(outer, startsLine);
    if (first === '|' || first === '>') return this.blockText(outer);
    const scalar = this.plain(this.peek(PLAIN_LINE)!, startsLine);
    while (outer >= 0 && this.nextColumn() > outer && !this.atKey() && !this.peek(DASH)) {
      scalar.end = this.plain(this.peek(PLAIN_LINE)!, false).end;
    }
    return { ...scalar, text: this.text.slice(scalar.start, scalar.end) };
  }

  private plain(written: string, startsLine: boolean): SketchScalar {
    const text = written.trimEnd();
    const start = this.at;
    this.at += written.length;
    const style = text.startsWith('*') ? 'alias' : 'plain';
    return { type: 'scalar', style, text, start, end: start + text.length, startsLine };
  }

  /** Quotes that are not closed within their own block end with their line. */
  private quoted(outer: number, startsLine: boolean): SketchScalar {
    const whole = this.peek(QUOTED);
    const closed = whole && ![...whole.matchAll(/[\r\n]( *)\S/g)].some((line) => line[1]!.length <= outer);
    const written = closed ? whole : this.peek(REST_OF_LINE)!;
    const start = this.at + 1;
    this.at += written.length;
    const end = closed ? this.at - 1 : this.at;
    return { type: 'scalar', style: 'quoted', text: this.text.slice(start, end), start, end, startsLine };
  }

  private blockText(outer: number): SketchScalar {
    this.take(REST_OF_LINE);
    const start = this.at;
    for (let gap = this.peek(/\s*(?=\S)/y); gap; gap = this.peek(/\s*(?=\S)/y)) {
      if (columnAt(this.text, this.at + gap.length) <= outer) break;
      this.at += gap.length;
      this.take(REST_OF_LINE);
    }
    const end = this.at;
    return { type: 'scalar', style: 'block', text: this.text.slice(start, end), start, end, startsLine: false };
  }

  /** Whether there is more of a bracket that may never be closed: it ends where the block around it goes on. */
  private flowGoesOn(outer: number): boolean {
    this.skipGap();
    if (this.at >= this.text.length) return false;
    const indent = indentBefore(this.text, this.at);
    return indent === undefined || indent > outer || this.peek(/[\]}]/y) !== undefined;
  }

  private flow(outer: number): Sketch | undefined {
    const isMap = this.text[this.at++] === '{';
    const pairs: SketchPair[] = [];
    const items: Sketch[] = [];
    while (this.flowGoesOn(outer)) {
      const next = this.text[this.at];
      if (next === ']' || next === '}') {
        if ((next === '}') === isMap) this.at++;
        break;
      }
      if (this.take(/[,:]/y)) continue;
      const node = this.flowValue(outer);
      const hasColon = !!this.take(COLON);
      if (node?.type === 'scalar' && (isMap || hasColon)) {
        const pair = { key: node, hasColon, value: hasColon ? this.flowValue(outer) : undefined };
        if (isMap) pairs.push(pair);
        else items.push({ type: 'map', flow: true, pairs: [pair] });
      } else if (node) items.push(node);
    }
    return isMap ? { type: 'map', flow: true, pairs } : { type: 'list', flow: true, items };
  }

  private flowValue(outer: number): Sketch | undefined {
    if (!this.flowGoesOn(outer) || (this.take(PROPERTIES) && !this.flowGoesOn(outer))) return undefined;
    const first = this.text[this.at];
    if (first === '[' || first === '{') return this.nested(() => this.flow(outer));
    if (first === '"' || first === "'") return this.quoted(outer, false);
    const written = this.peek(PLAIN_IN_FLOW);
    return written ? this.plain(written, false) : undefined;
  }
}

export function columnAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return offset - start;
}

/** The indentation before an offset, if nothing else stands before it on its line. */
export function indentBefore(text: string, offset: number): number | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || text[start - 1] === '\n' || text[start - 1] === '\r' ? offset - start : undefined;
}

/** The top-level values of a text. Sound YAML has one. */
export function sketch(text: string): Sketch[] {
  return new Sketcher(text).roots();
}
