import type { ReactElement } from 'react';
import type { RunOutcome } from '../../../../shared/bots/run.ts';
import { percent } from '../../../../shared/bots/tally.ts';
import { counted } from '../../../../shared/wording.ts';
import type { Findings, RunFilter } from '../../session/bots/simulation.ts';
import { session } from '../../session/session.ts';
import styles from './bots.module.css';

interface Row {
  title: string;
  runs: number;
  outcome?: RunOutcome;
  filter: RunFilter;
}

export function EndingChart({ findings: { tally } }: { findings: Findings }): ReactElement {
  const chosen = session.simulation.use((state) => state.filter);
  const rows: Row[] = tally.shares().map(({ id, title, runs, outcome }) => ({
    title,
    runs,
    outcome,
    filter: { id: `ending ${id}`, title, passes: ({ endings }) => endings.includes(id) },
  }));
  rows.push({
    title: 'Unfinished',
    runs: tally.outcomes.unfinished,
    outcome: 'unfinished',
    filter: { id: 'unfinished', title: 'Unfinished', passes: ({ outcome }) => outcome === 'unfinished' },
  });
  return (
    <ul className={styles.endings} aria-label="Share of each ending">
      {rows.map(({ title, runs, outcome, filter }) => {
        const share = percent(runs, tally.runs);
        const word = outcome === 'unfinished' ? undefined : outcome;
        return (
          <li key={filter.id}>
            <button
              type="button"
              aria-label={`${title}${word ? ` (${word})` : ''}: ${share}, ${counted(runs, 'run')}`}
              aria-pressed={chosen?.id === filter.id}
              title={`${title}: ${counted(runs, 'run')}`}
              disabled={runs === 0}
              onClick={() => session.simulation.toggleFilter(filter)}
            >
              <span className={styles.endingTitle}>{title}</span>
              <small>{word}</small>
              <svg height="12" aria-hidden="true">
                <rect className={styles.track} width="100%" height="12" rx="3" />
                {runs > 0 && (
                  <rect
                    data-outcome={outcome}
                    width={`${Math.max(1, (100 * runs) / tally.runs)}%`}
                    height="12"
                    rx="3"
                  />
                )}
              </svg>
              <span className={styles.share}>{runs > 0 || outcome === 'unfinished' ? share : 'never'}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
