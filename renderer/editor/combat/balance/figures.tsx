import type { ReactElement } from 'react';
import { percent } from '../../../../shared/bots/simulation/tally.ts';
import type { Balance, Spread } from '../../../../shared/combat/balance/arena.ts';
import { counted } from '../../../../shared/common/wording.ts';
import styles from './balance.module.css';

const inPercent = (share: number): string => `${+(100 * share).toFixed(1)}%`;

function SpreadRow({
  name,
  spread,
  words,
}: {
  name: string;
  spread: Spread | null;
  words(value: number): string;
}): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd title="The median, and the range of the middle 80% of the fights">
        <b>{spread ? words(spread.median) : 'no wins'}</b>
        {spread && spread.low !== spread.high && <small>{` (${words(spread.low)} to ${words(spread.high)})`}</small>}
      </dd>
    </div>
  );
}

export function Figures({ balance, before }: { balance: Balance; before: Balance | undefined }): ReactElement {
  const { fights, won, undecided, interval, rounds, health } = balance;
  const [low, high] = interval;
  const [now, was] = [percent(won, fights), before && percent(before.won, before.fights)];
  return (
    <>
      <p className={styles.rate} role="status">
        <strong>{now}</strong> won
        {was && was !== now && <small>{` was ${was}`}</small>}
      </p>
      <svg className={styles.gauge} height="12" aria-hidden="true">
        <rect y="2" width="100%" height="8" rx="2" data-part="track" />
        <rect y="2" width={inPercent(won / fights)} height="8" rx="2" data-part="won" />
        <rect x={inPercent(low)} width={inPercent(high - low)} height="12" data-part="margin" />
      </svg>
      <small title="The Wilson interval: at 95% confidence, the true win rate lies in this range">
        {`${inPercent(low)} to ${inPercent(high)}, by ${counted(fights, 'fight')}`}
      </small>
      <dl>
        <SpreadRow name="Rounds" spread={rounds} words={String} />
        <SpreadRow name="Health left" spread={health} words={(share) => `${Math.round(100 * share)}%`} />
        {undecided > 0 && (
          <div>
            <dt>Undecided</dt>
            <dd title="Neither side could win, or the game ended first">
              <b>{percent(undecided, fights)}</b>
            </dd>
          </div>
        )}
      </dl>
    </>
  );
}
