import type { Machine } from './machine.ts';

function holdsLight(machine: Machine, seat: number, place: number): boolean {
  const { contents, layout, world } = machine;
  for (let thing = contents.first[place]!; thing >= 0; thing = contents.next[thing]!) {
    const item = world.items[thing];
    if (!item) break;
    if (item.light && (item.switchSlot < 0 || machine.values[item.switchSlot] === 1)) return true;
    if (item.type === 'container' && item.isOpen(machine, seat) && holdsLight(machine, seat, layout.inContainer(thing)))
      return true;
  }
  return false;
}

/** Whether it is dark for this player where they stand. */
export function isDark(machine: Machine, seat: number): boolean {
  const { layout } = machine;
  const room = machine.roomOf(seat);
  if (!machine.world.rooms[room]!.dark?.(machine, seat) || holdsLight(machine, seat, layout.inRoom(room))) return false;
  for (let other = 0; other < layout.seats; other++) {
    if (machine.isPlaying(other) && machine.roomOf(other) === room && holdsLight(machine, seat, layout.heldBy(other)))
      return false;
  }
  return true;
}

export function isHeld(machine: Machine, seat: number, thing: number): boolean {
  return machine.placeOf(thing) === machine.layout.heldBy(seat);
}

export function inReach(machine: Machine, seat: number, thing: number): boolean {
  const { layout, world } = machine;
  const place = machine.placeOf(thing);
  if (place === layout.heldBy(seat)) return true;
  const here = layout.inRoom(machine.roomOf(seat));
  if (place === here) return thing >= world.items.length || !isDark(machine, seat);
  const container = layout.containerAt(place);
  return (
    container >= 0 &&
    machine.placeOf(container) === here &&
    world.items[container]!.isOpen(machine, seat) &&
    !isDark(machine, seat)
  );
}

/** Every item and NPC in the player's reach. */
export function thingsInReach(machine: Machine, seat: number): number[] {
  const { contents, layout, world } = machine;
  const things = contents.of(layout.heldBy(seat));
  const dark = isDark(machine, seat);
  for (let thing = contents.first[layout.inRoom(machine.roomOf(seat))]!; thing >= 0; thing = contents.next[thing]!) {
    const item = world.items[thing];
    if (item && dark) continue;
    things.push(thing);
    if (item?.type === 'container' && item.isOpen(machine, seat))
      things.push(...contents.of(layout.inContainer(thing)));
  }
  return things;
}

/** The room that a thing lies in, directly or in a container; or -1. */
export function roomHolding(machine: Machine, thing: number): number {
  const where = machine.layout.describePlace(machine.placeOf(thing));
  return where?.in === 'container' ? roomHolding(machine, where.index) : where?.in === 'room' ? where.index : -1;
}

/** Why `inReach` fails. A number is a container that is closed. */
export function hindrancesTo(machine: Machine, seat: number, thing: number): ('elsewhere' | 'dark' | number)[] {
  if (inReach(machine, seat, thing)) return [];
  const { items } = machine.world;
  const container = machine.layout.containerAt(machine.placeOf(thing));
  return [
    ...(roomHolding(machine, thing) === machine.roomOf(seat) ? [] : ['elsewhere' as const]),
    ...(items[container]?.isOpen(machine, seat) === false ? [container] : []),
    ...(items[thing] && isDark(machine, seat) ? ['dark' as const] : []),
  ];
}
