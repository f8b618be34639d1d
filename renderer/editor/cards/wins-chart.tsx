import type { ReactElement } from 'react';
import { intervalInWords, placeInWords, placeOf, type WinRate } from '../../../shared/bots/seat-wins.ts';
import { percent } from '../../../shared/bots/tally.ts';
import { counted } from '../../../shared/wording.ts';
import styles from '../bots/charts/bots.module.css';
import type { Findings, RunFilter } from '../session/bots/simulation.ts';
import { session } from '../session/session.ts';

interface Props {
  findings: Findings;
  by: 'seat' | 'place';
  rates: WinRate[];
  /** The share that fills a bar. */
  scale: number;
}

function Rates({ findings: { plan, tally }, by, rates, scale }: Props): ReactElement {
  const chosen = session.simulation.use((state) => state.filter);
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
          <li key={name}>
            <button
              type="button"
              aria-label={`${title}: ${percent(rate.wins, tally.runs)}, within ${intervalInWords(rate)}`}
              aria-pressed={chosen?.id === filter.id}
              title={`${counted(rate.wins, 'win')}. At 95% confidence, the true share is ${intervalInWords(rate)}`}
              disabled={rate.wins === 0}
              onClick={() => session.simulation.toggleFilter(filter)}
            >
              <span className={styles.endingTitle}>{name}</span>
              <svg height="12" aria-hidden="true">
                <rect className={styles.track} width="100%" height="12" rx="3" />
                <rect data-outcome="won" width={along(rate.wins / tally.runs)} height="12" rx="3" />
                <rect className={styles.margin} x={along(low)} y="5" width={along(high - low)} height="2" />
              </svg>
              <span className={styles.share}>{percent(rate.wins, tally.runs)}</span>
            </button>
          </li>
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
