import { CircleCheck, Route, TriangleAlert, X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useCommands } from '../commands/commands.ts';
import { session } from '../session/session.ts';
import { currentAnswer } from '../session/solver/solver.ts';
import { summaryOf } from '../session/solver/verdicts.ts';
import { focusPane } from '../window/panes.ts';
import { solveInBackground } from './background.ts';
import { showVerdictsOnGraph } from './node-verdicts.ts';
import styles from './solver.module.css';
import { SOLVER_COMMANDS } from './solver-commands.ts';

const ICONS = { good: CircleCheck, warning: TriangleAlert, neutral: Route };

function Progress({
  label,
  share,
  stop,
  factClass,
}: {
  factClass?: string;
  label: string;
  share?: number;
  stop(): void;
}): ReactElement {
  return (
    <>
      <progress className={styles.progress} aria-label={label} value={share} />
      <button
        type="button"
        className={factClass}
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
export function SolverStatus({ factClass }: { factClass?: string }): ReactElement {
  useEffect(() => session.solver.followQuestion(), []);
  useEffect(solveInBackground, []);
  useEffect(showVerdictsOnGraph, []);
  useCommands(SOLVER_COMMANDS);
  const answer = session.solver.use(currentAnswer);
  const running = session.solver.use((state) => state.running);
  const fault = session.solver.use((state) => state.fault);
  const seeking = session.solver.use((state) => state.seeking);
  const { tone, words } =
    answer && !running
      ? summaryOf(answer.solution)
      : { tone: 'neutral' as const, words: running ? 'Solving…' : fault ? 'The solver couldn’t run' : 'Not solved' };
  const Icon = ICONS[tone];
  return (
    // biome-ignore lint/a11y/useSemanticElements: A group, but of no form's fields.
    <div role="group" aria-label="Solver status" className={styles.status} data-tone={tone}>
      <button type="button" className={factClass} onClick={() => focusPane('solver')}>
        <Icon size={12} />
        {words}
      </button>
      {running && (
        <Progress factClass={factClass} label="Solving" share={running.share} stop={() => session.solver.stop()} />
      )}
      {seeking !== null && (
        <>
          <span className={styles.seeking}>{`Seeking a way: ${seeking}`}</span>
          <Progress factClass={factClass} label="Seeking a way" stop={() => session.solver.stopSeeking()} />
        </>
      )}
    </div>
  );
}
