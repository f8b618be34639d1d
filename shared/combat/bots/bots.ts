import type { PartBots } from '../../bots/part-bots.ts';
import { DEFAULT_RETREAT } from '../../bots/plan.ts';
import { PlayerFighter } from '../state/fighter.ts';
import { Adventurer } from './adventurer.ts';
import { combatMoves } from './moves.ts';
import { Party } from './party.ts';

export const bots: PartBots = {
  bot: {
    name: 'adventurer',
    title: 'Adventurer',
    summary: 'Explores, peeks before it walks, keeps away from threats above its limit, equips, heals and fights.',
    create: (dice, { retreat = DEFAULT_RETREAT }) => {
      const party = new Party();
      return dice.map((own) => new Adventurer(own, retreat, party));
    },
  },
  moves: combatMoves,
  deaths: (machine) =>
    machine.players.flatMap((_, seat) =>
      new PlayerFighter(machine, seat).stands ? [] : machine.world.rooms[machine.roomOf(seat)]!.id,
    ),
};
