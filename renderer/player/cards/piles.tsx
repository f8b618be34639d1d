import type { ReactElement } from 'react';
import type { DeckView, TableTop } from '../../../shared/cards/output/view.ts';
import { word } from '../../../shared/messages/word.ts';
import { CardBack, CardFace, CardGap, cardLabel } from './card.tsx';
import styles from './seats.module.css';
import { type Laying, Zone } from './zone.tsx';

interface PilesProps {
  view: TableTop;
  laying: Laying;
  /** Absent for someone who has no seat. */
  onDraw?(deck: DeckView): void;
}

function Deck({ deck, laying, onDraw }: Omit<PilesProps, 'view'> & { deck: DeckView }): ReactElement {
  const { name, colour, drawCount, discardCount, topDiscard } = deck;
  const stock = drawCount > 0 ? <CardBack colour={colour} size="small" count={drawCount} /> : <CardGap />;
  return (
    <div className={styles.deck}>
      {onDraw ? (
        <button
          type="button"
          aria-label={word('cards.table.drawFrom', { name, count: drawCount })}
          onClick={() => onDraw(deck)}
        >
          {stock}
        </button>
      ) : (
        <span role="img" aria-label={word('cards.table.pile', { name, count: drawCount })}>
          {stock}
        </span>
      )}
      {topDiscard ? (
        <button
          type="button"
          aria-label={word('cards.table.discardsWithTop', { name, count: discardCount, card: cardLabel(topDiscard) })}
          aria-haspopup="dialog"
          onClick={() => laying.onCard(topDiscard)}
        >
          <CardFace key={discardCount} card={topDiscard} size="small" />
        </button>
      ) : (
        <span role="img" aria-label={word('cards.table.discards', { name, count: discardCount })}>
          {discardCount > 0 ? <CardBack colour={colour} size="small" /> : <CardGap />}
        </span>
      )}
      <span className={styles.label} aria-hidden="true">
        {name}
      </span>
      <span className={styles.label} aria-hidden="true">
        {word('cards.table.used', { count: discardCount })}
      </span>
    </div>
  );
}

/** The decks, and the zones that belong to nobody. */
export function Piles({ view, ...rest }: PilesProps): ReactElement {
  return (
    <section className={styles.piles} aria-label={word('cards.table.piles')}>
      {view.decks.map((deck) => (
        <Deck key={deck.id} deck={deck} {...rest} />
      ))}
      {view.zones.map(
        (zone) =>
          zone.count > 0 && (
            <Zone key={zone.id} zone={zone} name={zone.name} laying={{ ...rest.laying, size: 'small' }} />
          ),
      )}
    </section>
  );
}
