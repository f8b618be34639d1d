import type { ReactElement } from 'react';
import { CARDS_MESSAGES } from '../../../shared/cards/messages.ts';
import type { CardsEvent } from '../../../shared/cards/play/log.ts';
import { addMessages } from '../../../shared/messages/language.ts';
import type { PartScreen, TabletopProps } from '../player-part.ts';
import styles from '../story/story.module.css';
import { CardTable } from './card-table.tsx';

addMessages(CARDS_MESSAGES);

function LogLine({ event: { kind, text } }: { event: CardsEvent }): ReactElement {
  return <p className={kind === 'turn' ? styles.turn : styles.aside}>{text}</p>;
}

function Tabletop({ game, shown, ...props }: TabletopProps): ReactElement {
  const cards = shown?.scene.cards ?? game.cards!;
  const view = game.isOver && cards.turn !== null && cards.turn === shown?.seat ? { ...cards, seat: -1 } : cards;
  return <CardTable view={view} actions={shown?.scene.phrases} exits={shown?.scene.exits} {...props} />;
}

export const screen: PartScreen<CardsEvent> = {
  Event: LogLine,
  Tabletop,
  lines: ({ cards }) => [
    ...[...cards!.handMoves.flat(), cards!.draw, cards!.endTurn].flatMap(({ line, why }) => (why ? [] : line)),
    'hand',
    'table',
  ],
  waitsFor: ({ cards }) => (cards!.walking || cards!.turn === null ? [] : [cards!.players[cards!.turn]!.name]),
};
