import { CardPlayer } from '../cards/bots/card-player.ts';
import { Adventurer } from '../combat/bots/adventurer.ts';
import { Party } from '../combat/bots/party.ts';
import { isOffered, type PartName } from '../format/parts.ts';
import type { Bot, Dice } from './bot.ts';
import { Explorer } from './explorer.ts';
import { DEFAULT_RETREAT, type SimulationPlan } from './plan.ts';
import { randomBot } from './random-bot.ts';

export type BotName = 'card-player' | 'adventurer' | 'explorer' | 'random';

interface BotKind {
  title: string;
  summary: string;
  /** It plays only worlds that have this part. */
  part?: PartName;
  /** The bots of one game, given each seat's dice. */
  create(dice: Dice[], plan: SimulationPlan): Bot[];
}

/** The command line and the editor offer those that suit a world, and the first of them by default. */
export const BOTS: Record<BotName, BotKind> = {
  'card-player': {
    title: 'Card player',
    summary: 'Plays what it can, discards what it can’t, and tries your actions where cards get it nowhere.',
    part: 'cards',
    create: (dice, { whim }) => dice.map((own) => new CardPlayer(own, whim)),
  },
  adventurer: {
    title: 'Adventurer',
    summary: 'Explores, peeks before it walks, keeps away from threats above its limit, equips, heals and fights.',
    part: 'combat',
    create: (dice, { retreat = DEFAULT_RETREAT }) => {
      const party = new Party();
      return dice.map((own) => new Adventurer(own, retreat, party));
    },
  },
  explorer: {
    title: 'Explorer',
    summary: 'Maps the world, seeks out what is new, and tries again when things have changed.',
    create: (dice) => dice.map((own) => new Explorer(own)),
  },
  random: {
    title: 'Random',
    summary: 'Types any sensible line, and remembers nothing.',
    create: (dice) => dice.map(randomBot),
  },
};

export const BOT_NAMES = Object.keys(BOTS) as BotName[];

/** The bots that can play a world with these parts, its default first. */
export function botsFor(parts: readonly PartName[]): BotName[] {
  return BOT_NAMES.filter((name) => isOffered(BOTS[name].part, parts));
}

/** Why a bot can't play a world with these parts, if it can't. */
export function botFault(bot: BotName, parts: readonly PartName[]): string | undefined {
  const offered = botsFor(parts);
  if (offered.includes(bot)) return undefined;
  return `The ${bot} bot plays only worlds with ${BOTS[bot].part}. This one can be played by: ${offered.join(', ')}.`;
}
