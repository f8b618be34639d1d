import { COMPASS } from '../../format/words.ts';
import { NEVER } from '../../program/build.ts';
import type { Statement } from '../../program/nodes.ts';
import type { Room } from '../../program/program.ts';
import { type Machine, seatsOf } from '../machine/machine.ts';
import { nameWithArticle } from '../machine/names.ts';
import { reply } from '../text/narration.ts';

/** Someone who follows the player has a new goal in every room, and a large world can't keep a table for each. */
const MOST_GOALS_KEPT = 256;

/** The ways between a world's rooms, whatever their conditions and doors. */
class Routes {
  /** In the order of the file. */
  readonly neighbours: number[][];
  private readonly waysInto: number[][];
  private readonly distances = new Map<number, Int32Array>();

  constructor(rooms: Room[]) {
    this.neighbours = rooms.map(({ exits }) => [
      ...new Set([...exits.values()].flatMap(({ ways }) => ways.flatMap(({ to }) => (to < 0 ? [] : to)))),
    ]);
    this.waysInto = rooms.map(() => []);
    for (const [from, neighbours] of this.neighbours.entries())
      for (const to of neighbours) this.waysInto[to]!.push(from);
  }

  /** The next room on a shortest way, or `from` itself where there is none. */
  toward(from: number, goal: number): number {
    const distance = this.distancesTo(goal);
    return distance[from]! > 0 ? this.neighbours[from]!.find((room) => distance[room] === distance[from]! - 1)! : from;
  }

  private distancesTo(goal: number): Int32Array {
    let distance = this.distances.get(goal);
    if (distance) return distance;
    distance = new Int32Array(this.neighbours.length).fill(-1);
    distance[goal] = 0;
    const queue = [goal];
    for (const room of queue) {
      for (const before of this.waysInto[room]!) {
        if (distance[before]! >= 0) continue;
        distance[before] = distance[room]! + 1;
        queue.push(before);
      }
    }
    if (this.distances.size === MOST_GOALS_KEPT) this.distances.clear();
    this.distances.set(goal, distance);
    return distance;
  }
}

const known = new WeakMap<Room[], Routes>();

/** Tells those in a room that somebody has gone to the next, or come from it. */
function tellOfWalk(
  machine: Machine,
  thing: number,
  id: 'walk.leaves' | 'walk.arrives',
  room: number,
  other: number,
): void {
  const { rooms, things } = machine.world.program;
  const [way = 'none'] =
    [...rooms[room]!.exits].find(
      ([key, { ways }]) => COMPASS.has(key) && ways.some(({ to, hidden }) => to === other && hidden === NEVER),
    ) ?? [];
  for (const seat of seatsOf(machine.seatsIn(room)))
    reply(machine, seat, id, { thing: nameWithArticle(machine, seat, thing), way, plural: things[thing]!.plural });
}

/** Where someone may be after one step toward a room, or among some rooms. */
export function roomsAfterWalk(rooms: Room[], from: number, goal: number | number[]): number[] {
  if (!known.has(rooms)) known.set(rooms, new Routes(rooms));
  const routes = known.get(rooms)!;
  if (!Array.isArray(goal) || !goal.includes(from)) return [routes.toward(from, Array.isArray(goal) ? goal[0]! : goal)];
  const choices = routes.neighbours[from]!.filter((room) => room !== from && goal.includes(room));
  return choices.length ? choices : [from];
}

export function walk(machine: Machine, seat: number, { thing, goal }: Extract<Statement, { op: 'walk' }>): void {
  const { layout, world } = machine;
  const from = layout.describePlace(machine.placeOf(thing))?.index;
  if (from === undefined) return;
  const choices = roomsAfterWalk(world.program.rooms, from, goal === 'player' ? machine.roomOf(seat) : goal);
  const to = choices[Array.isArray(goal) && goal.includes(from) ? machine.draw(0, choices.length - 1) : 0]!;
  if (to === from) return;
  machine.place(thing, layout.inRoom(to));
  if (!machine.events) return;
  tellOfWalk(machine, thing, 'walk.leaves', from, to);
  tellOfWalk(machine, thing, 'walk.arrives', to, from);
}
