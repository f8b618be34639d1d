import { compareReadingOrder } from '../../format/file-names.ts';
import type { EntryKey } from '../../format/kinds.ts';
import { type Fault, PROBLEM_CODES, type Problem, type Range } from '../../format/problems.ts';
import type { Entry } from './entry.ts';
import { hiddenCharacterIn } from './hidden-characters.ts';
import { Lines, type Position } from './line-numbers.ts';

/** Gathers a world's problems, giving each its line and column. */
export class ProblemList {
  private readonly problems = new Map<string, Problem>();
  private readonly lines = new Map<string, Lines>();

  constructor(private readonly textOf: (file: string) => string) {}

  positionAt(file: string, offset: number): Position {
    let lines = this.lines.get(file);
    if (!lines) {
      lines = new Lines(this.textOf(file));
      this.lines.set(file, lines);
    }
    return lines.positionAt(offset);
  }

  /** A fault inside an anchor is found once for each alias, and kept once. */
  add(file: string, range: Range, fault: Fault, entry?: EntryKey): void {
    const hidden = hiddenCharacterIn(this.textOf(file), range, fault);
    const { start, end } = hidden ?? range;
    const { code, message, replacement, fix, missing, part, mend, move, upgrade } = hidden ?? fault;
    const identity = `${file}\n${start}\n${message}`;
    if (this.problems.has(identity)) return;
    const last = this.positionAt(file, end);
    this.problems.set(identity, {
      severity: PROBLEM_CODES[code],
      code,
      message,
      file,
      ...this.positionAt(file, start),
      endLine: last.line,
      endColumn: last.column,
      start,
      end,
      ...(replacement !== undefined && { replacement }),
      ...(fix && { fix }),
      ...(missing && { missing }),
      ...(part && { part }),
      ...(mend && { mend }),
      ...(move && { move }),
      ...(upgrade && { upgrade }),
      ...(entry && { entry }),
    });
  }

  addIn(entry: Entry, range: Range, fault: Fault): void {
    this.add(entry.file, range, fault, entry.key);
  }

  /** `file:line`, to point from one problem at another place. */
  placeName(entry: Entry, range: Range): string {
    return `${entry.file}:${this.positionAt(entry.file, range.start).line}`;
  }

  get hasErrors(): boolean {
    return [...this.problems.values()].some(({ severity }) => severity === 'error');
  }

  sorted(): Problem[] {
    const files = [...this.lines.keys()].sort(compareReadingOrder);
    const rank = new Map(files.map((file, i) => [file, i]));
    return [...this.problems.values()].sort((a, b) => rank.get(a.file)! - rank.get(b.file)! || a.start - b.start);
  }
}
