import { message } from '../../messages/message.ts';
import type { Targeting } from '../schemas/monster.ts';
import { type Fighter, type MonsterFighter, PlayerFighter, withinReach } from '../state/fighter.ts';
import { FLED, NONE } from '../state/slots.ts';
import { type AbilityTemplate, type CompiledTactic, isHostile, templateName } from '../state/templates.ts';
import { attack, cooldownOf, hitsAll, targetsOf, useAbility } from './attacks.ts';
import type { Fight } from './fight.ts';
import { log } from './log.ts';

function least(fighters: Fighter[], measure: (fighter: Fighter) => number): Fighter {
  return fighters.reduce((best, fighter) => (measure(fighter) < measure(best) ? fighter : best));
}

function choose(fight: Fight, among: Fighter[], targeting: Targeting): Fighter {
  if (targeting === 'random') return among[fight.machine.draw(0, among.length - 1)]!;
  if (targeting === 'mostHurt') return least(among, (fighter) => fighter.health / fighter.stat('health'));
  if (targeting === 'strongest') return least(among, (fighter) => -fighter.stat('attack'));
  const weakest = least(among, ({ health }) => health);
  if (targeting === 'weakest' || weakest.side === 'monsters') return weakest;
  const target = among.find(({ index }) => index === fight.get(fight.slots.focus)) ?? weakest;
  fight.set(fight.slots.focus, target.index);
  return target;
}

/** No monster heals the unhurt, or gives a status to one who has it. */
function isWorthIt({ type, power, status }: AbilityTemplate, target: Fighter, hostile: boolean): boolean {
  const gainsStatus = status !== NONE && !target.statuses().includes(status);
  if (power !== undefined && type === 'healing') return gainsStatus || target.health < target.stat('health');
  return gainsStatus || status === NONE || (hostile && power !== undefined);
}

/** What following a tactic comes to, or why it can't be followed now. Nothing is drawn or changed before `act`. */
export type Plan = { act(): void; why?: undefined } | { act?: undefined; why(): string };

function abilityPlan(
  fight: Fight,
  monster: MonsterFighter,
  index: number,
  { target }: CompiledTactic,
  players: PlayerFighter[],
): Plan {
  const ability = monster.rules.abilities[index]!;
  const name = (): string => templateName(fight.machine, ability, players[0]!.seat);
  if (monster.mana < ability.mana)
    return { why: () => `${name()} needs ${ability.mana} mana, and it has ${monster.mana}` };
  const wait = cooldownOf(monster, index, fight.round);
  if (wait > 0) return { why: () => `${name()} is not ready before round ${fight.round + wait}` };
  const [all, hostile] = [targetsOf(monster, ability), isHostile(ability)];
  const among = all.filter((fighter) => isInMind(fighter, players) && isWorthIt(ability, fighter, hostile));
  if (among.length === 0)
    return {
      why: () => `${name()} would ${all.some((each) => isInMind(each, players)) ? 'change nothing' : 'reach nobody'}`,
    };
  return {
    act() {
      const targets = hitsAll(ability) ? all : [choose(fight, among, target ?? (hostile ? 'random' : 'mostHurt'))];
      useAbility(monster, index, targets, seatOf(targets[0]!, players));
    },
  };
}

function isInMind(fighter: Fighter, players: PlayerFighter[]): boolean {
  return fighter.side === 'monsters' || players.some(({ key }) => key === fighter.key);
}

function seatOf(fighter: Fighter, players: PlayerFighter[]): number {
  return (fighter instanceof PlayerFighter ? fighter : players[0]!).seat;
}

export function planOf(fight: Fight, monster: MonsterFighter, tactic: CompiledTactic): Plan {
  const { act, target } = tactic;
  const players = fight.players.filter(({ seat }) => tactic.when(fight.machine, seat));
  if (players.length === 0) return { why: () => 'its conditions do not hold' };
  if (act === 'attack') {
    const among = withinReach(monster).filter((fighter) => isInMind(fighter, players));
    if (among.length === 0) return { why: () => 'it reaches nobody from its row' };
    return {
      act() {
        const foe = choose(fight, among, target ?? 'random');
        attack(monster, foe, seatOf(foe, players));
      },
    };
  }
  if (act === 'defend' || act === 'flee')
    return {
      act() {
        if (act === 'defend') {
          monster.set(monster.slots.defending, 1);
          log(monster, 'deed', (who) => message('combat.log.defends', who));
        } else {
          log(monster, 'flight', (who) => message('combat.log.runsAway', who));
          monster.health = FLED;
        }
      },
    };
  if (typeof act === 'string') {
    const row = act === 'advance' ? 'front' : 'back';
    const isCovered = fight.monsters.some((other) => other.key !== monster.key && other.row === 'front');
    if (monster.row === row) return { why: () => `it is in the ${row} row already` };
    if (row === 'back' && !isCovered) return { why: () => 'no other monster is in front to cover it' };
    return {
      act() {
        monster.row = row;
        log(monster, 'deed', (who) => message('combat.log.changesRow', { ...who, row }));
      },
    };
  }
  const plans = act.map((index) => abilityPlan(fight, monster, index, tactic, players));
  return plans.find((plan) => plan.act) ?? { why: () => plans.map(({ why }) => why!()).join('; ') };
}

/** A monster's go: the first of its tactics that holds and can be followed. */
export function followTactics(fight: Fight, monster: MonsterFighter): void {
  const { machine, slots } = fight;
  const { id, tactics } = monster.template;
  const written = machine.world.source.monsters[monster.kind]!.tactics?.length ?? 0;
  const seat = fight.players[0]?.seat ?? 0;
  machine.set(slots.acting.slot, monster.spot);
  const acted = tactics.some((tactic, i) => {
    const { act, why } = planOf(fight, monster, tactic);
    if (i < written)
      machine.observer?.step('part', { kind: 'monster', id, path: ['tactics', i] }, act ? seat : -1, () =>
        why ? `${monster.name} passes over tactic ${i + 1}: ${why()}` : `${monster.name} follows tactic ${i + 1}`,
      );
    act?.();
    return act;
  });
  machine.set(slots.acting.slot, NONE);
  if (!acted) log(monster, 'deed', (who) => message('combat.log.reachesNobody', who));
}
