import { counted } from '../../../shared/common/wording.ts';
import type { Problem } from '../../../shared/format/problems.ts';
import { openPlaytest } from '../playtest/saved/saved-playtests.ts';
import { errorsFirst, goToProblem } from '../problems/go-to-problem.ts';
import { countProblems, countsInWords } from '../problems/problem-counts.tsx';
import type { SavedPlaytest } from '../session/playtest/playtest-results.ts';
import { showPane } from '../window/panes.ts';

export type Tone = 'good' | 'warning' | 'error' | 'neutral' | 'busy';

export interface Finding {
  tone: Tone;
  name: string;
  detail: string;
  /** Shows its place in the editor. */
  go(): unknown;
}

/** One thing that is looked at before a world is exported. */
export interface Check {
  tone: Tone;
  summary: string;
  /** While it runs: from 0 to 1. */
  progress?: number;
  findings: Finding[];
}

export const WAITS_FOR_ERRORS: Check = { tone: 'neutral', summary: 'Waits until the errors are mended', findings: [] };

export function problemsCheck(problems: readonly Problem[]): Check {
  const counts = countProblems(problems);
  return {
    tone: counts.error > 0 ? 'error' : counts.warning > 0 ? 'warning' : 'good',
    summary: countsInWords(counts) || 'None',
    findings: errorsFirst(problems).map((problem) => ({
      tone: problem.severity,
      name: `${problem.file}:${problem.line}`,
      detail: problem.message,
      go() {
        showPane('problems');
        return goToProblem(problem);
      },
    })),
  };
}

/** A result from before the last edit is not shown. */
export function playtestsCheck(
  { playtests, behind }: { playtests: readonly SavedPlaytest[]; behind: boolean },
  engineStopped: boolean,
): Check {
  if (behind) {
    return engineStopped
      ? { tone: 'warning', summary: 'Not run: the engine has stopped', findings: [] }
      : { tone: 'busy', summary: 'Starting', progress: 0, findings: [] };
  }
  if (playtests.length === 0) return { tone: 'neutral', summary: 'None saved', findings: [] };
  const run = playtests.filter(({ due, result }) => !due && result);
  const failed = run.filter(({ result }) => !result!.passed);
  const findings = [...failed, ...run.filter(({ result }) => result!.passed)].map(
    (playtest): Finding => ({
      tone: playtest.result!.passed ? 'good' : 'warning',
      name: playtest.name,
      detail: playtest.result!.passed ? 'passes' : `fails · ${playtest.result!.failures[0]?.message ?? ''}`,
      go: () => openPlaytest(playtest),
    }),
  );
  const all = counted(playtests.length, 'playtest');
  if (run.length < playtests.length) {
    return engineStopped
      ? { tone: 'warning', summary: `The engine stopped after ${run.length} of ${all}`, findings }
      : { tone: 'busy', summary: `${run.length} of ${all} run`, progress: run.length / playtests.length, findings };
  }
  return failed.length > 0
    ? { tone: 'warning', summary: `${failed.length} of ${all} failed`, findings }
    : { tone: 'good', summary: `${all} passed`, findings };
}
