import type { ReactElement } from 'react';
import { percent } from '../../../../shared/bots/simulation/tally.ts';
import { counted } from '../../../../shared/common/wording.ts';
import type { Findings, RunFilter } from '../../session/bots/simulation.ts';
import styles from './bots.module.css';
import { FilterButton } from './filter-button.tsx';

const MOST_BARS = 26;
const MOST_LABELS = 9;

export function LengthChart({ findings: { tally } }: { findings: Findings }): ReactElement {
  const bars = tally.histogram(MOST_BARS);
  const tallest = Math.max(...bars.map(({ runs }) => runs));
  const labelEvery = Math.ceil(bars.length / MOST_LABELS);
  return (
    <div className={styles.lengths}>
      <div className={styles.scale} aria-hidden="true">
        <span>{counted(tallest, 'run')}</span>
        <span>0</span>
        <span>turns</span>
      </div>
      <ul aria-label="Lengths of games">
        {bars.map(({ from, to, runs }, i) => {
          const title = from === to ? counted(to, 'turn') : `${from.toLocaleString('en')} to ${counted(to, 'turn')}`;
          const filter: RunFilter = { id: title, title, passes: ({ turns }) => turns >= from && turns <= to };
          const words = `${title}: ${percent(runs, tally.runs)}, ${counted(runs, 'run')}`;
          const height = runs && Math.max(1, (100 * runs) / tallest);
          return (
            <li key={from}>
              <FilterButton filter={filter} aria-label={words} title={words} disabled={runs === 0}>
                <svg aria-hidden="true">
                  <rect y={`${100 - height}%`} width="100%" height={`${height}%`} />
                </svg>
              </FilterButton>
              <span aria-hidden="true">{i % labelEvery === 0 && from.toLocaleString('en')}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
