import type { GameEvent, RoomEvent } from '../engine/machine/events.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { wordsOf } from '../format/words.ts';
import { directionOf } from '../graph/compass.ts';
import { exitKey } from '../rules/verbs/main-verbs.ts';

export interface MapRoom {
  name: string;
  /** How many flights above the first room, or below it. */
  floor: number;
  /** Its cell. Floors lie far apart in `y`. No two rooms share one, and a room keeps the one that it first got. */
  x: number;
  y: number;
  /** `to` is a position among the map's rooms, once the player has gone that way. `name` is a label's translation. */
  exits: { label: string; name?: string; to: number | null }[];
}

export interface MapView {
  rooms: MapRoom[];
  here: number;
}

const ROWS_OF_A_FLOOR = 100_000;

/** Nearest first; sideways before up and down. */
function* cellsAround(x: number, y: number): Generator<[number, number], never> {
  for (let reach = 1; ; reach++) {
    for (let step = 0; step <= reach; step++) {
      const [dx, dy] = [reach - step, step];
      yield* [
        [x + dx, y + dy],
        [x - dx, y + dy],
        [x + dx, y - dy],
        [x - dx, y - dy],
      ] as [number, number][];
    }
  }
}

/** The rooms that one player has seen, and the ways between them that they have gone. */
export class KnownMap {
  private readonly rooms: MapRoom[] = [];
  private readonly positions = new Map<string, number>();
  private readonly cells = new Set<string>();
  private here = '';

  constructor(
    private readonly machine: Machine,
    private readonly seat: number,
  ) {}

  /** To be called after every line. `command` is that line, if it was this player's. */
  note(events: readonly GameEvent[], command = ''): void {
    for (const event of events)
      if (event.type === 'room' && event.audience & (1 << this.seat)) this.see(event, command);
    // Undo moves a player with no arrival.
    this.here = this.machine.world.rooms[this.machine.roomOf(this.seat)]!.id;
  }

  view(): MapView {
    return { rooms: [...this.rooms], here: this.positions.get(this.here) ?? 0 };
  }

  /** The label of an exit between two rooms: the typed one, if that is one. */
  private exitBetween(from: string, to: string, command: string): string | undefined {
    const { layout, world } = this.machine;
    const exits = world.rooms[layout.indexOf('room', from)]?.exits;
    const target = layout.indexOf('room', to);
    const candidates = [exits?.get(exitKey(wordsOf(command))), ...(exits?.values() ?? [])];
    return candidates.find((exit) => exit?.ways.some((way) => way.to === target))?.label;
  }

  private see({ id, name, exits: exitNames }: RoomEvent, command: string): void {
    const { layout, world } = this.machine;
    const labels = [...(world.rooms[layout.indexOf('room', id)]?.exitNames ?? [])];
    const exits = exitNames.map((shown) => labels.find(([, each]) => each === shown)?.[0] ?? shown);
    const from = this.positions.get(this.here);
    const way = from === undefined || id === this.here ? undefined : this.exitBetween(this.here, id, command);
    const position = this.positions.get(id) ?? this.rooms.length;
    const known = this.rooms[position] ?? { ...this.claimCell(this.rooms[from ?? -1], way), exits: [] };
    // An exit may have been hidden before, or be so now.
    const gone = known.exits.filter(({ label, to }) => to !== null && !exits.includes(label));
    const shown = exits.map(
      (label, i) =>
        known.exits.find((exit) => exit.label === label) ?? {
          label,
          ...(label !== exitNames[i] && { name: exitNames[i] }),
          to: null,
        },
    );
    this.rooms[position] = { ...known, name, exits: [...shown, ...gone] };
    this.positions.set(id, position);
    if (from !== undefined && way !== undefined) {
      this.join(from, way, position);
      // Only the opposite direction is taken for the way back: any other would be a secret given away.
      const back = this.exitBetween(id, this.here, directionOf(way)?.opposite ?? '');
      if (back && exits.includes(back) && directionOf(back)?.opposite === (directionOf(way)?.label ?? ''))
        this.join(position, back, from);
    }
    this.here = id;
  }

  private join(from: number, label: string, to: number): void {
    const room = this.rooms[from]!;
    const at = room.exits.findIndex((exit) => exit.label === label);
    this.rooms[from] = {
      ...room,
      exits: at < 0 ? [...room.exits, { label, to }] : room.exits.with(at, { ...room.exits[at]!, to }),
    };
  }

  private claimCell(from: MapRoom | undefined, way = ''): Pick<MapRoom, 'floor' | 'x' | 'y'> {
    const step = directionOf(way) ?? { x: 0, y: 0, flat: true };
    const floor = (from?.floor ?? 0) - (step.flat ? 0 : step.y);
    let [x, y] = [(from?.x ?? 0) + step.x, (from?.y ?? 0) + step.y * (step.flat ? 1 : ROWS_OF_A_FLOOR)];
    const others = cellsAround(x, y);
    while (this.cells.has(`${x},${y}`)) [x, y] = others.next().value;
    this.cells.add(`${x},${y}`);
    return { floor, x, y };
  }
}
