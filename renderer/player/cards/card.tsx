import type { ReactElement } from 'react';
import type { CardView } from '../../../shared/cards/output/view.ts';
import type { Colour } from '../../../shared/cards/schemas/card.ts';
import { word } from '../../../shared/messages/word.ts';
import { Picture } from '../story/pictures.tsx';
import styles from './card.module.css';

/** `large` is zoomed, `held` is in the hand, `small` lies on the table, and `tab` is only a name. */
export type CardSize = 'large' | 'held' | 'small' | 'tab';

/** A card's name and number, as they are read out. */
export function cardLabel({ name, value }: CardView): string {
  return value === null ? name : word('cards.card', { card: name, value });
}

/** @param copies How many alike it stands for. */
export function CardFace({
  card,
  size,
  copies = 1,
}: {
  card: CardView;
  size: CardSize;
  copies?: number;
}): ReactElement {
  const { name, colour, value, image, description } = card;
  return (
    <span className={styles.card} data-size={size} data-colour={colour}>
      <span className={styles.title}>
        <span>{name}</span>
        {value !== null && <b>{value}</b>}
      </span>
      {size !== 'tab' && (
        <span className={styles.art} aria-hidden="true">
          {image ? <Picture media={{ of: '', image }} /> : (value ?? [...name][0]?.toUpperCase())}
        </span>
      )}
      {(size === 'large' || size === 'held') && description && <span className={styles.text}>{description}</span>}
      {copies > 1 && <span className={styles.copies}>{`×${copies}`}</span>}
    </span>
  );
}

export function CardBack({ colour, size, count }: { colour: Colour; size: CardSize; count?: number }): ReactElement {
  return (
    <span className={`${styles.card} ${styles.back}`} data-size={size} data-colour={colour}>
      {count !== undefined && <b>{count}</b>}
    </span>
  );
}

/** Where a card could lie. */
export function CardGap(): ReactElement {
  return <span className={`${styles.card} ${styles.gap}`} data-size="small" />;
}
