import type { ReactElement } from 'react';
import type { CardView, ZoneView } from '../../../shared/cards/output/view.ts';
import type { Colour } from '../../../shared/cards/schemas/card.ts';
import { withCount } from '../../../shared/engine/machine/copies.ts';
import { word } from '../../../shared/messages/word.ts';
import { CardBack, CardFace, cardLabel } from './card.tsx';
import styles from './seats.module.css';

const MOST_BACKS = 7;

/** How the cards that lie about are drawn, and what a click on one does. */
export interface Laying {
  size: 'small' | 'tab';
  back: Colour;
  onCard(card: CardView): void;
}

/** Cards that are alike lie on one another. */
export function Zone({ zone, name, laying }: { zone: ZoneView; name: string; laying: Laying }): ReactElement {
  const { cards, count } = zone;
  const { size, back, onCard } = laying;
  return (
    <fieldset
      className={styles.zone}
      aria-label={
        cards ? word('cards.table.pile', { name, count }) : word('cards.text.hiddenZone', { zone: name, count })
      }
    >
      <span className={styles.label}>{cards ? name : `${name} (${count})`}</span>
      <div data-backs={cards ? undefined : size}>
        {cards
          ? [...new Map(cards.map((card) => [card.id, card])).values()].map((card) => {
              const copies = cards.filter(({ id }) => id === card.id).length;
              return (
                <button
                  key={card.id}
                  type="button"
                  aria-label={withCount(cardLabel(card), copies)}
                  aria-haspopup="dialog"
                  onClick={() => onCard(card)}
                >
                  <CardFace card={card} size={size} copies={copies} />
                </button>
              );
            })
          : Array.from({ length: Math.min(count, MOST_BACKS) }, (_, i) => (
              <CardBack key={String(i)} colour={back} size={size} />
            ))}
      </div>
    </fieldset>
  );
}
