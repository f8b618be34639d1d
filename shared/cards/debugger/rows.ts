import type { Change } from '../../engine/change.ts';
import type { EntryKey } from '../../format/kinds.ts';
import type { Explainer } from '../../playtest/debugger/explain.ts';
import type { Edit, StateRow } from '../../playtest/debugger/state-table.ts';
import { effectsOfPart } from '../../playtest/leads/sites.ts';
import type {} from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import { cardsIn, zoneName } from '../play/piles.ts';
import { whoseTurn } from '../play/turns.ts';
import { MOST_FIXED_DICE } from '../schemas/settings.ts';
import { cardName, cardRulesOf, faceOf } from '../state/templates.ts';

type Choice = { label: string; change: Change };

const MOST_CARDS_NAMED = 12;

/** The turn, the dice, this player's zones, and then each deck's piles. */
export function cardsRows(explainer: Explainer, seat: number): StateRow[] {
  const { machine, playable, recording } = explainer;
  const { slots, usesClock } = cardRulesOf(machine);
  const { decks } = machine.world.source;
  const causeOf = (slot: number): StateRow['since'] => explainer.causeOf(recording.causeOf(slot));
  const row = (subject: string, words: string, since: StateRow['since'], choices: Choice[] = []): StateRow => ({
    kind: 'part',
    id: `cards ${subject}`,
    entry: null,
    subject,
    value: words,
    words,
    since,
    ...(choices.length > 0 && { edit: { choices } }),
  });
  const number = (subject: string, variable: Variable, edit?: Edit): StateRow => ({
    ...row(subject, String(machine.get(variable, seat)), causeOf(variable.slot + variable.stride * seat)),
    value: machine.get(variable, seat),
    ...(edit && { edit }),
  });
  const lastChangeTo = (pile: number): StateRow['since'] => {
    const { changes, position } = recording;
    const isCard = (slot: number): boolean => slot >= slots.pile.slot && slot < slots.pile.slot + slots.faceOf.length;
    const isRestacked = (slot: number): boolean =>
      isCard(slot - slots.height.slot + slots.pile.slot) &&
      machine.values[slot - slots.height.slot + slots.pile.slot] === pile;
    for (let at = position - 1; at >= 0; at--) {
      const { slot, from, to, cause } = changes[at]!;
      if (isCard(slot) ? from === pile || to === pile : isRestacked(slot)) return explainer.causeOf(cause);
    }
    return null;
  };
  /** A deck's piles read from the top. */
  const pileRow = (subject: string, pile: number, entry: EntryKey | null, choices: Choice[]): StateRow => {
    const cards = slots.zoneAt(pile) ? cardsIn(machine, pile) : cardsIn(machine, pile).reverse();
    const names = cards.slice(0, MOST_CARDS_NAMED).map((card) => cardName(machine, seat, card));
    const words = `${cards.length}: ${names.join(', ')}${cards.length > names.length ? ', …' : ''}`;
    return { ...row(subject, cards.length ? words : 'empty', lastChangeTo(pile), choices), id: `pile ${pile}`, entry };
  };
  const kindsIn = (...piles: number[]): string[] =>
    [...new Set(piles.flatMap((pile) => cardsIn(machine, pile)).map((card) => faceOf(machine, card).id))].sort();

  const fixed = [...machine.values.slice(slots.fixedDice.slot).slice(0, machine.get(slots.fixedCount))].reverse();
  const sides = Math.max(0, ...effectsOfPart(machine, 'cards').map(({ effect }) => Number(effect.roll ?? 0)));
  const fixings: Choice[] = [
    ...Array.from({ length: fixed.length < MOST_FIXED_DICE ? sides : 0 }, (_, i) => ({
      label: `${fixed.length ? 'Then' : 'Fix'} ${i + 1}`,
      change: { fixDice: [...fixed, i + 1] },
    })),
    ...(fixed.length ? [{ label: 'Leave them to chance', change: { fixDice: [] } }] : []),
  ];
  const moves = { effect: {}, key: 'addMoves' };
  return [
    row('turn', machine.players[whoseTurn(machine)]!, causeOf(machine.layout.nextSeat.slot), [
      { label: 'End the turn', change: { endTurn: true } },
    ]),
    number('round', slots.round),
    number('moves left', slots.movesLeft, { up: { ...moves, sign: 1 }, down: { ...moves, sign: -1 } }),
    ...(machine.get(slots.skips, seat) > 0 ? [number('turns to miss', slots.skips)] : []),
    ...(usesClock ? [number('minutes', slots.minutes)] : []),
    ...(sides > 0
      ? [
          row('last roll', String(machine.get(slots.roll) || 'none'), causeOf(slots.roll.slot)),
          row('next dice', fixed.join(', ') || 'by chance', causeOf(slots.fixedCount.slot), fixings),
        ]
      : []),
    ...slots.zones.map(({ id, declared }, zone) => {
      const pile = slots.zonePile(zone, seat);
      return pileRow(zoneName(machine, seat, zone), pile, declared ? `zone:${id}` : null, [
        ...decks.map((deck) => ({
          label: `Draw from ${playable.nameOf('deck', deck.id)}`,
          change: { draw: deck.id, into: id },
        })),
        ...kindsIn(pile).map((card) => ({
          label: `Discard ${playable.nameOf('card', card)}`,
          change: { discard: id, card, count: 1 },
        })),
      ]);
    }),
    ...decks.flatMap(({ id }, deck) => {
      const [name, draw, discard] = [playable.nameOf('deck', id), slots.drawPile(deck), slots.discardPile(deck)];
      const stackings = kindsIn(draw, discard).map((card) => ({
        label: `Put ${playable.nameOf('card', card)} on top`,
        change: { stack: id, top: [card] },
      }));
      return [
        pileRow(name, draw, `deck:${id}`, stackings),
        pileRow(`${name} discards`, discard, `deck:${id}`, [{ label: 'Shuffle them in', change: { shuffle: id } }]),
      ];
    }),
  ];
}
