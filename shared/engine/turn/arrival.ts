import { LIMITS } from '../../format/limits.ts';
import { type Message, message } from '../../messages/message.ts';
import { wordMessage } from '../../messages/word.ts';
import type { Machine } from '../machine/machine.ts';
import { showRoom, witness } from '../text/narration.ts';

/** A turn that would never finish. It is taken back. */
export class EndlessTurn extends Error {
  constructor(readonly why: Message) {
    super(wordMessage(why));
  }
}

function endlessArrivals({ arrivals, world }: Machine): EndlessTurn {
  const rooms = [...new Set(arrivals.slice(LIMITS.arrivalsPerTurn / 2))].map((room) => `"${world.rooms[room]!.id}"`);
  return new EndlessTurn(
    message('endless.arrivals', { limit: LIMITS.arrivalsPerTurn, rooms: rooms.slice(0, 12), more: rooms.length > 12 }),
  );
}

export function arrive(machine: Machine, seat: number, index: number): void {
  if (machine.arrivalCount === LIMITS.arrivalsPerTurn) throw endlessArrivals(machine);
  machine.arrivals[machine.arrivalCount++] = index;
  const room = machine.world.rooms[index]!;
  machine.observer?.step('arrival', { kind: 'room', id: room.id, path: [] }, seat);
  const from = machine.roomOf(seat);
  const tell = machine.events && machine.world.turnKeeper?.tellArrival;
  if (from !== index) {
    if (!tell) witness(machine, seat, 'go.seenLeaving');
    machine.set(machine.layout.room.slot + seat, index);
    if (!tell) witness(machine, seat, 'go.seenArriving');
  }
  if (room.visited) machine.set(room.visited.slot + seat, 1);
  if (room.visits) machine.set(room.visits.slot + seat, machine.get(room.visits, seat) + 1);
  if (room.entered) machine.set(room.entered.slot + seat, 1);
  if (tell) tell(machine, seat, from);
  else showRoom(machine, seat);
  room.onEnter(machine, seat);
  for (const part of machine.world.parts) if (machine.roomOf(seat) === index) part.arrived?.(machine, seat, from);
}
