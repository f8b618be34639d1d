import { z } from 'zod';
import { label, mapping, optional, ref, required } from '../../format/fields.ts';
import { type Complaint, quoted } from '../../format/problems.ts';
import { idField, notesField } from '../../format/schemas/common-fields.ts';
import { colourField } from './card.ts';
import { cardCount } from './zone.ts';

const MOST_CARDS = 2000;

const countedSchema = mapping(
  {
    card: required(ref('card', 'names'), 'A card of this deck.'),
    count: optional(cardCount, 'How many of it the deck has.', { default: 1 }),
  },
  { shorthand: 'card' },
);

interface Counted {
  cards?: { card?: string; count?: number }[];
  top?: string[];
}

/** Each card of a deck, once for every copy, as they are listed. */
export function cardsOf({ cards = [] }: Counted): string[] {
  return cards.flatMap(({ card, count = 1 }) => (card === undefined ? [] : Array<string>(count).fill(card)));
}

/** The first of `top` that the deck has too few of. */
export function overdrawn(deck: Counted): Complaint[] {
  const left = cardsOf(deck);
  if (left.length > MOST_CARDS)
    return [
      {
        path: ['cards'],
        code: 'invalid-value',
        message: `These are ${left.length} cards, and a deck has ${MOST_CARDS} at most.`,
      },
    ];
  for (const [i, card] of (deck.top ?? []).entries()) {
    if (left.includes(card)) left.splice(left.indexOf(card), 1);
    else {
      const count = cardsOf(deck).filter((each) => each === card).length;
      const message = `The deck has ${count ? `only ${count} of` : 'no'} ${quoted(card)} to put on top.`;
      return [{ path: ['top', i], code: 'invalid-value', message }];
    }
  }
  return [];
}

export const deckSchema = mapping(
  {
    id: idField,
    name: optional(label, 'The name that players see.', { absent: 'the id' }),
    colour: colourField,
    cards: optional(z.array(countedSchema), 'Its cards, each with how many there are.'),
    shuffle: optional(
      z.boolean(),
      'false: the cards are drawn as they are listed, and discards as they were discarded.',
      { default: true },
    ),
    top: optional(z.array(ref('card', 'names')), 'Cards that lie on top at the start, the first uppermost.'),
    refill: optional(z.boolean(), 'Whether the discards become the draw pile when that is empty.', { default: true }),
    discardsSeenBy: optional(z.enum(['everyone', 'nobody']), 'Who sees the faces in its discard pile.', {
      default: 'everyone',
    }),
    notes: notesField,
  },
  { check: overdrawn },
);
