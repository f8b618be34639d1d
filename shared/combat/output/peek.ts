import { withCount } from '../../engine/machine/copies.ts';
import { type Message, message } from '../../messages/message.ts';
import { type Blow, damageOf, hitChance, PLAIN_ATTACK } from '../play/attacks.ts';
import { populate } from '../play/encounters.ts';
import type { OpenExit } from '../play/fleeing.ts';
import { logTo, type Sighting, THREAT_RATINGS } from '../play/log.ts';
import { type Fighter, type MonsterFighter, monstersIn, type PlayerFighter } from '../state/fighter.ts';
import { isHostile, templateName } from '../state/templates.ts';

const LEAST_SEEN_PERCENT = 60;
export const HIGHEST_THREAT = 999;
/** The least threat of each rating after "none". */
const RATING_STARTS = [0, 25, 50, 90];

function usualDamage(attacker: Fighter, target: Fighter, blow: Blow): number {
  return (damageOf(attacker, target, blow, false).value * hitChance(attacker, target, blow)) / 100;
}

/** Its attack, or its best ability as often as the cooldown lets it, with attacks between. */
function damagePerRound(attacker: Fighter, abilities: number[], target: Fighter): number {
  const plain = usualDamage(attacker, target, PLAIN_ATTACK);
  const rates = abilities
    .map((ability) => attacker.rules.abilities[ability]!)
    .filter((ability) => isHostile(ability) && ability.power !== undefined && ability.mana <= attacker.mana)
    .map((ability) => (usualDamage(attacker, target, ability) + plain * ability.cooldown) / (1 + ability.cooldown));
  return Math.max(plain, ...rates);
}

/** The percentage of the player's present health that it would cost to fell these one after another, alone. */
export function threatOf(player: PlayerFighter, monsters: MonsterFighter[]): { threat: number; working: Message[] } {
  const working: Message[] = [];
  let [rounds, cost] = [0, 0];
  for (const monster of monsters) {
    const name = templateName(player.machine, monster.template, player.seat);
    const dealt = damagePerRound(player, player.abilities(), monster);
    if (dealt === 0)
      return { threat: HIGHEST_THREAT, working: [message('combat.working.cannotHurt', { fighter: name })] };
    const abilities = monster.template.tactics.flatMap(({ act }) => (typeof act === 'string' ? [] : act));
    const taken = damagePerRound(monster, abilities, player);
    rounds += Math.ceil(monster.health / dealt);
    cost += taken * rounds;
    working.push(message('combat.working.monster', { fighter: name, damage: +taken.toFixed(1), round: rounds }));
  }
  const threat = Math.min(HIGHEST_THREAT, Math.round((cost * 100) / player.health));
  return {
    threat,
    working: [...working, message('combat.working.threat', { cost: Math.round(cost), health: player.health, threat })],
  };
}

export function peek(player: PlayerFighter, { label, name: exit, to }: OpenExit): void {
  const { machine, seat } = player;
  populate(machine, seat, to);
  const monsters = monstersIn(machine, to);
  const count = monsters.length && Math.ceil((monsters.length * machine.draw(LEAST_SEEN_PERCENT, 100)) / 100);
  while (monsters.length > count) monsters.splice(machine.draw(0, monsters.length - 1), 1);
  if (!machine.events) return;
  const { threat, working } = threatOf(player, monsters);
  const rating = THREAT_RATINGS[count && RATING_STARTS.filter((start) => threat >= start).length]!;
  const seen = monsters.map(({ template }) => ({
    id: template.id,
    name: templateName(machine, template, seat),
    boss: template.boss,
  }));
  const sighting: Sighting = { exit: label, seen, threat, rating };
  const names = seen.map(({ name }) => name);
  const kinds = [...new Set(names)].map((name) =>
    withCount(name, names.filter((each) => each === name).length, machine.layout.language),
  );
  const figure = message('combat.figure.threat', { rating, threat, working });
  const line = count
    ? message('combat.peek.monsters', { exit, monsters: kinds, threat: figure })
    : message('combat.peek.nothing', { exit });
  logTo(machine, 1 << seat, 'peek', line, { sighting });
}
