import { LIMITS } from '../format/limits.ts';
import type { Machine } from './machine.ts';
import { listInWords, roomView, witness } from './narration.ts';

/** A turn that would never finish. It is taken back. */
export class EndlessTurn extends Error {}

function endlessArrivals({ arrivals, world }: Machine): EndlessTurn {
  const rooms = [...new Set(arrivals.slice(LIMITS.arrivalsPerTurn / 2))].map((room) => `"${world.rooms[room]!.id}"`);
  const where = rooms.length > 12 ? `${rooms.slice(0, 12).join(', ')} and more` : listInWords(rooms);
  return new EndlessTurn(
    `More than ${LIMITS.arrivalsPerTurn} arrivals in one turn, in ${where}: a "moveTo" goes round in a loop.`,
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
    if (!tell) witness(machine, seat, 'leaves.');
    machine.set(machine.layout.room.slot + seat, index);
    if (!tell) witness(machine, seat, 'arrives.');
  }
  if (room.visited) machine.set(room.visited.slot + seat, 1);
  if (room.entered) machine.set(room.entered.slot + seat, 1);
  if (tell) tell(machine, seat, from);
  else machine.events?.push(roomView(machine, seat));
  room.onEnter(machine, seat);
  for (const part of machine.world.parts) if (machine.roomOf(seat) === index) part.arrived?.(machine, seat, from);
}
