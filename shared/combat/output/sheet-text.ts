import { reply } from '../../engine/text/narration.ts';
import { type Argument, type Message, message } from '../../messages/message.ts';
import { gearWithTraits } from '../play/equipment.ts';
import { resistanceInWords } from '../play/log.ts';
import { GEAR_SLOTS } from '../schemas/gear.ts';
import { ELEMENTS } from '../schemas/stats.ts';
import type { Fighter, MonsterFighter, PlayerFighter } from '../state/fighter.ts';
import { NONE, sheetOf } from '../state/slots.ts';
import { templateName } from '../state/templates.ts';

function listed(
  id: `combat.sheet.${'stats' | 'resistances' | 'statuses' | 'equipment' | 'abilities'}`,
  entries: Argument[],
): Message[] {
  return entries.length ? [message(id, { entries })] : [];
}

function statLines(fighter: Fighter, seat: number): Message[] {
  const { machine, rules, slots, health, mana, row } = fighter;
  const stats = (['speed', 'attack', 'defense', 'magic'] as const).map((stat) => {
    const [base, value] = [fighter.base(stat), fighter.stat(stat)];
    return message(base === value ? 'combat.sheet.stat' : 'combat.sheet.changedStat', {
      stat: message(`combat.stat.${stat}`),
      value,
      base,
    });
  });
  const resistances = ELEMENTS.filter((element) => fighter.resistance(element)).map((element) =>
    resistanceInWords(element, fighter.resistance(element)),
  );
  const statuses = fighter.statuses().map((i) =>
    message('combat.sheet.status', {
      status: templateName(machine, rules.statuses[i]!, seat),
      left: fighter.get(slots.statuses[i]!),
    }),
  );
  return [
    message('combat.sheet.health', { health, most: fighter.stat('health'), mana, mostMana: fighter.stat('mana'), row }),
    ...listed('combat.sheet.stats', stats),
    ...listed('combat.sheet.resistances', resistances),
    ...listed('combat.sheet.statuses', statuses),
  ];
}

/** What `stats` prints. */
export function sheetText(player: PlayerFighter): Message {
  const { machine, rules, seat } = player;
  const equipment = GEAR_SLOTS.map((slot) =>
    player.worn(slot) === NONE
      ? message('combat.sheet.emptySlot', { slot: message(`combat.slot.${slot}`) })
      : gearWithTraits(machine, seat, player.worn(slot)),
  );
  const abilities = player.abilities().map((index) => {
    const { mana, cooldown } = rules.abilities[index]!;
    const ability = templateName(machine, rules.abilities[index]!, seat);
    const costs = [
      mana && message('combat.sheet.mana', { mana }),
      cooldown && message('combat.sheet.cooldown', { rounds: cooldown }),
    ].filter(Boolean);
    return costs.length ? message('combat.sheet.ability', { ability, costs }) : ability;
  });
  const { name } = sheetOf(machine.layout, seat);
  const lines = [
    ...(name ? [name] : []),
    ...statLines(player, seat),
    ...listed('combat.sheet.equipment', equipment),
    ...listed('combat.sheet.abilities', abilities),
  ];
  return message('lines', { lines });
}

export function describeMonster({ machine, seat }: PlayerFighter, monster: MonsterFighter): void {
  machine.tell(monster.template.description, seat);
  if (machine.events) reply(machine, seat, 'lines', { lines: [monster.name, ...statLines(monster, seat)] });
}
