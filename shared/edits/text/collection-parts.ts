import type { Range } from '../../format/problems.ts';
import type { Splice } from '../edit.ts';
import type { Form } from './form.ts';
import type { Habits } from './habits.ts';
import {
  columnOf,
  hasLineEnd,
  indentOf,
  lineAt,
  lineEnd,
  lineStart,
  nextLineStart,
  previousLineEnd,
  spaces,
  startsLine,
} from './lines.ts';
import { afterDash, afterKey, writeFlow, writeKey } from './write.ts';

/** The elements of a list or the pairs of a mapping, as places in a text. An element in block style starts at its dash. */
export interface Run {
  text: string;
  parts: Range[];
  /** From bracket to bracket, for flow style. */
  brackets?: Range;
}

/** An element, or with a key a pair. */
export interface Part {
  key?: string;
  value: Form;
}

/** A part in block style as whole lines: with the comments directly above it, and those indented below it. */
export function linesOf({ text, parts }: Run, index: number): Range {
  const part = parts[index]!;
  const column = columnOf(text, part.start);
  let end = lineEnd(text, part.end);
  for (let next = nextLineStart(text, end); next < text.length; next = nextLineStart(text, next)) {
    const line = lineAt(text, next);
    if (line.trim() === '') continue;
    if (line[indentOf(line)] !== '#' || indentOf(line) <= column) break;
    end = next + line.length;
  }
  const own = lineStart(text, part.start);
  const floor = parts[index - 1]?.end ?? 0;
  let start = own;
  while (start > floor) {
    const above = lineStart(text, previousLineEnd(text, start));
    const line = lineAt(text, above);
    if (above < floor || line[indentOf(line)] !== '#' || indentOf(line) > column) break;
    start = above;
  }
  // Comments at the very top are about the file.
  return { start: start === 0 ? own : start, end };
}

function isAiry({ text, parts }: Run, index: number): boolean {
  const second = Math.min(Math.max(index, 1), parts.length - 1);
  return second > 0 && /(\n|\r(?!\n))[ \t]*[\r\n]/.test(text.slice(parts[second - 1]!.end, parts[second]!.start));
}

/** Puts whole lines, already indented, in front of the part at `index` or after the last. */
export function insertLines(run: Run, index: number, lines: string, airy = isAiry(run, index)): Splice {
  const gap = airy ? '\n\n' : '\n';
  const at = index > 0 ? linesOf(run, index - 1).end : linesOf(run, 0).start;
  return { start: at, end: at, text: index > 0 ? gap + lines : lines + gap };
}

function insertInFlow({ text, parts, brackets }: Run, index: number, { key, value }: Part, habits: Habits): Splice[] {
  const near = parts[Math.max(0, index - 1)];
  const ownLines = near !== undefined && startsLine(text, near.start);
  const spreads = ownLines && habits.json && (key !== undefined || hasLineEnd(text.slice(near.start, near.end)));
  const column = ownLines ? columnOf(text, near.start) : 0;
  const head = key === undefined ? '' : `${writeKey(key, habits, true)}: `;
  const written = head + writeFlow(value, habits, spreads ? column : undefined);
  const insert = (at: number, added: string): Splice => ({ start: at, end: at, text: added });
  if (!near) {
    const isTight = brackets!.end - brackets!.start === 2;
    const pad = key !== undefined && habits.paddedBraces ? ' ' : '';
    return [insert(brackets!.start + 1, pad + written + (isTight ? pad : ''))];
  }
  const gap = ownLines ? `\n${text.slice(near.start - column, near.start)}` : ' ';
  if (index === 0) return [insert(near.start, `${written},${gap}`)];
  // A comment at the end of the line stays with the element that it follows.
  const commented = ownLines ? /^[ \t]*(,?)[ \t]+#/.exec(text.slice(near.end, lineEnd(text, near.end))) : null;
  if (!commented) return [insert(near.end, `,${gap}${written}`)];
  const below = insert(lineEnd(text, near.end), gap + written + commented[1]);
  return commented[1] ? [below] : [insert(near.end, ','), below];
}

