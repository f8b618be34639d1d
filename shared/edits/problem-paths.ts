import { type EntryKey, type Path, splitKey } from '../format/kinds.ts';
import type { Problem, Range } from '../format/problems.ts';
import type { LoadedWorld } from '../load/load-world.ts';

export interface FieldProblem
  extends Pick<Problem, 'severity' | 'message' | 'missing' | 'part' | 'upgrade' | 'file' | 'start' | 'end'> {
  /** The innermost value that it lies in. */
  path: Path;
  /** For a typo: what is written in its range, and what was probably meant. */
  typo?: { written: string; meant: string };
}

/** Each is looked for among all of the entry's values. The Problems pane has the rest. */
const MOST_PROBLEMS = 200;

/** An entry's problems by where they lie in its data, so that a form can show each at its field. */
export function problemPaths({ index, problems, files }: LoadedWorld, key: EntryKey): FieldProblem[] {
  const { kind, id } = splitKey(key);
  const entry = index.find(kind, id);
  const holds = (range: Range | undefined, { start }: Range): boolean =>
    range !== undefined && range.start <= start && start < Math.max(range.end, range.start + 1);
  const own = problems
    .filter((problem) =>
      entry?.base.length ? problem.file === entry.file && holds(entry.range, problem) : problem.entry === key,
    )
    .slice(0, MOST_PROBLEMS);
  const places = own.length && entry ? entry.places() : [];
  return own.map((problem) => {
    const { severity, message, missing, part, upgrade, file, start, end } = problem;
    const place =
      places.findLast((each) => holds(each.key, problem) || holds(each.value, problem)) ??
      places.find((each) => holds(each.alias, problem));
    const meant = problem.code === 'unquoted-text' ? undefined : problem.replacement;
    const typo = meant === undefined ? undefined : { written: files.get(file)!.text.slice(start, end), meant };
    return { severity, message, missing, part, upgrade, typo, file, start, end, path: place?.path ?? [] };
  });
}
