import type { Machine } from './machine.ts';

function givesLight(machine: Machine, seat: number, thing: number): boolean {
  const item = machine.world.items[thing]!;
  if (item.light && (item.switchSlot < 0 || machine.values[item.switchSlot] === 1)) return true;
  return (
    item.type === 'container' &&
    item.isOpen(machine, seat) &&
    holdsLight(machine, seat, machine.layout.inContainer(thing))
  );
}

function holdsLight(machine: Machine, seat: number, place: number): boolean {
  const { contents, world } = machine;
  for (let thing = contents.first[place]!; thing >= 0 && thing < world.items.length; thing = contents.next[thing]!)
    if (givesLight(machine, seat, thing)) return true;
  return false;
}

/** Whether a thing stands in a room. A door does so in all of its rooms, while it lies in one. */
export function isPresent(machine: Machine, thing: number, room: number): boolean {
  const { layout, world } = machine;
  const place = machine.placeOf(thing);
  if (place === layout.inRoom(room)) return true;
  const rooms = world.items[thing]?.rooms;
  return !!rooms?.includes(room) && rooms.includes(place - layout.inRoom(0));
}

/** The container around a thing that is in no other, or else the thing itself. */
function outermost(machine: Machine, thing: number): number {
  const container = machine.layout.containerAt(machine.placeOf(thing));
  return container < 0 ? thing : outermost(machine, container);
}

/** From the innermost on. */
export function containersAround(machine: Machine, thing: number): number[] {
  const container = machine.layout.containerAt(machine.placeOf(thing));
  return container < 0 ? [] : [container, ...containersAround(machine, container)];
}

/** Whether a thing is in a place, or in open containers there. */
export function isWithin(machine: Machine, seat: number, thing: number, place: number): boolean {
  const own = machine.placeOf(thing);
  if (own === place) return true;
  const container = machine.layout.containerAt(own);
  return (
    container >= 0 &&
    isWithin(machine, seat, container, place) &&
    machine.world.items[container]!.isLidOpen(machine, seat)
  );
}

/** Whether it is dark for this player where they stand. */
export function isDark(machine: Machine, seat: number): boolean {
  const { layout } = machine;
  const room = machine.roomOf(seat);
  const { dark, spread } = machine.world.rooms[room]!;
  if (!dark?.(machine, seat) || holdsLight(machine, seat, layout.inRoom(room))) return false;
  for (const thing of spread) if (isPresent(machine, thing, room) && givesLight(machine, seat, thing)) return false;
  for (let other = 0; other < layout.seats; other++) {
    if (machine.isPlaying(other) && machine.roomOf(other) === room && holdsLight(machine, seat, layout.heldBy(other)))
      return false;
  }
  return true;
}

export function isHeld(machine: Machine, seat: number, thing: number): boolean {
  return machine.placeOf(thing) === machine.layout.heldBy(seat);
}

/** Whether it is held, or in something that is. Lids are not asked. */
export function isCarried(machine: Machine, seat: number, thing: number): boolean {
  return isHeld(machine, seat, outermost(machine, thing));
}

export function inReach(machine: Machine, seat: number, thing: number): boolean {
  const { layout, world } = machine;
  const outer = outermost(machine, thing);
  const isOnPlayer = isHeld(machine, seat, outer);
  if (!isOnPlayer && !isPresent(machine, outer, machine.roomOf(seat))) return false;
  for (let inner = thing; inner !== outer; ) {
    inner = layout.containerAt(machine.placeOf(inner));
    if (!world.items[inner]!.isOpen(machine, seat)) return false;
  }
  return isOnPlayer || thing >= world.items.length || !isDark(machine, seat);
}

function addWithContents(machine: Machine, seat: number, thing: number, things: number[]): void {
  const { contents, layout, world } = machine;
  const item = world.items[thing];
  things.push(thing);
  if (item?.type !== 'container' || !item.isOpen(machine, seat)) return;
  for (let inner = contents.first[layout.inContainer(thing)]!; inner >= 0; inner = contents.next[inner]!)
    addWithContents(machine, seat, inner, things);
}

/** Every item and NPC in the player's reach. */
export function thingsInReach(machine: Machine, seat: number): number[] {
  const { contents, layout, world } = machine;
  const things: number[] = [];
  const [room, dark] = [machine.roomOf(seat), isDark(machine, seat)];
  for (let thing = contents.first[layout.heldBy(seat)]!; thing >= 0; thing = contents.next[thing]!)
    addWithContents(machine, seat, thing, things);
  for (let thing = contents.first[layout.inRoom(room)]!; thing >= 0; thing = contents.next[thing]!)
    if (!dark || thing >= world.items.length) addWithContents(machine, seat, thing, things);
  for (const thing of world.rooms[room]!.spread)
    if (!dark && machine.placeOf(thing) !== layout.inRoom(room) && isPresent(machine, thing, room))
      addWithContents(machine, seat, thing, things);
  return things;
}

/** The room that a thing lies in, directly or in containers; or -1. Of a door's rooms, `near` if that is one. */
export function roomHolding(machine: Machine, thing: number, near = -1): number {
  const outer = outermost(machine, thing);
  const where = machine.layout.describePlace(machine.placeOf(outer));
  return where?.in !== 'room' ? -1 : near >= 0 && isPresent(machine, outer, near) ? near : where.index;
}

/** Why `inReach` fails. A number is a container that is closed. */
export function hindrancesTo(machine: Machine, seat: number, thing: number): ('elsewhere' | 'dark' | number)[] {
  if (inReach(machine, seat, thing)) return [];
  const { items } = machine.world;
  const [room, isOnPlayer] = [machine.roomOf(seat), isCarried(machine, seat, thing)];
  return [
    ...(isOnPlayer || roomHolding(machine, thing, room) === room ? [] : ['elsewhere' as const]),
    ...containersAround(machine, thing).filter((container) => !items[container]!.isOpen(machine, seat)),
    ...(items[thing] && !isOnPlayer && isDark(machine, seat) ? ['dark' as const] : []),
  ];
}

/** The labels of the exits that a player is told of. */
export function exitsShown(machine: Machine, seat: number): string[] {
  const { waysOut, waysShown } = machine.world.rooms[machine.roomOf(seat)]!;
  return waysShown ? waysShown(machine, seat) : waysOut;
}

/** The same in the players' language. */
export function exitNamesShown(machine: Machine, seat: number): string[] {
  const labels = exitsShown(machine, seat);
  const { exitNames } = machine.world.rooms[machine.roomOf(seat)]!;
  return exitNames ? labels.map((label) => exitNames.get(label)!) : labels;
}
