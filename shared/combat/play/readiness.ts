import { type Message, message } from '../../messages/message.ts';
import type { PlayerFighter } from '../state/fighter.ts';
import { isHostile, templateName } from '../state/templates.ts';
import { cooldownOf, targetsOf } from './attacks.ts';
import { Fight } from './fight.ts';

export function fightOf({ machine, room }: PlayerFighter): Fight | undefined {
  return Fight.in(machine, room);
}

/** Those that some words name: "goblin", "goblin 2", "2", "ada", "me". */
/** Why the player can't use an ability of theirs now, if they can't. */
export function hindrance(player: PlayerFighter, index: number): Message | undefined {
  const ability = player.rules.abilities[index]!;
  const name = templateName(player.machine, ability, player.seat);
  const fight = fightOf(player);
  const wait = fight ? cooldownOf(player, index, fight.round + 1) : 0;
  if (!fight && isHostile(ability)) return message('combat.cast.noFight', { ability: name });
  if (wait > 0) return message('combat.cast.notReady', { ability: name, rounds: wait });
  if (player.mana < ability.mana)
    return message('combat.cast.needsMana', { ability: name, cost: ability.mana, mana: player.mana });
  return targetsOf(player, ability).length === 0 ? message('combat.attack.fromBehind') : undefined;
}
