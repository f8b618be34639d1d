import type { MoveKind } from '../../bots/moves.ts';
import type { PartBots } from '../../bots/part-bots.ts';
import { cardRulesOf } from '../state/templates.ts';
import { CardPlayer } from './card-player.ts';

const KINDS = {
  draw: { weight: 10, appeal: 14, again: 1 },
  play: { weight: 10, appeal: 12, again: 1 },
  discard: { weight: 4, appeal: 4, again: 1 },
} satisfies Record<string, MoveKind>;

export const bots: PartBots = {
  bot: {
    name: 'card-player',
    title: 'Card player',
    summary: 'Plays what it can, discards what it can’t, and tries your actions where cards get it nowhere.',
    create: (dice, { whim }) => dice.map((own) => new CardPlayer(own, whim)),
  },
  moves: ({ cards }) => ({
    moves: (cards ? [cards.draw, ...cards.handMoves.flat()] : []).flatMap(({ kind, line, why }) =>
      why === null && kind !== 'end' ? { line, kind: KINDS[kind] } : [],
    ),
  }),
  firstSeat: (machine) => machine.get(cardRulesOf(machine).slots.firstSeat),
};
