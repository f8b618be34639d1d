import { Dices, Timer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { OpenTable } from '../../../shared/cards/output/view.ts';
import { word } from '../../../shared/messages/word.ts';
import styles from './table.module.css';

interface TurnBarProps {
  view: OpenTable;
  seat: number | undefined;
  children: ReactNode;
}

export function TurnBar({ view, seat, children }: TurnBarProps): ReactElement {
  const { turn, round, movesLeft, lastRoll, minutes, players } = view;
  const whose =
    turn === null
      ? word('cards.table.over')
      : word(turn === seat ? 'cards.table.yourTurn' : 'cards.table.turn', {
          player: players[turn]!.name,
          alone: players.length === 1,
        });
  return (
    <div className={styles.turn}>
      <p role="status">
        <strong key={`${round} ${turn}`} data-yours={turn === seat}>
          {whose}
        </strong>{' '}
        <span>{word('cards.table.round', { round })}</span>{' '}
        {turn !== null && <span>{word('cards.movesLeft', { moves: movesLeft })}</span>}
      </p>
      {lastRoll !== null && (
        <span>
          <Dices />
          {word('cards.table.lastRoll', { roll: lastRoll })}
        </span>
      )}
      {!!minutes && (
        <span>
          <Timer />
          {word('cards.table.minutes', { minutes })}
        </span>
      )}
      {children}
    </div>
  );
}
