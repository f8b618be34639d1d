import { Dices, Timer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { OpenTable } from '../../../shared/cards/output/view.ts';
import { counted } from '../../../shared/wording.ts';
import styles from './table.module.css';

interface TurnBarProps {
  view: OpenTable;
  seat: number | undefined;
  children: ReactNode;
}

export function TurnBar({ view, seat, children }: TurnBarProps): ReactElement {
  const { turn, round, movesLeft, lastRoll, minutes, players } = view;
  const name = players[turn!]?.name;
  const yours = players.length > 1 ? `Your turn, ${name}` : 'Your turn';
  return (
    <div className={styles.turn}>
      <p role="status">
        <strong key={`${round} ${turn}`} data-yours={turn === seat}>
          {turn === null ? 'Game over' : turn === seat ? yours : `${name}'s turn`}
        </strong>{' '}
        <span>{`Round ${round}`}</span> {turn !== null && <span>{`${counted(movesLeft, 'move')} left`}</span>}
      </p>
      {lastRoll !== null && (
        <span>
          <Dices />
          {`Last roll ${lastRoll}`}
        </span>
      )}
      {!!minutes && (
        <span>
          <Timer />
          {`${minutes} min`}
        </span>
      )}
      {children}
    </div>
  );
}
