import type { ReactElement } from 'react';
import type { RunOutcome } from '../../../../shared/bots/simulation/run.ts';
import { percent } from '../../../../shared/bots/simulation/tally.ts';
import { counted } from '../../../../shared/common/wording.ts';
import type { Findings, RunFilter } from '../../session/bots/simulation.ts';
import styles from './bots.module.css';
import { ShareRow } from './filter-button.tsx';

interface Row {
  title: string;
  runs: number;
  outcome?: RunOutcome;
  filter: RunFilter;
}

export function EndingChart({ findings: { tally } }: { findings: Findings }): ReactElement {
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
          <ShareRow
            key={filter.id}
            filter={filter}
            aria-label={`${title}${word ? ` (${word})` : ''}: ${share}, ${counted(runs, 'run')}`}
            title={`${title}: ${counted(runs, 'run')}`}
            disabled={runs === 0}
            name={title}
            note={word ?? ''}
            outcome={outcome}
            percent={runs && Math.max(1, (100 * runs) / tally.runs)}
            share={runs > 0 || outcome === 'unfinished' ? share : 'never'}
          />
        );
      })}
    </ul>
  );
}
