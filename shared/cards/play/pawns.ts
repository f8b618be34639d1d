import type { RoomEvent } from '../../engine/machine/events.ts';
import { type Machine, seatsOf } from '../../engine/machine/machine.ts';
import { roomView, show } from '../../engine/text/narration.ts';
import { arrive } from '../../engine/turn/arrival.ts';
import { wayThrough } from '../../engine/turn/perform.ts';
import { LIMITS } from '../../format/limits.ts';
import { message } from '../../messages/message.ts';
import { log } from './log.ts';

/** A bit for each seat that shares this player's pawn, theirs included. */
function teamOf(machine: Machine, seat: number): number {
  const { workspaces } = machine.layout;
  return machine.seatsWhere((_, other) => workspaces[other] === workspaces[seat], machine.everySeat);
}

function tellOfMove(machine: Machine, seat: number, from: number, team: number): void {
  const { players, world } = machine;
  const { rooms } = world.source;
  const to = machine.roomOf(seat);
  const isAlone = team === 1 << seat;
  if (isAlone && !rooms[to]!.tile) {
    for (const [room, deed] of [[from, 'go.seenLeaving'] as const, [to, 'go.seenArriving'] as const]) {
      const audience = machine.seatsIn(room) & ~team;
      if (audience) show(machine, 'witness', audience, message(deed, { player: players[seat]! }));
    }
    return;
  }
  const place = rooms[to]!.tile
    ? message('cards.log.tile', { number: rooms.slice(0, to + 1).filter(({ tile }) => tile).length })
    : machine.textFor(world.rooms[to]!.name, seat) || rooms[to]!.id;
  log(machine, seat, 'pawn', (who) =>
    isAlone
      ? message('cards.log.pawnMoves', { ...who, place })
      : message('cards.log.teamMoves', { players: seatsOf(team).map((each) => players[each]!), place }),
  );
}

function contentOf(view: RoomEvent): string {
  return JSON.stringify({ ...view, audience: 0 });
}

/** Those who see the same share one event, so that a shared screen shows it once. */
function showRoom(machine: Machine, seat: number, team: number, since: number): void {
  const events = machine.events!;
  for (const each of seatsOf(team & (machine.playing | (1 << seat)))) {
    const view = roomView(machine, each, true);
    const same = events.slice(since).find((event) => event.type === 'room' && contentOf(event) === contentOf(view));
    if (same && !(same.audience & view.audience)) same.audience |= view.audience;
    else events.push(view);
  }
}

/** The table hears of a pawn's move once, and those whose pawn it is see where it stands. */
export function tellArrival(machine: Machine, seat: number, from: number): void {
  const team = teamOf(machine, seat);
  const hasMoved = from !== machine.roomOf(seat);
  if (hasMoved) tellOfMove(machine, seat, from, team);
  const isOpening = machine.turns === 0 && !hasMoved;
  showRoom(machine, seat, team, isOpening ? 0 : machine.events!.length);
}

/** Each exit that is passed has its text and effects. Only the last tile is arrived at. */
export function advancePawn(machine: Machine, seat: number, steps: number, key: string | undefined): void {
  const arrivals = machine.arrivalCount;
  let [room, taken] = [machine.roomOf(seat), 0];
  for (; taken < Math.min(steps, LIMITS.arrivalsPerTurn); taken++) {
    const { exits } = machine.world.rooms[room]!;
    let way: ReturnType<typeof wayThrough>;
    for (const exit of key === undefined ? exits.values() : [exits.get(key)])
      way ??= exit && wayThrough(machine, seat, exit, true);
    if (!way) break;
    way.pass(machine, seat);
    if (machine.arrivalCount !== arrivals) return;
    room = way.to;
  }
  if (taken > 0) arrive(machine, seat, room);
  else if (steps > 0) log(machine, seat, 'note', (who) => message('cards.log.noWayOn', who));
}
