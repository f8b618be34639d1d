import { CircleX, Ellipsis, History, Route } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Menu, type MenuItem } from '../../ui/menu.tsx';
import { EmptyState } from '../../ui/pane-parts.tsx';
import { runCommand } from '../commands/commands.ts';
import { session } from '../session/session.ts';
import { type Answer, currentAnswer, LONG, LONGEST } from '../session/solver/solver.ts';
import { hasUnknowns } from '../session/solver/verdicts.ts';
import { focusPane } from '../window/panes.ts';
import { Findings } from './findings.tsx';
import styles from './solver.module.css';

const SteadyFindings = memo(Findings);

function options(): MenuItem[] {
  const disabled = !session.world.state.playable;
  return [
    { label: 'Search for up to 30 Seconds', disabled, run: () => session.solver.solve(LONG) },
    { label: 'Search for up to 5 Minutes', disabled, run: () => session.solver.solve(LONGEST) },
    'separator',
    {
      label: 'Solve in the Background',
      checked: session.solver.state.inBackground,
      run: () => session.solver.toggleBackground(),
    },
    'separator',
    { label: 'Get Me Here…', disabled, run: () => runCommand('solver.toCondition') },
  ];
}

function searchedInWords({ solution, roster, finished, seconds }: Answer, running: boolean): string {
  const work =
    solution.games === undefined
      ? `${counted(solution.states, 'state')} searched`
      : `${counted(solution.games, 'game')} played by bots`;
  const searched = `${work} for ${counted(roster.length, 'player')}`;
  if (running) return `${searched} so far.`;
  if (!finished) return `${searched}, then stopped.`;
  if (solution.stoppedBy === 'time') return `${searched}, until ${seconds} seconds were up.`;
  return solution.stoppedBy ? `${searched}, until the memory allowed was full.` : `${searched}.`;
}

export function SolverPane(): ReactElement {
  const latest = session.solver.use((state) => state.answer);
  const answer = session.solver.use(currentAnswer);
  const running = session.solver.use((state) => state.running !== null);
  const fault = session.solver.use((state) => state.fault);
  const playable = session.world.use((world) => world.playable || world.revision < 0);
  const isOpen = answer && (!answer.finished || hasUnknowns(answer.solution));
  const limits = answer?.finished && answer.seconds >= LONG.seconds ? LONGEST : LONG;
  // One button throughout, so that the focus stays on it.
  const [label, run] = running
    ? ['Stop', () => session.solver.stop()]
    : playable
      ? [isOpen ? 'Search Longer' : answer ? 'Solve Again' : 'Solve Now', () => void session.solver.solve(limits)]
      : ['Show Problems', () => focusPane('problems')];
  return (
    <section className={styles.pane} aria-label="Solver">
      <div className={styles.bar}>
        <h2>Solver</h2>
        <Button size="small" variant={isOpen && !running ? 'primary' : 'default'} onClick={run}>
          {label}
        </Button>
        <Menu items={options}>
          <IconButton size="small" label="Solver options" icon={Ellipsis} />
        </Menu>
      </div>
      {fault && (
        <p className={styles.notice} data-tone="error" role="alert">
          <CircleX size={14} />
          {fault}
        </p>
      )}
      {latest ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, and may hold nothing else that takes the focus.
        <div className={styles.scroller} tabIndex={0}>
          <SteadyFindings answer={latest} outdated={!answer} />
        </div>
      ) : (
        <EmptyState icon={Route} title={running ? 'Solving…' : playable ? 'Not solved yet' : 'The world has errors'}>
          {playable
            ? 'The solver finds a way to each ending or proves that there is none, and looks for dead ends.'
            : 'It can be solved once they are mended.'}
        </EmptyState>
      )}
      {answer && <p className={styles.searched}>{searchedInWords(answer, running)}</p>}
      {latest && !answer && (
        <p className={styles.notice}>
          <History size={14} />
          {`Out of date: the ${playable ? 'world or its players have changed' : 'world now has errors'}.`}
        </p>
      )}
    </section>
  );
}
