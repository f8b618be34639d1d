import { type Arguments, type ArgumentsOf, type Message, type MessageId, message } from '../../messages/message.ts';
import { wordMessage } from '../../messages/word.ts';
import type { CompiledQuest } from '../machine/compiled.ts';
import type { RoomEvent, TextEvent } from '../machine/events.ts';
import { type Machine, seatsOf } from '../machine/machine.ts';
import { nameOf } from '../machine/names.ts';
import { isDark } from '../machine/reach.ts';
import { withMedia } from './media.ts';

/** "ada, bo and cy" */
export function listInWords(names: readonly string[], joiner = 'and'): string {
  return names.length < 2 ? (names[0] ?? '') : `${names.slice(0, -1).join(', ')} ${joiner} ${names.at(-1)}`;
}

export function objectiveOf(machine: Machine, quest: CompiledQuest, seat: number): string {
  return machine.textFor(quest.objectives[machine.values[quest.stageSlot]!], seat);
}

/** Words a message, unless nobody reads along. */
export function show(machine: Machine, type: TextEvent['type'], audience: number, message: Message): void {
  machine.events?.push({ type, audience, text: wordMessage(message), message });
}

/** The game's own answer. */
export function reply<Id extends MessageId>(machine: Machine, seat: number, id: Id, ...args: ArgumentsOf<Id>): void;
export function reply(machine: Machine, seat: number, id: MessageId, args?: Arguments): void {
  if (machine.events) show(machine, 'reply', 1 << seat, message(id, args));
}

/** Tells the others in the player's room what the player does. Adds the argument `player`. */
export function witness<Id extends MessageId>(
  machine: Machine,
  seat: number,
  id: Id,
  ...args: ArgumentsOf<Id, 'player'>
): void;
export function witness(machine: Machine, seat: number, id: MessageId, args?: Arguments): void {
  if (!machine.events || machine.layout.seats === 1) return;
  const audience = machine.seatsIn(machine.roomOf(seat)) & ~(1 << seat);
  if (audience) show(machine, 'witness', audience, { id, args: { ...args, player: machine.players[seat]! } });
}

/** A game keeps every room that it has shown, so the usual lists, of none or one, are kept small. */
const NONE: readonly never[] = [];

function withAdded<Each>(list: readonly Each[], added: Each): readonly Each[] {
  if (list.length === 0) return [added];
  (list as Each[]).push(added);
  return list;
}

/** The items that show in a place and in the open containers there, after those that are listed already. */
function itemsIn(machine: Machine, seat: number, place: number, listed: RoomEvent['items']): RoomEvent['items'] {
  const { contents, layout, world } = machine;
  let items = listed;
  for (let thing = contents.first[place]!; thing >= 0 && thing < world.items.length; thing = contents.next[thing]!) {
    const item = world.items[thing]!;
    const stack = layout.hasCopies ? items.find(({ id }) => id === item.id) : undefined;
    if (stack) stack.count = (stack.count ?? 1) + 1;
    else if (!item.scenery) items = withAdded(items, { id: item.id, name: nameOf(machine, seat, thing) });
    if (item.type === 'container' && item.isOpen(machine, seat))
      items = itemsIn(machine, seat, layout.inContainer(thing), items);
  }
  return items;
}

function npcsIn(machine: Machine, seat: number, place: number): RoomEvent['npcs'] {
  const { contents, world } = machine;
  let npcs: RoomEvent['npcs'] = NONE;
  for (let thing = contents.first[place]!; thing >= 0; thing = contents.next[thing]!)
    if (thing >= world.items.length)
      npcs = withAdded(npcs, { id: world.things[thing]!.id, name: nameOf(machine, seat, thing) });
  return npcs;
}

/** The player's room as they see it now. */
export function roomView(machine: Machine, seat: number): RoomEvent {
  const { layout, world } = machine;
  const index = machine.roomOf(seat);
  const room = world.rooms[index]!;
  const dark = isDark(machine, seat);
  const others = layout.seats === 1 ? 0 : machine.seatsIn(index) & ~(1 << seat);
  const view: RoomEvent = {
    type: 'room',
    audience: 1 << seat,
    id: room.id,
    name: machine.textFor(room.name, seat) || room.id,
    dark,
    description: dark ? '' : machine.textFor(room.description, seat),
    items: dark ? NONE : itemsIn(machine, seat, layout.inRoom(index), NONE),
    npcs: npcsIn(machine, seat, layout.inRoom(index)),
    players: others ? seatsOf(others).map((other) => machine.players[other]!) : NONE,
    exits: room.waysOut,
  };
  for (const part of world.parts) part.reviewRoom?.(machine, seat, view);
  return dark ? view : withMedia(view, room.media, view.name);
}
