import type { ReactElement } from 'react';
import { CARDS_MESSAGES } from '../../../shared/cards/messages.ts';
import type { CardsEvent } from '../../../shared/cards/output/log.ts';
import { addMessages } from '../../../shared/messages/word.ts';
import type { PartScreen } from '../parts/part-screen.ts';
import styles from '../player.module.css';
import { CardTable } from './card-table.tsx';

addMessages(CARDS_MESSAGES);

function LogLine({ event: { kind, text } }: { event: CardsEvent }): ReactElement {
  return <p className={kind === 'turn' ? styles.turn : styles.aside}>{text}</p>;
}

export const screen: PartScreen<CardsEvent> = {
  Event: LogLine,
  Table: CardTable,
  lines: ({ cards }) => [
    ...[...cards!.handMoves.flat(), cards!.draw, cards!.endTurn].flatMap(({ line, why }) => (why ? [] : line)),
    'hand',
    'table',
  ],
  waitsFor: ({ cards }) => (cards!.walking || cards!.turn === null ? [] : [cards!.players[cards!.turn]!.name]),
};
