import type { ReactElement } from 'react';
import { intervalInWords, placeInWords, placeOf, type WinRate } from '../../../shared/bots/simulation/seat-wins.ts';
import { percent } from '../../../shared/bots/simulation/tally.ts';
import { counted } from '../../../shared/common/wording.ts';
import styles from '../bots/charts/bots.module.css';
import { ShareRow } from '../bots/charts/filter-button.tsx';
import type { Findings, RunFilter } from '../session/bots/simulation.ts';

interface Props {
  findings: Findings;
  by: 'seat' | 'place';
  rates: WinRate[];
  /** The share that fills a bar. */
  scale: number;
}

function Rates({ findings: { plan, tally }, by, rates, scale }: Props): ReactElement {
  const along = (share: number): string => `${(100 * share) / scale}%`;
  return (
    <ul className={styles.endings} aria-label={by === 'seat' ? 'Wins by seat' : 'Wins by turn order'}>
      {rates.map((rate, index) => {
        const name = by === 'seat' ? `seat ${index + 1}` : placeInWords(index);
        const title = `Won by ${by === 'seat' ? name : `whoever ${name}`}`;
        const filter: RunFilter = {
          id: title,
          title,
          passes: ({ seating }) =>
            !!seating?.winners.some(
              (seat) => (by === 'seat' ? seat : placeOf(seat, seating, plan.players.length)) === index,
            ),
        };
        const [low, high] = rate.interval;
        return (
          <ShareRow
            key={name}
            filter={filter}
            aria-label={`${title}: ${percent(rate.wins, tally.runs)}, within ${intervalInWords(rate)}`}
            title={`${counted(rate.wins, 'win')}. At 95% confidence, the true share is ${intervalInWords(rate)}`}
            disabled={rate.wins === 0}
            name={name}
            outcome="won"
            percent={(100 * rate.wins) / tally.runs / scale}
            share={percent(rate.wins, tally.runs)}
          >
            <rect className={styles.margin} x={along(low)} y="5" width={along(high - low)} height="2" />
          </ShareRow>
        );
      })}
    </ul>
  );
}

/** Nothing where there are no seats to compare. */
export function WinsChart({ findings }: { findings: Findings }): ReactElement | null {
  const { plan, tally } = findings;
  const wins = tally.wins(plan.players.length);
  if (!wins || plan.players.length === 1 || plan.mode === 'ensemble') return null;
  const scale = Math.max(...[...wins.bySeat, ...wins.byTurnOrder].map(({ interval }) => interval[1]));
  return (
    <section>
      <h3>
        Wins by seat and by turn order
        <small>Each line spans the margin, at 95% confidence</small>
      </h3>
      <div className={styles.wins}>
        <Rates findings={findings} by="seat" rates={wins.bySeat} scale={scale} />
        <Rates findings={findings} by="place" rates={wins.byTurnOrder} scale={scale} />
      </div>
    </section>
  );
}
