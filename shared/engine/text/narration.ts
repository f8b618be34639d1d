import { type Arguments, type ArgumentsOf, type Message, type MessageId, message } from '../../messages/message.ts';
import { wordMessage } from '../../messages/word.ts';
import type { CompiledQuest, Text } from '../machine/compiled.ts';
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

/** The author's text, or else the game's own answer. */
export function tellOr<Id extends MessageId>(
  machine: Machine,
  seat: number,
  text: Text,
  id: Id,
  ...args: ArgumentsOf<Id>
): void;
export function tellOr(machine: Machine, seat: number, text: Text, id: MessageId, args?: Arguments): void {
  const shown = machine.textFor(text, seat);
  if (shown) machine.tell(shown, seat);
  else reply(machine, seat, id, args);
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

/** The player's room as they see it now. */
export function roomView(machine: Machine, seat: number): RoomEvent {
  const { contents, layout, world } = machine;
  const index = machine.roomOf(seat);
  const room = world.rooms[index]!;
  const dark = isDark(machine, seat);
  const items: RoomEvent['items'] = [];
  const npcs: RoomEvent['npcs'] = [];
  const list = (place: number): void => {
    for (let thing = contents.first[place]!; thing >= 0; thing = contents.next[thing]!) {
      const item = world.items[thing];
      if (item && dark) continue;
      const stack = item && layout.hasCopies ? items.find(({ id }) => id === item.id) : undefined;
      if (stack) stack.count = (stack.count ?? 1) + 1;
      else if (!item?.scenery)
        (item ? items : npcs).push({ id: world.things[thing]!.id, name: nameOf(machine, seat, thing) });
      if (item?.type === 'container' && item.isOpen(machine, seat)) list(layout.inContainer(thing));
    }
  };
  list(layout.inRoom(index));
  const view: RoomEvent = {
    type: 'room',
    audience: 1 << seat,
    id: room.id,
    name: machine.textFor(room.name, seat) || room.id,
    dark,
    description: dark ? '' : machine.textFor(room.description, seat),
    items,
    npcs,
    players:
      layout.seats === 1 ? [] : seatsOf(machine.seatsIn(index) & ~(1 << seat)).map((other) => machine.players[other]!),
    exits: room.waysOut,
  };
  for (const part of world.parts) part.reviewRoom?.(machine, seat, view);
  return dark ? view : withMedia(view, world.source.rooms[index], view.name);
}
