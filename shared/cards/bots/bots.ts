import type { PartBots } from '../../bots/part-bots.ts';
import { cardRulesOf } from '../state/templates.ts';
import { CardPlayer } from './card-player.ts';

export const bots: PartBots = {
  bot: {
    name: 'card-player',
    title: 'Card player',
    summary: 'Plays what it can, discards what it can’t, and tries your actions where cards get it nowhere.',
    create: (dice, { whim }) => dice.map((own) => new CardPlayer(own, whim)),
  },
  firstSeat: (machine) => machine.get(cardRulesOf(machine).slots.firstSeat),
};
