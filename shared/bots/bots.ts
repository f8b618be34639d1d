import type { Bot, Dice } from './bot.ts';
import { Explorer } from './explorer.ts';
import { randomBot } from './random-bot.ts';

interface BotKind {
  title: string;
  summary: string;
  create(dice: Dice): Bot;
}

/** The command line and the editor offer all that are listed here. */
export const BOTS = {
  explorer: {
    title: 'Explorer',
    summary: 'Maps the world, seeks out what is new, and tries again when things have changed.',
    create: (dice): Bot => new Explorer(dice),
  },
  random: {
    title: 'Random',
    summary: 'Types any sensible line, and remembers nothing.',
    create: randomBot,
  },
} satisfies Record<string, BotKind>;

export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];