export function insertPart(run: Run, index: number, part: Part, habits: Habits, airy?: boolean): Splice[] {
  if (run.brackets) return insertInFlow(run, index, part, habits);
  const near = run.parts[Math.max(0, index - 1)]!;
  const column = columnOf(run.text, near.start);
  if (part.key !== undefined) {
    const pair = `${writeKey(part.key, habits, false)}:${afterKey(part.value, habits, column)}`;
    if (index === 0 && !startsLine(run.text, near.start))
      return [{ start: near.start, end: near.start, text: `${pair}\n${spaces(column)}` }];
    return [insertLines(run, index, spaces(column) + pair, false)];
  }
  const [, gap = ' ', first] = /^-( +)([^\s#])/.exec(run.text.slice(near.start, near.end)) ?? [];
  const value = 'pairs' in part.value && first === '{' ? { ...part.value, flow: true } : part.value;
  return [
    insertLines(
      run,
      index,
      `${spaces(column)}-${afterDash(value, habits, column, gap.length)}`,
      habits.oneLine ? false : airy,
    ),
  ];
}

function cut(start: number, end: number): Splice {
  return { start, end, text: '' };
}

/** Cuts whole lines, and one of the blank stretches if there is one on either side. */
export function cutLines(text: string, { start, end }: Range): Splice {
  let from = lineStart(text, start);
  let to = nextLineStart(text, end);
  const isBlank = (at: number): boolean => lineAt(text, at).trim() === '';
  if (from === 0 || isBlank(previousLineEnd(text, from)))
    while (to < text.length && isBlank(to)) to = nextLineStart(text, to);
  if (to < text.length) return cut(from, to);
  while (from > 0 && isBlank(previousLineEnd(text, from))) from = lineStart(text, previousLineEnd(text, from));
  return cut(/[\r\n]$/.test(text) ? from : previousLineEnd(text, from), to);
}

/** Between two parts in flow style there is only space, comments and one comma. */
function commaIn(text: string, start: number, end: number): number | undefined {
  const found = /^(?:\s|#[^\r\n]*(?![^\r\n]))*,/.exec(text.slice(start, end));
  return found ? start + found[0].length - 1 : undefined;
}

function removeInFlow({ text, parts, brackets }: Run, first: number, last: number): Splice[] {
  const [previous, next] = [parts[first - 1], parts[last + 1]];
  const [start, end] = [parts[first]!.start, parts[last]!.end];
  const close = brackets!.end - 1;
  const around = next ? cut(start, next.start) : previous ? cut(previous.end, end) : cut(brackets!.start + 1, close);
  if (!(text.slice(around.start, start) + text.slice(end, around.end)).includes('#')) return [around];
  const after = commaIn(text, end, next?.start ?? close);
  const comma = after ?? (previous && commaIn(text, previous.end, start));
  const own = cut(start, after === end ? end + 1 : end);
  const isAlone = startsLine(text, start) && text.slice(own.end, lineEnd(text, own.end)).trim() === '';
  const removal = isAlone ? cut(lineStart(text, start), nextLineStart(text, end)) : own;
  return comma === undefined || comma === end ? [removal] : [removal, cut(comma, comma + 1)];
}

/** Removes the parts from `first` to `last`. In block style at least one must remain, unless they are a file's entries. */
export function removeParts(run: Run, first: number, last = first): Splice[] {
  if (run.brackets) return removeInFlow(run, first, last);
  const { text, parts } = run;
  const { start } = parts[first]!;
  // The first pair of a list's element shares its line with the dash.
  if (!startsLine(text, start)) return [cut(start, parts[last + 1]!.start)];
  return [cutLines(text, { start, end: linesOf(run, last).end })];
}

export function movePart(run: Run, from: number, to: number): Splice[] {
  const { text } = run;
  const placeOf = (index: number): Range => (run.brackets ? run.parts[index]! : linesOf(run, index));
  const [moved, target, neighbour] = [placeOf(from), placeOf(to), placeOf(from < to ? from + 1 : from - 1)];
  const written = text.slice(moved.start, moved.end);
  const between = from < to ? cut(moved.end, neighbour.start) : cut(neighbour.end, moved.start);
  let gap = text.slice(between.start, between.end);
  let removal = cut(Math.min(moved.start, between.start), Math.max(moved.end, between.end));
  if (!run.brackets && gap.includes('#')) {
    gap = '\n';
    removal = cutLines(text, moved);
  }
  return from < to
    ? [removal, { start: target.end, end: target.end, text: gap + written }]
    : [{ start: target.start, end: target.start, text: written + gap }, removal];
}
