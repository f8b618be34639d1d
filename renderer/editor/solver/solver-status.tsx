import { CircleCheck, Route, TriangleAlert, X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import bars from '../app/bars.module.css';
import { useCommands } from '../commands/commands.ts';
import { useNodeActions } from '../graph/node-actions.ts';
import { currentAnswer, useSolver } from '../session/solver/solver.ts';
import { summaryOf } from '../session/solver/verdicts.ts';
import { focusPane } from '../window/panes.ts';
import { solveInBackground } from './background.ts';
import { stopSeeking } from './get-me-here.tsx';
import { showVerdictsOnGraph } from './node-verdicts.ts';
import styles from './solver.module.css';
import { SOLVER_COMMANDS, solverActionsFor } from './solver-commands.ts';
import { followQuestion, stopSolving } from './solving.ts';

const ICONS = { good: CircleCheck, warning: TriangleAlert, neutral: Route };

function Progress({ label, share, stop }: { label: string; share?: number; stop(): void }): ReactElement {
  return (
    <>
      <progress className={styles.progress} aria-label={label} value={share} />
      <button
        type="button"
        className={bars.fact}
        aria-label={`Stop ${label.toLowerCase()}`}
        title="Stop"
        onClick={stop}
      >
        <X size={12} />
      </button>
    </>
  );
}

/** The solver's place in the status bar. Since that is always there, it also sets the solver going. */
export function SolverStatus(): ReactElement {
  useEffect(followQuestion, []);
  useEffect(solveInBackground, []);
  useEffect(showVerdictsOnGraph, []);
  useCommands(SOLVER_COMMANDS);
  useNodeActions(solverActionsFor);
  const answer = useSolver(currentAnswer);
  const running = useSolver((state) => state.running);
  const fault = useSolver((state) => state.fault);
  const seeking = useSolver((state) => state.seeking);
  const { tone, words } =
    answer && !running
      ? summaryOf(answer.solution)
      : { tone: 'neutral' as const, words: running ? 'Solving…' : fault ? 'The solver couldn’t run' : 'Not solved' };
  const Icon = ICONS[tone];
  return (
    // biome-ignore lint/a11y/useSemanticElements: A group, but of no form's fields.
    <div role="group" aria-label="Solver status" className={styles.status} data-tone={tone}>
      <button type="button" className={bars.fact} onClick={() => focusPane('solver')}>
        <Icon size={12} />
        {words}
      </button>
      {running && <Progress label="Solving" share={running.share} stop={stopSolving} />}
      {seeking !== null && (
        <>
          <span className={styles.seeking}>{`Seeking a way: ${seeking}`}</span>
          <Progress label="Seeking a way" stop={stopSeeking} />
        </>
      )}
    </div>
  );
}
