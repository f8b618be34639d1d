import type { Edit, Splice } from '../edits/edit.ts';
import { turnOn } from '../edits/operations/turn-on-parts.ts';
import { WORLD_FORMAT } from '../format/formats.ts';
import { ID_PATTERN, type Kind, kindWord, splitKey } from '../format/kinds.ts';
import { type Problem, quoted, type Range } from '../format/problems.ts';
import type { LoadedWorld } from '../load/load-world.ts';

export type QuickFix = { title: string } & (
  | { splices: Splice[] }
  | { create: { kind: Kind; id: string } }
  | { edits: Edit[] }
  | { upgrade: true }
  | { move: NonNullable<Problem['move']> }
);

function isIndentation({ code, replacement }: Problem): boolean {
  return code === 'tab-indent' || (code === 'yaml-syntax' && replacement?.trim() === '');
}

function spliceOf({ start, end, replacement = '', code }: Problem, text: string): Splice {
  // A word in quotes stays in them, so that pasted JSON stays JSON.
  const inQuotes = code !== 'unquoted-text' && /^(".*"|'.*')$/.test(text.slice(start, end));
  return inQuotes ? { start: start + 1, end: end - 1, text: replacement } : { start, end, text: replacement };
}

function titleOf(problem: Problem): string {
  if (problem.fix) return problem.fix;
  if (problem.code === 'unquoted-text') return 'Put the text in quotes';
  return isIndentation(problem) ? 'Indent with plain spaces' : `Change to ${quoted(problem.replacement ?? '')}`;
}

function fixesOf(problem: Problem, inFile: Problem[], text: string): QuickFix[] {
  const fixes: QuickFix[] = [];
  const { replacement, missing } = problem;
  if (replacement !== undefined) {
    const title = titleOf(problem);
    fixes.push({ title, splices: [spliceOf(problem, text)] });
    const alike = inFile.filter(
      (other) => other.replacement !== undefined && other.code === problem.code && titleOf(other) === title,
    );
    const apart = alike.filter((other, i) => i === 0 || other.start >= alike[i - 1]!.end);
    if (apart.length > 1) {
      const splices = apart.map((other) => spliceOf(other, text));
      fixes.push({ title: `${title}, in all ${apart.length} places in this file`, splices });
    }
  }
  if (missing && ID_PATTERN.test(missing.id)) {
    fixes.push({ title: `Create the ${kindWord(missing.kind)} ${quoted(missing.id)}`, create: missing });
  }
  if (problem.mend && problem.entry) {
    const { path, ...edit } = problem.mend;
    fixes.push({ title: titleOf(problem), edits: [{ ...edit, at: { ...splitKey(problem.entry), path } }] });
  }
  if (problem.move) fixes.push({ title: titleOf(problem), move: problem.move });
  if (problem.upgrade) fixes.push({ title: `Upgrade the world to format ${WORLD_FORMAT}`, upgrade: true });
  if (problem.part) fixes.push(turnOn(problem.part));
  return fixes;
}

/** The ways to mend the problems at a range, or where there is none, those on its line. */
export function quickFixesAt(loaded: LoadedWorld, file: string, { start, end }: Range): QuickFix[] {
  const text = loaded.files.get(file)?.text ?? '';
  const inFile = loaded.problems.filter((problem) => problem.file === file);
  const touched = inFile.filter((problem) => problem.start <= end && start <= problem.end);
  const onItsLine = (problem: Problem): boolean =>
    start >= problem.start - problem.column + 1 && !/[\r\n]/.test(text.slice(problem.end, start));
  const chosen = (touched.length ? touched : inFile.filter(onItsLine)).slice(0, 10);
  const fixes = chosen.flatMap((problem) => fixesOf(problem, inFile, text));
  return fixes.filter((fix, i) => fixes.findIndex(({ title }) => title === fix.title) === i);
}
