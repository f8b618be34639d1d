import { message } from '../../messages/message.ts';
import { type Fighter, type MonsterFighter, PlayerFighter, withinReach } from '../state/fighter.ts';
import { attack, hitsAll, targetsOf, useAbility } from './attacks.ts';
import { clearAway, conclude, type Fight } from './fight.ts';
import { flee, leaveBy, wayBack } from './fleeing.ts';
import { withStatuses } from './harm.ts';
import { log } from './log.ts';
import { stepName } from './step-name.ts';
import { followTactics } from './tactics.ts';

/** `busy`: the player has spent the round on some other command. */
export const Order = { none: 0, attack: 1, defend: 2, ability: 3, flee: 4, busy: 5 } as const;

const ORDER_WORDS = [
  'defends',
  'attacks',
  'defends',
  'uses an ability',
  'tries to flee',
  'has spent the round on that',
];

export const MOST_QUIET_ROUNDS = 10;
export const MOST_ROUNDS = 200;

/** The player's chosen target if it is among these, else the first. */
export function aimOf(player: PlayerFighter, among: Fighter[]): Fighter | undefined {
  return among.find(({ index }) => index === player.get(player.slots.orderTarget)) ?? among[0];
}

function carryOutOrder(player: PlayerFighter): void {
  const { slots, rules, seat } = player;
  const order = player.get(slots.order);
  if (order === Order.flee) flee(player);
  if (order !== Order.attack && order !== Order.ability) return;
  const index = player.get(slots.orderAbility);
  const ability = order === Order.ability ? rules.abilities[index] : undefined;
  const among = ability ? targetsOf(player, ability) : withinReach(player);
  const target = aimOf(player, among);
  if (!target) log(player, 'deed', (who) => message('combat.log.reachesNobody', who));
  else if (!ability) attack(player, target, seat);
  else if (player.mana < ability.mana) log(player, 'deed', (who) => message('combat.log.lacksMana', who));
  else useAbility(player, index, hitsAll(ability) ? among : [target], seat);
}

function takeGo(fight: Fight, fighter: PlayerFighter | MonsterFighter): void {
  const isPlayer = fighter instanceof PlayerFighter;
  if (!isPlayer) fighter.set(fight.slots.defending, 0);
  const { seat } = isPlayer ? fighter : fight.players[0]!;
  withStatuses(fighter, seat, () => {
    fight.machine.observer?.step(
      'part',
      isPlayer ? null : { kind: 'monster', id: fighter.template.id, path: [] },
      seat,
      () => {
        if (fighter.stunned) return `${stepName(fighter)} is stunned`;
        return isPlayer
          ? `${stepName(fighter)} ${ORDER_WORDS[fighter.get(fight.slots.order)]}`
          : `${fighter.name} has its go`;
      },
    );
    if (fighter.stunned) log(fighter, 'deed', (who) => message('combat.log.stunned', who));
    else if (isPlayer) carryOutOrder(fighter);
    else followTactics(fight, fighter);
  });
}

/** The players fall back. If one has nowhere to go, the monsters leave instead, and nothing is won. */
function breakOff(fight: Fight): void {
  const retreats = fight.players.map((player) => [player, wayBack(player)] as const);
  const canFallBack = retreats.every(([, exit]) => exit);
  fight.machine.observer?.step('part', null, fight.players[0]?.seat ?? 0, () => 'the fight breaks off');
  fight.log('flight', message(canFallBack ? 'combat.log.breaksOff' : 'combat.log.monstersLeave'));
  fight.close();
  if (canFallBack) for (const [player, exit] of retreats) leaveBy(player, exit!);
  else clearAway(fight.machine, fight.room);
}

/** Everyone has a go, the fastest first. Of equals, players go first in seat order, and then monsters as they are listed. */
export function playRound(fight: Fight): void {
  const { slots, players } = fight;
  const round = fight.round + 1;
  const goesOn = (): boolean => fight.isOn && fight.round === round;
  fight.machine.observer?.step('part', null, players[0]?.seat ?? 0, () => `round ${round} begins`);
  fight.set(slots.round, round);
  fight.set(slots.quietRounds, fight.get(slots.quietRounds) + 1);
  fight.log('round', message('combat.log.round', { round }));
  for (const player of players) {
    const order = player.get(slots.order);
    if ((order !== Order.defend && order !== Order.none) || player.stunned) continue;
    player.set(slots.defending, 1);
    log(player, 'deed', (who) => message('combat.log.defends', who));
  }
  const bySpeed = [...players, ...fight.monsters].map((fighter) => ({ fighter, speed: fighter.stat('speed') }));
  for (const { fighter } of bySpeed.sort((a, b) => b.speed - a.speed)) {
    if (!goesOn()) break;
    if (fighter.stands && fighter.room === fight.room) takeGo(fight, fighter);
    conclude(fight);
  }
  for (const player of players) for (const variable of [slots.order, slots.defending]) player.set(variable, 0);
  if (goesOn() && (fight.get(slots.quietRounds) >= MOST_QUIET_ROUNDS || round >= MOST_ROUNDS)) breakOff(fight);
}
