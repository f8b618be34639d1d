import type { Splice } from '../edits/edit.ts';
import type { Position } from '../load/entries/line-numbers.ts';

/** A change as a text editor sees it: by line and column, with every line end one `\n`. */
export interface LineEdit {
  from: Position;
  to: Position;
  text: string;
}

const LINE_END = /\r\n?|\n/g;

export function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(LINE_END, '\n') : text;
}

function startsIn(text: string, base: number): number[] {
  return Array.from(text.matchAll(LINE_END), (end) => base + end.index + end[0].length);
}

/** Splices that touch become one. */
function joined(splices: Splice[]): Splice[] {
  const result: Splice[] = [];
  for (const splice of splices) {
    const last = result.at(-1);
    if (last?.end === splice.start) Object.assign(last, { end: splice.end, text: last.text + splice.text });
    else result.push({ ...splice });
  }
  return result;
}

/** A file's text with its own line ends, kept in step with an editor that knows only lines and columns. */
export class LineMap {
  private starts: number[];

  constructor(private current: string) {
    this.starts = [0].concat(startsIn(current, 0));
  }

  get text(): string {
    return this.current;
  }

  offsetAt({ line, column }: Position): number {
    return (this.starts[line - 1] ?? this.current.length) + column - 1;
  }

  positionAt(offset: number): Position {
    const line = this.linesUpTo(offset);
    return { line, column: offset - this.starts[line - 1]! + 1 };
  }

  /** Takes in what was typed, and gives it as splices of the file's text. New lines end as the line they are typed on. */
  fromEditor(edits: LineEdit[]): Splice[] {
    const placed = edits.map(({ from, to, text }) => ({ start: this.offsetAt(from), end: this.offsetAt(to), text }));
    const splices = joined(placed.sort((a, b) => a.start - b.start || a.end - b.end));
    for (const splice of splices) {
      const { start, end } = splice;
      splice.text = splice.text.replace(LINE_END, this.lineEndNear(this.linesUpTo(start)));
      // A carriage return that came to stand before a line feed would make one line end of two.
      if (splice.text.endsWith('\r') && this.current[end] === '\n') splice.text += '\n';
      if (this.current[start - 1] === '\r' && (splice.text[0] ?? this.current[end]) === '\n') {
        splice.text = `\r${splice.text}`;
      }
    }
    this.apply(splices);
    return splices;
  }

  /** Takes in splices of the file's text, and gives them as the editor must make them. */
  fromFile(splices: readonly Splice[]): LineEdit[] {
    const whole = this.widened(splices);
    const edits = whole.map(({ start, end, text }) => ({
      from: this.positionAt(start),
      to: this.positionAt(end),
      text: withPlainLineEnds(text),
    }));
    this.apply(whole);
    return edits;
  }

  /** An editor can't change half of a CRLF or of a surrogate pair, so a splice beside such a half takes it in. */
  private widened(splices: readonly Splice[]): Splice[] {
    const { current } = this;
    const pieces: Splice[] = [];
    const keep = (at: number): Splice => ({ start: at, end: at + 1, text: current[at]! });
    for (const [i, splice] of splices.entries()) {
      const { start, end, text } = splice;
      const isFree = start > (pieces.at(-1)?.end ?? 0);
      if (isFree && /[\r\uD800-\uDBFF]/.test(current[start - 1]!)) pieces.push(keep(start - 1));
      pieces.push(splice);
      const lineFeedJoins = current[end] === '\n' && (current[end - 1] === '\r' || !/[^\r]$/.test(text));
      const isHalf = lineFeedJoins || /[\uDC00-\uDFFF]/.test(current[end] ?? '');
      if (isHalf && splices[i + 1]?.start !== end) pieces.push(keep(end));
    }
    return joined(pieces);
  }

  private apply(splices: Splice[]): void {
    const parts: string[] = [];
    let from = 0;
    for (const { start, end, text } of splices) {
      parts.push(this.current.slice(from, start), text);
      from = end;
    }
    parts.push(this.current.slice(from));
    const [only] = splices;
    this.current = parts.reduce((all, part) => all + part);
    if (only && splices.length === 1 && !only.text.endsWith('\r')) this.moveStarts(only);
    else this.starts = [0].concat(startsIn(this.current, 0));
  }

  /** A keystroke in a long file moves the later lines' starts, and reads no text but its own. */
  private moveStarts({ start, end, text }: Splice): void {
    const first = this.linesUpTo(start);
    const last = this.linesUpTo(end);
    const added = startsIn(text, start);
    const { starts } = this;
    const shift = text.length - (end - start);
    for (let i = last; i < starts.length; i++) starts[i]! += shift;
    if (added.length > 0 || last > first) this.starts = starts.slice(0, first).concat(added, starts.slice(last));
  }

  private linesUpTo(offset: number): number {
    let low = 1;
    let high = this.starts.length;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle - 1]! <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private lineEndNear(line: number): string {
    const next = this.starts[line] ?? this.starts[line - 1]!;
    return /\r\n$|[\r\n]$/.exec(this.current.slice(Math.max(0, next - 2), next))?.[0] ?? '\n';
  }
}
