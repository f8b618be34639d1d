import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CardsView } from '../../../shared/cards/output/view.ts';
import type { Colour } from '../../../shared/cards/schemas/card.ts';
import { word } from '../../../shared/messages/word.ts';
import { CardBack, CardFace, cardLabel } from './card.tsx';
import styles from './table.module.css';

interface HandProps {
  view: CardsView;
  back: Colour;
  onPlace(place: number): void;
}

/** The cards that can be played are raised and ticked. */
export function Hand({ view: { players, seat, handMoves }, back, onPlace }: HandProps): ReactElement {
  const { cards } = players[seat]!.zones[0]!;
  if (handMoves.length === 0) return <p className={styles.cards}>{word('cards.table.emptyHand')}</p>;
  return (
    <ul className={styles.cards}>
      {handMoves.map((moves, place) => {
        const card = cards?.[place];
        const canPlay = moves.some(({ kind, why }) => kind === 'play' && !why);
        const alike = cards?.slice(0, place).filter(({ id }) => id === card!.id).length;
        const label = card ? cardLabel(card) : word('cards.table.cardAt', { place: place + 1 });
        return (
          <li key={card ? `${seat} ${card.id} ${alike}` : String(place)}>
            <button
              type="button"
              aria-label={canPlay ? word('cards.table.playable', { card: label }) : label}
              aria-haspopup="dialog"
              data-playable={canPlay}
              onClick={() => onPlace(place)}
            >
              {card ? <CardFace card={card} size="held" /> : <CardBack colour={back} size="held" />}
              {canPlay && <Check className={styles.tick} />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
