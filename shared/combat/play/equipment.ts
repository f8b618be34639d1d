import { copiesIn, placeFreshCopy } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { nameOf, nameWithArticle } from '../../engine/machine/names.ts';
import { isHeld } from '../../engine/machine/reach.ts';
import { reply, witness } from '../../engine/text/narration.ts';
import { perform } from '../../engine/turn/perform.ts';
import { type Message, message } from '../../messages/message.ts';
import { command } from '../../program/command.ts';
import { GEAR_SLOTS, type GearSlot } from '../schemas/gear.ts';
import { ELEMENTS, STATS } from '../schemas/stats.ts';
import type { PlayerFighter } from '../state/fighter.ts';
import { NONE, sheetOf } from '../state/slots.ts';
import { combatOf, type GearTemplate, templateName } from '../state/templates.ts';
import { signed } from './log.ts';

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

/** "attack +3", "speed −1", "fire resistance +50%". */
export function traitsOf(machine: Machine, seat: number, gear: GearTemplate): Message[] {
  const { abilities } = combatOf(machine);
  return [
    ...STATS.flatMap((stat) =>
      gear[stat]
        ? message('combat.gear.modifier', { stat: message(`combat.stat.${stat}`), change: signed(gear[stat]) })
        : [],
    ),
    ...ELEMENTS.flatMap((element) =>
      gear.resist?.[element]
        ? message('combat.gear.resistance', {
            element: message(`combat.element.${element}`),
            percent: signed(gear.resist[element]),
          })
        : [],
    ),
    ...(gear.element && gear.element !== 'physical' ? [message(`combat.element.${gear.element}`)] : []),
    ...(gear.ranged ? [message('combat.gear.ranged')] : []),
    ...gear.abilities.map((ability) =>
      message('combat.gear.lends', { ability: templateName(machine, abilities[ability]!, seat) }),
    ),
  ];
}

export function gearWithTraits(machine: Machine, seat: number, item: number): Message | string {
  const [thing, traits] = [nameOf(machine, seat, item), traitsOf(machine, seat, gearOf(machine, item)!)];
  return traits.length ? message('combat.gear.named', { thing, traits }) : thing;
}

/** Undefined for gear that is not `wearable`. Any that is, is equipped only while it is worn. */
function isWorn({ world, values }: Machine, item: number): boolean | undefined {
  const slot = world.items[item]?.wornSlot ?? -1;
  return slot < 0 ? undefined : values[slot] === 1;
}

/** What lies about is taken first, as by "take", and what is wearable is put on, as by "wear". */
export function equip(player: PlayerFighter, thing: number): void {
  const { machine, seat, slots } = player;
  if (!isHeld(machine, seat, thing)) perform(machine, seat, command('take', thing));
  if (!isHeld(machine, seat, thing)) return;
  const displaced = player.worn(slotFor(machine, thing)!);
  if (displaced !== thing && isWorn(machine, displaced)) perform(machine, seat, command('remove', displaced));
  if (displaced !== thing && isWorn(machine, displaced)) return;
  if (isWorn(machine, thing) === false) perform(machine, seat, command('wear', thing));
  if (isWorn(machine, thing) === false) return;
  player.set(slots.worn[slotFor(machine, thing)!], machine.world.items[thing]!.original);
  player.keepWithinBounds();
  if (!machine.events) return;
  reply(machine, seat, 'combat.equip.done', { gear: gearWithTraits(machine, seat, thing) });
  witness(machine, seat, 'combat.equip.seen', { thing: nameWithArticle(machine, seat, thing) });
}

export function unequip(player: PlayerFighter, slot: GearSlot): void {
  const item = player.worn(slot);
  if (isWorn(player.machine, item)) perform(player.machine, player.seat, command('remove', item));
  if (isWorn(player.machine, item)) return;
  reply(player.machine, player.seat, 'combat.unequip.done', {
    thing: nameWithArticle(player.machine, player.seat, item),
  });
  player.set(player.slots.worn[slot], NONE);
  player.keepWithinBounds();
}

/** Forgets what has left the player's hands, so that picking it up again doesn't equip it. */
export function tidyEquipment(player: PlayerFighter): void {
  for (const slot of GEAR_SLOTS)
    player.set(player.slots.worn[slot], isWorn(player.machine, player.worn(slot)) === false ? NONE : player.worn(slot));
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
    if (slot && player.worn(slot) === item && isWorn(machine, item) === false)
      machine.set(machine.world.items[item]!.wornSlot, 1);
  }
  player.health = player.stat('health');
  player.mana = player.stat('mana');
}

/** Gear that the author has given no other use. */
export function isUsedByEquipping(machine: Machine, thing: number): boolean {
  const item = machine.world.source.items[machine.world.items[thing]?.original ?? NONE];
  const hasNoUse = item && item.type !== 'switchable' && !item.text && !item.effects && !item.on;
  return !!hasNoUse && !!slotFor(machine, thing);
}
