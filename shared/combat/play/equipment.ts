import { command } from '../../engine/command.ts';
import { copiesIn, placeFreshCopy } from '../../engine/copies.ts';
import type { Machine } from '../../engine/machine.ts';
import { nameOf, reply, witness } from '../../engine/narration.ts';
import { isHeld } from '../../engine/reach.ts';
import { perform } from '../../engine/verbs.ts';
import { signed } from '../output/log.ts';
import { GEAR_SLOTS, type GearSlot } from '../schemas/gear.ts';
import { ELEMENTS, STATS } from '../schemas/stats.ts';
import type { PlayerFighter } from '../state/fighter.ts';
import { NONE, sheetOf } from '../state/slots.ts';
import { combatOf, type GearTemplate, templateName } from '../state/templates.ts';

export function gearOf(machine: Machine, thing: number): GearTemplate | undefined {
  return combatOf(machine).gear[machine.world.items[thing]?.original ?? NONE];
}

export function slotFor(machine: Machine, thing: number): GearSlot | undefined {
  const type = gearOf(machine, thing)?.type;
  return GEAR_SLOTS.find((slot) => slot === type);
}

export function isEquipped(player: PlayerFighter, thing: number): boolean {
  const { machine, seat } = player;
  const slot = slotFor(machine, thing);
  return !!slot && isHeld(machine, seat, thing) && player.worn(slot) === machine.world.items[thing]!.original;
}

/** "attack +3, speed −1, fire resistance 50%". */
export function gearInWords(machine: Machine, seat: number, gear: GearTemplate): string {
  const { abilities } = combatOf(machine);
  return [
    ...STATS.map((stat) => gear[stat] && `${stat} ${signed(gear[stat])}`),
    ...ELEMENTS.map((element) => gear.resist?.[element] && `${element} resistance ${signed(gear.resist[element])}%`),
    gear.element !== 'physical' && gear.element,
    gear.ranged && 'ranged',
    ...gear.abilities.map((ability) => `lends ${templateName(machine, abilities[ability]!, seat)}`),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What lies about is taken first, as by "take". */
export function equip(player: PlayerFighter, thing: number): void {
  const { machine, seat, slots } = player;
  if (!isHeld(machine, seat, thing)) perform(machine, seat, command('take', thing));
  if (!isHeld(machine, seat, thing)) return;
  player.set(slots.worn[slotFor(machine, thing)!], machine.world.items[thing]!.original);
  player.keepWithinBounds();
  if (!machine.events) return;
  const words = gearInWords(machine, seat, gearOf(machine, thing)!);
  reply(machine, seat, 'verbatim', { text: `Equipped: ${nameOf(machine, seat, thing)}${words && ` (${words})`}.` });
  witness(machine, seat, 'verbatim', { text: `${player.name} equips ${nameOf(machine, seat, thing)}.` });
}

export function unequip(player: PlayerFighter, slot: GearSlot): void {
  reply(player.machine, player.seat, 'verbatim', {
    text: `Unequipped: ${nameOf(player.machine, player.seat, player.worn(slot))}.`,
  });
  player.set(player.slots.worn[slot], NONE);
  player.keepWithinBounds();
}

/** Forgets what has left the player's hands, so that picking it up again doesn't equip it. */
export function tidyEquipment(player: PlayerFighter): void {
  for (const slot of GEAR_SLOTS) player.set(player.slots.worn[slot], player.worn(slot));
  player.keepWithinBounds();
}

export function outfit(player: PlayerFighter): void {
  const { machine, seat, slots } = player;
  const { layout } = machine;
  for (const id of sheetOf(layout, seat).equipment ?? []) {
    const item = layout.indexOf('item', id);
    placeFreshCopy(machine, item, layout.heldBy(seat));
    const slot = slotFor(machine, item);
    if (slot && player.worn(slot) === NONE && copiesIn(machine, item, layout.heldBy(seat)).length > 0)
      player.set(slots.worn[slot], item);
  }
  player.health = player.stat('health');
  player.mana = player.stat('mana');
}
