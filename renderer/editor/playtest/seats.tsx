import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Moment } from '../../../shared/playtest/debugger/moment.ts';
import { Select } from '../../ui/inputs.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { session } from '../session/session.ts';
import styles from './styles/playtest.module.css';

const LABEL = 'See the game as';
/** More would leave no room for their names. */
const MOST_TABS = 4;

function viewAs(value: string): void {
  session.playtest.viewAs(value === 'all' ? null : Number(value));
}

export function Seats({ moment: { seats, nextSeat } }: { moment: Moment }): ReactElement {
  const viewer = String(session.playtest.use((state) => state.viewer) ?? 'all');
  if (seats.length > MOST_TABS)
    return (
      <Select
        aria-label={LABEL}
        className={styles.seatList}
        value={viewer}
        onChange={({ target }) => viewAs(target.value)}
      >
        <option value="all">All seats</option>
        {seats.map(({ name, outcome }, seat) => (
          <option key={name} value={seat}>
            {outcome || nextSeat === seat ? `${name} (${outcome ?? 'next'})` : name}
          </option>
        ))}
      </Select>
    );
  const tabs = seats.map(({ name, outcome }, seat) => ({
    value: String(seat),
    label: (
      <>
        <span className={styles.seatName} title={name}>
          {name}
        </span>
        {outcome && <span className={styles.outcome} data-outcome={outcome}>{` ${outcome}`}</span>}
      </>
    ),
    icon: nextSeat === seat ? Flag : undefined,
  }));
  return (
    <Tabs
      label={LABEL}
      variant="segmented"
      className={styles.seats}
      tabs={[{ value: 'all', label: 'All seats' }, ...tabs]}
      value={viewer}
      onChange={viewAs}
    />
  );
}
