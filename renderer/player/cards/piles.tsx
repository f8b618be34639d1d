import type { ReactElement } from 'react';
import type { DeckView, TableTop } from '../../../shared/cards/output/view.ts';
import { counted } from '../../../shared/wording.ts';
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
  const discards = `Discards of ${name}: ${counted(discardCount, 'card')}`;
  return (
    <div className={styles.deck}>
      {onDraw ? (
        <button
          type="button"
          aria-label={`Draw from ${name}: ${counted(drawCount, 'card')}`}
          onClick={() => onDraw(deck)}
        >
          {stock}
        </button>
      ) : (
        <span role="img" aria-label={`${name}: ${counted(drawCount, 'card')}`}>
          {stock}
        </span>
      )}
      {topDiscard ? (
        <button
          type="button"
          aria-label={`${discards}, with ${cardLabel(topDiscard)} on top`}
          aria-haspopup="dialog"
          onClick={() => laying.onCard(topDiscard)}
        >
          <CardFace key={discardCount} card={topDiscard} size="small" />
        </button>
      ) : (
        <span role="img" aria-label={discards}>
          {discardCount > 0 ? <CardBack colour={colour} size="small" /> : <CardGap />}
        </span>
      )}
      <span className={styles.label} aria-hidden="true">
        {name}
      </span>
      <span className={styles.label} aria-hidden="true">{`Used: ${discardCount}`}</span>
    </div>
  );
}

/** The decks, and the zones that belong to nobody. */
export function Piles({ view, ...rest }: PilesProps): ReactElement {
  return (
    <section className={styles.piles} aria-label="Piles">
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
