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

/** Adds the things that show in a place, and in the open containers there. */
function listThings(machine: Machine, seat: number, place: number, view: RoomEvent): void {
  const { contents, layout, world } = machine;
  for (let thing = contents.first[place]!; thing >= 0; thing = contents.next[thing]!) {
    const item = world.items[thing];
    if (item && view.dark) continue;
    const stack = item && layout.hasCopies ? view.items.find(({ id }) => id === item.id) : undefined;
    if (stack) stack.count = (stack.count ?? 1) + 1;
    else if (!item?.scenery)
      (item ? view.items : view.npcs).push({ id: world.things[thing]!.id, name: nameOf(machine, seat, thing) });
    if (item?.type === 'container' && item.isOpen(machine, seat))
      listThings(machine, seat, layout.inContainer(thing), view);
  }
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
    items: [],
    npcs: [],
    players: others ? seatsOf(others).map((other) => machine.players[other]!) : [],
    exits: room.waysOut,
  };
  listThings(machine, seat, layout.inRoom(index), view);
  for (const part of world.parts) part.reviewRoom?.(machine, seat, view);
  return dark ? view : withMedia(view, room.media, view.name);
}
