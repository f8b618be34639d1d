import { join } from 'node:path';
import { counted } from '../../shared/common/wording.ts';
import { type Problem, type ReportedProblem, reportedProblem } from '../../shared/format/problems.ts';
import type { LoadedWorld } from '../../shared/load/load-world.ts';
import { coloursFor, plain } from './output.ts';

/** How much of a line is shown on either side of a problem's start. Pasted JSON may be one very long line. */
const BEFORE = 70;
const AFTER = 50;

export function problemsJson(problems: ReportedProblem[]): { problems: ReportedProblem[] } {
  return { problems: problems.map(reportedProblem) };
}

/** East Asian letters and emoji take two cells of a terminal, and combining marks none. */
function cells(text: string): number {
  const wide =
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30FF\uFF01-\uFF60]/gu;
  return [...text.replace(/\p{M}/gu, '').replace(wide, '..')].length;
}

/** The line as typed, and marks to go under the problem. */
function excerpt(text: string, { start, end }: Problem): [line: string, marks: string] | undefined {
  const shown = (part: string): string => plain(part).replaceAll('\t', '→');
  const before = shown(/[^\r\n]*$/.exec(text.slice(Math.max(0, start - BEFORE), start))![0]);
  const after = shown(/^[^\r\n]*/.exec(text.slice(start, start + AFTER))![0]);
  if (end === 0 || (before + after).trim() === '') return undefined;
  return [before + after, ' '.repeat(cells(before)) + '^'.repeat(Math.max(1, cells(after.slice(0, end - start))))];
}

/** Each problem with its place and its line, then their count. */
export function describeProblems({ problems, files }: LoadedWorld, world: string, stream: NodeJS.WriteStream): string {
  const { bold, dim, red, yellow } = coloursFor(stream);
  const blocks = problems.map((problem) => {
    const { severity, file, line, column, message, code } = problem;
    const paint = severity === 'error' ? red : yellow;
    const place = bold(plain(`${join(world, file)}:${line}:${column}`));
    const [typed, marks] = excerpt(files.get(file)?.text ?? '', problem) ?? [];
    const heading = `${place}: ${paint(severity)}: ${plain(message)} ${dim(`[${code}]`)}`;
    return typed === undefined ? `${heading}\n` : `${heading}\n    ${typed}\n    ${paint(marks)}`;
  });
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return [...blocks, bold(`${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`)].join('\n');
}
