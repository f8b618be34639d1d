import { attack, cooldownOf, hitsAll, targetsOf, useAbility } from './blows.ts';
import type { Fight } from './fight.ts';
import { type Fighter, type MonsterFighter, PlayerFighter, withinReach } from './fighter.ts';
import { log } from './log.ts';
import type { Targeting } from './schemas/monster.ts';
import { FLED, NONE } from './slots.ts';
import { type AbilityTemplate, type CompiledTactic, isHostile } from './templates.ts';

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

/** False if the tactic can't be followed now. `players` are those for whom its conditions hold. */
function follow(
  fight: Fight,
  monster: MonsterFighter,
  { act, target }: CompiledTactic,
  players: PlayerFighter[],
): boolean {
  const inMind = (fighter: Fighter): boolean =>
    fighter.side === 'monsters' || players.some(({ key }) => key === fighter.key);
  const seatOf = (fighter: Fighter): number => (fighter instanceof PlayerFighter ? fighter : players[0]!).seat;
  if (act === 'attack') {
    const among = withinReach(monster).filter(inMind);
    if (among.length === 0) return false;
    const foe = choose(fight, among, target ?? 'random');
    attack(monster, foe, seatOf(foe));
  } else if (act === 'defend') {
    monster.set(monster.slots.defending, 1);
    log(monster, 'deed', () => `${monster.name} defends.`);
  } else if (act === 'flee') {
    log(monster, 'flight', () => `${monster.name} runs away.`);
    monster.health = FLED;
  } else if (typeof act === 'string') {
    const row = act === 'advance' ? 'front' : 'back';
    const isCovered = fight.monsters.some((other) => other.key !== monster.key && other.row === 'front');
    if (monster.row === row || (row === 'back' && !isCovered)) return false;
    monster.row = row;
    log(monster, 'deed', () => `${monster.name} moves to the ${row} row.`);
  } else {
    return act.some((index) => {
      const ability = monster.rules.abilities[index]!;
      if (monster.mana < ability.mana || cooldownOf(monster, index, fight.round) > 0) return false;
      const [all, hostile] = [targetsOf(monster, ability), isHostile(ability)];
      const among = all.filter((fighter) => inMind(fighter) && isWorthIt(ability, fighter, hostile));
      if (among.length === 0) return false;
      const targets = hitsAll(ability) ? all : [choose(fight, among, target ?? (hostile ? 'random' : 'mostHurt'))];
      useAbility(monster, index, targets, seatOf(targets[0]!));
      return true;
    });
  }
  return true;
}

/** A monster's go: the first of its tactics that holds and can be followed. */
export function followTactics(fight: Fight, monster: MonsterFighter): void {
  const { machine, slots, players } = fight;
  machine.set(slots.acting.slot, monster.spot);
  const acted = monster.template.tactics.some((tactic) => {
    const holdsFor = players.filter(({ seat }) => tactic.when(machine, seat));
    return holdsFor.length > 0 && follow(fight, monster, tactic, holdsFor);
  });
  machine.set(slots.acting.slot, NONE);
  if (!acted) log(monster, 'deed', () => `${monster.name} can reach nobody.`);
}
