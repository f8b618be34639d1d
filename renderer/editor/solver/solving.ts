import { fileRole } from '../../../shared/format/file-names.ts';
import type { SearchLimits, Solution } from '../../../shared/solver/solution.ts';
import { editsSettled, useDocument } from '../document/document.ts';
import { usePlaytest } from '../session/playtest/playtest.ts';
import { isSameQuestion, questionOf } from '../session/solver/question.ts';
import { currentAnswer, useSolver } from '../session/solver/solver.ts';
import type { SolverWorker } from '../session/solver/solver-worker.ts';
import { settledCount } from '../session/solver/verdicts.ts';
import { withSolver } from '../session/solver/worker-link.ts';
import type { Remote } from '../workers/worker-link.ts';

export const BRIEF = { seconds: 3, megabytes: 120 };
export const LONG = { seconds: 30, megabytes: 800 };
export const LONGEST = { seconds: 300, megabytes: 1500 };

let stopper: AbortController | undefined;

/** What is proved by now is kept. */
export function stopSolving(): void {
  stopper?.abort();
  if (useSolver.getState().running) useSolver.setState({ running: null });
}

function noteQuestion(): void {
  const now = questionOf(useDocument.getState().files.values(), usePlaytest.getState().timeline.current.setup.players);
  const { question, answer } = useSolver.getState();
  if (isSameQuestion(now, question)) return;
  stopper?.abort();
  // An undo brings back the world that was solved, and so its verdicts.
  const isAnswered = answer && isSameQuestion(now, answer.question);
  useSolver.setState({ question: isAnswered ? answer.question : now, running: null, fault: null });
}

/** Withdraws the verdicts in the very step that changes the text or the roster. Gives a function that stops. */
export function followQuestion(): () => void {
  const stops = [
    useDocument.subscribe((now, before) => now.files !== before.files && noteQuestion()),
    usePlaytest.subscribe(
      (now, before) => now.timeline.current.setup !== before.timeline.current.setup && noteQuestion(),
    ),
    stopSolving,
  ];
  noteQuestion();
  return () => {
    for (const stop of stops) stop();
  };
}

export async function solve(limits: Required<SearchLimits>, inBackground = false): Promise<void> {
  if (!inBackground) await editsSettled();
  stopper?.abort();
  stopper = new AbortController();
  const { signal } = stopper;
  const { question } = useSolver.getState();
  const { seconds } = limits;
  // They are no part of the question, but may know a way.
  const playtests = [...useDocument.getState().files.values()].filter(
    ({ path }) => fileRole(path)?.role === 'playtest',
  );
  useSolver.setState({ running: { share: 0, inBackground }, fault: null });
  let roster: string[] = [];
  const take = (solution: Solution, share: number | null): void => {
    if (signal.aborted) return;
    const known = currentAnswer()?.solution;
    // A longer search starts from nothing, and must not take back what a shorter one proved.
    const best = known && settledCount(known) > settledCount(solution) ? known : solution;
    useSolver.setState({
      answer: { question, roster, solution: best, seconds, finished: share === null },
      running: share === null ? null : { share, inBackground },
    });
  };
  const search = async (solver: Remote<SolverWorker>): Promise<void> => {
    const usual = await solver.read([...question.files, ...playtests]);
    roster = question.players ?? usual;
    take(await solver.solve(roster, limits), null);
  };
  try {
    await withSolver(signal, search, ({ solution, share }) => take(solution, share));
  } catch (error) {
    if (!signal.aborted) useSolver.setState({ running: null, fault: (error as Error).message });
  }
}
