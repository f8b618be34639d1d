import { type Arguments, type ArgumentsOf, type Message, type MessageId, message } from '../../messages/message.ts';
import type { Item } from '../../program/program.ts';
import type { CompiledQuest } from '../machine/compiled.ts';
import { stacksOf, withCount } from '../machine/copies.ts';
import type { RoomEvent, TextEvent } from '../machine/events.ts';
import { type Machine, seatsOf } from '../machine/machine.ts';
import { nameOf, nameWithArticle } from '../machine/names.ts';
import { exitNamesShown, isDark, isPresent } from '../machine/reach.ts';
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
  machine.events?.push({ type, audience, text: machine.layout.language.wordMessage(message), message });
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

/** What lies directly in a place, each with what shows inside it. */
export function contentsInWords(machine: Machine, seat: number, place: number): string[] {
  const { contents, layout, world, values } = machine;
  return stacksOf(machine, contents.of(place)).map(([thing, count]) => {
    if (count > 1) return withCount(nameOf(machine, seat, thing), count, layout.language);
    const { type, isOpen, wornSlot } = world.items[thing]!;
    const bare = nameWithArticle(machine, seat, thing, false);
    const name = values[wornSlot] ? machine.layout.language.word('name.worn', { name: bare }) : bare;
    const things =
      type === 'container' && isOpen(machine, seat) ? contentsInWords(machine, seat, layout.inContainer(thing)) : [];
    return things.length ? machine.layout.language.word('name.holding', { name, things }) : name;
  });
}

/** Adds a thing that shows in the room, and what shows inside it. */
function listThing(machine: Machine, seat: number, thing: number, view: RoomEvent, holder = -1): void {
  const { contents, layout, world } = machine;
  const item = world.items[thing];
  if (item && view.dark) return;
  const stack = item && layout.hasCopies ? view.items.find(({ id }) => id === item.id) : undefined;
  if (stack) stack.count = (stack.count ?? 1) + 1;
  else if (!item?.scenery) {
    const named: RoomEvent['npcs'][number] = { id: world.things[thing]!.id, name: nameOf(machine, seat, thing) };
    if (layout.options.addsArticles) named.listed = nameWithArticle(machine, seat, thing, false);
    if (layout.options.nestsThings && holder >= 0) {
      const { surface } = world.program.things[holder] as Item;
      named.listed = machine.layout.language.word('name.within', {
        name: named.listed!,
        surface,
        holder: nameWithArticle(machine, seat, holder),
      });
    }
    (item ? view.items : view.npcs).push(named);
  }
  if (item?.type !== 'container' || !item.isOpen(machine, seat)) return;
  for (let inner = contents.first[layout.inContainer(thing)]!; inner >= 0; inner = contents.next[inner]!)
    listThing(machine, seat, inner, view, thing);
}

export function showRoom(machine: Machine, seat: number): void {
  if (machine.layout.hasRooms) machine.events?.push(roomView(machine, seat, true));
}

/** The player's room as they see it now. */
export function roomView(machine: Machine, seat: number, isShown = false): RoomEvent {
  const { layout, world } = machine;
  const index = machine.roomOf(seat);
  const room = world.rooms[index]!;
  const dark = isDark(machine, seat);
  const others = layout.seats === 1 ? 0 : machine.seatsIn(index) & ~(1 << seat);
  const { text: description, emphasis } = machine.styledFor(dark ? '' : room.description, seat, isShown);
  const view: RoomEvent = {
    type: 'room',
    audience: 1 << seat,
    id: room.id,
    name: machine.textFor(room.name, seat) || room.id,
    dark,
    description,
    items: [],
    npcs: [],
    players: others ? seatsOf(others).map((other) => machine.players[other]!) : [],
    exits: exitNamesShown(machine, seat),
  };
  if (emphasis) view.emphasis = emphasis;
  const [{ first, next }, here] = [machine.contents, layout.inRoom(index)];
  for (let thing = first[here]!; thing >= 0; thing = next[thing]!) listThing(machine, seat, thing, view);
  for (const thing of room.spread)
    if (machine.placeOf(thing) !== here && isPresent(machine, thing, index)) listThing(machine, seat, thing, view);
  for (const part of world.parts) part.reviewRoom?.(machine, seat, view);
  return dark ? view : withMedia(view, room.media, view.name);
}
