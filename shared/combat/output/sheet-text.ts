import { nameOf, reply } from '../../engine/narration.ts';
import { gearInWords } from '../play/equipment.ts';
import { GEAR_SLOTS } from '../schemas/gear.ts';
import { ELEMENTS } from '../schemas/stats.ts';
import type { Fighter, MonsterFighter, PlayerFighter } from '../state/fighter.ts';
import { NONE, sheetOf } from '../state/slots.ts';
import { templateName } from '../state/templates.ts';
import { signed } from './log.ts';

function listed(heading: string, entries: (string | false | 0)[], separator = ', '): string[] {
  const given = entries.filter(Boolean);
  return given.length ? [`${heading}: ${given.join(separator)}.`] : [];
}

function statLines(fighter: Fighter, seat: number): string[] {
  const { machine, rules, slots } = fighter;
  const stats = (['speed', 'attack', 'defense', 'magic'] as const).map((stat) => {
    const [base, effective] = [fighter.base(stat), fighter.stat(stat)];
    return `${stat} ${effective}${base === effective ? '' : ` (base ${base})`}`;
  });
  const mana = fighter.stat('mana') ? `, mana ${fighter.mana}/${fighter.stat('mana')}` : '';
  return [
    `Health ${fighter.health}/${fighter.stat('health')}${mana}, ${fighter.row} row.`,
    ...listed('Stats', stats),
    ...listed(
      'Resistances',
      ELEMENTS.map((element) => fighter.resistance(element) && `${element} ${signed(fighter.resistance(element))}%`),
    ),
    ...listed(
      'Statuses',
      fighter
        .statuses()
        .map((i) => `${templateName(machine, rules.statuses[i]!, seat)} (${fighter.get(slots.statuses[i]!)})`),
    ),
  ];
}

/** What `stats` prints. */
export function sheetText(player: PlayerFighter): string {
  const { machine, rules, seat } = player;
  const equipment = GEAR_SLOTS.map((slot) => {
    const item = player.worn(slot);
    if (item === NONE) return `no ${slot}`;
    const words = gearInWords(machine, seat, rules.gear[item]!);
    return `${nameOf(machine, seat, item)}${words && ` (${words})`}`;
  });
  const abilities = player.abilities().map((index) => {
    const ability = rules.abilities[index]!;
    const costs = [ability.mana && `${ability.mana} mana`, ability.cooldown && `cooldown ${ability.cooldown}`]
      .filter(Boolean)
      .join(', ');
    return `${templateName(machine, ability, seat)}${costs && ` (${costs})`}`;
  });
  const { name } = sheetOf(machine.layout, seat);
  return [
    ...(name ? [name] : []),
    ...statLines(player, seat),
    ...listed('Equipment', equipment, '; '),
    ...listed('Abilities', abilities, '; '),
  ].join('\n');
}

export function describeMonster({ machine, seat }: PlayerFighter, monster: MonsterFighter): void {
  machine.tell(monster.template.description, seat);
  if (machine.events)
    reply(machine, seat, 'verbatim', { text: [monster.name, ...statLines(monster, seat)].join('\n') });
}
