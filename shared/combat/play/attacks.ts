import { message } from '../../messages/message.ts';
import { alliesOf, type Fighter, withinReach } from '../state/fighter.ts';
import { NONE } from '../state/slots.ts';
import { type AbilityTemplate, isHostile, templateName } from '../state/templates.ts';
import { comesUp } from './encounters.ts';
import { Fight } from './fight.ts';
import { giveStatus, mend, Sum, wound } from './harm.ts';
import { chanceBySpeed, isYou, log } from './log.ts';
import { stepName } from './step-name.ts';

const HIT_PER_SPEED = 2;
const LEAST_HIT_CHANCE = 5;

/** An attack, or the blow of an ability. */
export type Blow = Pick<AbilityTemplate, 'type' | 'power' | 'element'>;
export const PLAIN_ATTACK: Blow = { type: 'physical', power: 0, element: undefined };

export function hitChance(attacker: Fighter, target: Fighter, { type }: Blow): number {
  const base = attacker.rules.hitChance;
  if (base === 100 || type !== 'physical') return 100;
  const chance = base + HIT_PER_SPEED * (attacker.stat('speed') - target.stat('speed'));
  return Math.min(100, Math.max(Math.min(base, LEAST_HIT_CHANCE), chance));
}

function forceOf(user: Fighter, { type, power = 0 }: Blow): Sum {
  const stat = type === 'physical' ? 'attack' : 'magic';
  const amount = user.stat(stat);
  return new Sum(user, amount + power, () => {
    const source = message(`combat.stat.${stat}`);
    return power
      ? message('combat.working.power', { stat: source, amount, power, result: amount + power })
      : message('combat.working.start', { source, amount });
  });
}

/** @param byChance False gives the usual damage, and leaves the generator alone. */
export function damageOf(attacker: Fighter, target: Fighter, blow: Blow, byChance = true): Sum {
  const sum = forceOf(attacker, blow);
  if (byChance) sum.spread(attacker);
  const defense = target.stat('defense');
  const stopped = blow.type === 'physical' ? defense : Math.floor(defense / 2);
  sum.becomes(Math.max(0, sum.value - stopped), (result) =>
    message(blow.type === 'physical' ? 'combat.working.defense' : 'combat.working.halfDefense', {
      stopped,
      defense,
      result,
    }),
  );
  sum.resistedBy(target, blow.element ?? attacker.element);
  if (target.defending)
    sum.becomes(Math.floor(sum.value / 2), (result) => message('combat.working.defending', { result }));
  return sum;
}

/** False if it misses. */
function strike(attacker: Fighter, target: Fighter, blow: Blow, seat: number): boolean {
  const chance = hitChance(attacker, target, blow);
  if (!comesUp(attacker.machine, chance)) {
    log(target, 'miss', ({ fighter, you }) => {
      const working = chanceBySpeed(attacker.rules.hitChance, chance, attacker.stat('speed'), target.stat('speed'));
      return message('combat.log.miss', {
        fighter,
        you,
        attacker: attacker.called,
        byYou: isYou(attacker),
        chance: message('combat.figure.toHit', { chance, working }),
      });
    });
    return false;
  }
  if (blow.power === undefined) return true;
  const sum = damageOf(attacker, target, blow);
  log(
    target,
    'hit',
    ({ fighter, you }) =>
      message('combat.log.hit', {
        fighter,
        you,
        attacker: attacker.called,
        byYou: isYou(attacker),
        damage: sum.asDamage(blow.element ?? attacker.element),
      }),
    sum.value,
  );
  wound(target, sum.value, seat);
  return true;
}

/** @param seat The player on whose behalf, or at whose expense, effects run. */
export function attack(attacker: Fighter, target: Fighter, seat: number): void {
  strike(attacker, target, PLAIN_ATTACK, seat);
}

/** Those that an ability can be used on now. */
export function targetsOf(user: Fighter, ability: AbilityTemplate): Fighter[] {
  if (ability.target === 'self') return [user];
  return isHostile(ability) ? withinReach(user, ability.type !== 'physical' || user.ranged) : alliesOf(user);
}

export function hitsAll({ target }: AbilityTemplate): boolean {
  return target === 'foes' || target === 'allies';
}

/** How many rounds must pass before an ability can be used in this round. */
export function cooldownOf(user: Fighter, ability: number, round: number): number {
  return Math.max(0, user.get(user.slots.readyAt[ability]!) - round);
}

export function useAbility(user: Fighter, index: number, targets: Fighter[], seat: number): void {
  const { machine, rules, slots, room } = user;
  const ability = rules.abilities[index]!;
  const fight = Fight.in(machine, room);
  machine.observer?.step(
    'part',
    { kind: 'ability', id: ability.id, path: [] },
    seat,
    () => `${stepName(user)} uses ${templateName(machine, ability, seat)}`,
  );
  user.mana -= ability.mana;
  if (fight) user.set(slots.readyAt[index]!, fight.round + ability.cooldown + 1);
  log(user, 'deed', (who) => message('combat.log.uses', { ...who, ability: templateName(machine, ability, seat) }));
  machine.tell(ability.text, seat, machine.seatsIn(room));
  for (const target of targets) {
    // What one fall sets off may fell, or carry off, the rest.
    if (!target.stands || target.room !== room || target.index === NONE) continue;
    if (ability.type === 'healing') {
      if (ability.power !== undefined) {
        const sum = forceOf(user, ability);
        sum.spread(user);
        if (target.health >= target.stat('health')) log(target, 'deed', (who) => message('combat.log.unhurt', who));
        mend(target, sum);
      }
    } else if (isHostile(ability) && !strike(user, target, ability, seat)) continue;
    if (ability.status !== NONE && target.stands && comesUp(machine, ability.statusChance))
      giveStatus(target, ability.status);
  }
  ability.run(machine, seat);
}
