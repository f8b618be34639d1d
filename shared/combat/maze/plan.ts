import { Dice } from './dice.ts';
import { type MazeOptions, mazeFault } from './options.ts';

const HEADINGS = [
  { heading: 'north', back: 'south', dx: 0, dy: -1 },
  { heading: 'east', back: 'west', dx: 1, dy: 0 },
  { heading: 'south', back: 'north', dx: 0, dy: 1 },
  { heading: 'west', back: 'east', dx: -1, dy: 0 },
] as const;
export type Heading = (typeof HEADINGS)[number]['heading'];
export const COMPASS: readonly Heading[] = HEADINGS.map(({ heading }) => heading);

/** How often digging goes on from the newest room, in percent. The rest of the time it branches off. */
const WINDING = 80;

export interface Cell {
  x: number;
  y: number;
  exits: Map<Heading, Cell>;
  /** Steps from the start, by the shortest way. */
  depth: number;
  hasEncounter: boolean;
}

export interface MazePlan {
  options: MazeOptions;
  /** Row by row, from the northwest. */
  cells: Cell[];
  start: Cell;
  /** No room is further from the start. */
  wayOut: Cell;
}

interface Wall {
  from: Cell;
  to: Cell;
  heading: Heading;
  back: Heading;
}

function knockThrough({ from, to, heading, back }: Wall): void {
  from.exits.set(heading, to);
  to.exits.set(back, from);
}

/** Joins all the rooms with no loop: a growing tree. */
function dig(start: Cell, wallsOf: (cell: Cell) => Wall[], dice: Dice): void {
  const open = [start];
  while (open.length > 0) {
    const at = dice.below(100) < WINDING ? open.length - 1 : dice.below(open.length);
    const walls = wallsOf(open[at]!).filter(({ to }) => to.exits.size === 0);
    if (walls.length === 0) open.splice(at, 1);
    else {
      const wall = dice.pick(walls);
      knockThrough(wall);
      open.push(wall.to);
    }
  }
}

/** Gives each room its depth, and returns the deepest. */
function sound(start: Cell): Cell {
  const reached = new Set([start]);
  for (const cell of reached)
    for (const next of cell.exits.values()) {
      if (!reached.has(next)) next.depth = cell.depth + 1;
      reached.add(next);
    }
  return [...reached].at(-1)!;
}

/** More loops only add passages, and a higher chance only adds encounters. */
export function planMaze(options: MazeOptions): MazePlan {
  const fault = mazeFault(options);
  if (fault) throw new RangeError(fault.message);
  const { width, height, loops, seed, encounterChance } = options;
  const cells = Array.from(
    { length: width * height },
    (_, i): Cell => ({ x: i % width, y: Math.floor(i / width), exits: new Map(), depth: 0, hasEncounter: false }),
  );
  const wallsOf = (from: Cell): Wall[] =>
    HEADINGS.flatMap(({ heading, back, dx, dy }) => {
      const to = cells[(from.y + dy) * width + from.x + dx];
      return to?.x === from.x + dx && !from.exits.has(heading) ? { from, to, heading, back } : [];
    });

  const start = cells[0]!;
  const wallDice = new Dice(seed, 'walls');
  dig(start, wallsOf, wallDice);
  const standing = cells.flatMap(wallsOf).filter(({ heading }) => heading === 'east' || heading === 'south');
  for (const wall of wallDice.shuffled(standing).slice(0, loops)) knockThrough(wall);
  const wayOut = sound(start);

  const encounterDice = new Dice(seed, 'encounters');
  for (const cell of cells)
    cell.hasEncounter = encounterDice.below(100) < encounterChance && cell !== start && cell !== wayOut;
  return { options, cells, start, wayOut };
}

/** "30 rooms, 9 with an encounter. The way out is 14 steps from the start." */
export function planInWords({ cells, wayOut }: MazePlan): string {
  const encounters = cells.filter((cell) => cell.hasEncounter).length;
  const rooms = `${cells.length.toLocaleString('en')} rooms, ${encounters.toLocaleString('en')} with an encounter`;
  return `${rooms}. The way out is ${wayOut.depth} steps from the start.`;
}
