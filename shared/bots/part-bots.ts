import type { Machine } from '../engine/machine.ts';
import { ExtensionPoint } from '../format/extension-point.ts';
import type { Bot, Dice } from './bot.ts';
import type { BotName } from './bots.ts';
import type { SimulationPlan } from './plan.ts';

export interface BotKind {
  name: BotName;
  title: string;
  summary: string;
  /** The bots of one game, given each seat's dice. */
  create(dice: Dice[], plan: SimulationPlan): Bot[];
}

export interface PartBots {
  /** It plays only worlds that have the part. */
  bot: BotKind;
  /** For a part in which players can die: the room of each who has. */
  deaths?(machine: Machine): string[];
  /** For the part that keeps the turns: who began. */
  firstSeat?(machine: Machine): number;
}

export const partBots = new ExtensionPoint<PartBots>('installForBots');
