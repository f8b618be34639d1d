import type { Machine } from '../engine/machine/machine.ts';
import { ExtensionPoint } from '../format/extension-point.ts';
import type { Bot, Dice, PlayerView } from './bot.ts';
import type { BotName } from './bots.ts';
import type { Move } from './moves.ts';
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
  /** Its own moves in a view. With `areAll`, the core's verbs make no sense just now. */
  moves(view: PlayerView): { moves: Move[]; areAll?: boolean };
  /** For a part in which players can die: the room of each who has. */
  deaths?(machine: Machine): string[];
  /** For the part that keeps the turns: who began. */
  firstSeat?(machine: Machine): number;
}

export const partBots = new ExtensionPoint<PartBots>('installForBots');
