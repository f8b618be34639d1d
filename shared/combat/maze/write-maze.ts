import { listFile } from '../../exchange/import/draft/write-world.ts';
import { WORLD_FORMAT } from '../../format/formats.ts';
import { Dice } from './dice.ts';
import { type Cell, COMPASS, type MazePlan } from './plan.ts';
import { type RoomWords, roomWords } from './room-words.ts';
import { ENCOUNTERS, FINDS, STOCK_FILES } from './stock.ts';

const ENTRANCE = { name: 'Entrance', description: 'The door has shut behind you, and it has no handle on this side.' };
const WAY_OUT = { name: 'Way Out', description: 'Steps climb toward a square of sky.' };

/** The most that the deepest monsters' stats are raised by, in percent. */
const MOST_GROWTH = 30;

function gameFile({ options, wayOut }: MazePlan): string {
  const { width, height, loops, seed, encounterChance } = options;
  return `# Made by: worldwright maze DIR --size ${width}x${height} --loops ${loops} --seed ${seed} --encounter-chance ${encounterChance}
format: ${WORLD_FORMAT}
title: Maze ${seed}
welcomeMessage: There is one way out. Peek through an exit before you take it, and equip what you find.
startRoom: entrance

combat:
  sheets:
    - name: Adventurer
      health: 36
      speed: 6
      attack: 5
      defense: 1
      equipment: [dagger, potion, potion]
  # Monsters' stats grow by this percentage with each step from the start.
  scaling: { statsPerDepth: ${Math.floor(MOST_GROWTH / wayOut.depth)} }

death:
  ending: fallen
`;
}

function roomsFile({ options, cells, start, wayOut }: MazePlan): string {
  const dice = new Dice(options.seed, 'words');
  const drawn = roomWords(cells.length, dice);
  const wordsOf = (cell: Cell): RoomWords =>
    cell === start ? ENTRANCE : cell === wayOut ? WAY_OUT : drawn[cell.y * options.width + cell.x]!;
  const idOf = (cell: Cell): string => wordsOf(cell).name.toLowerCase().replaceAll(' ', '_');
  const finds = new Map(
    cells
      .filter((cell) => cell.exits.size === 1 && cell !== start && cell !== wayOut)
      .sort((a, b) => a.depth - b.depth)
      .map((cell, i) => [cell, [FINDS[i % FINDS.length]!]]),
  );
  return listFile(
    cells.map((cell) => {
      // Deeper is harder, with some play so that neighbours differ.
      const rank = Math.floor((cell.depth / wayOut.depth) * ENCOUNTERS.length + (dice.below(100) - 70) / 100);
      const encounter = ENCOUNTERS[Math.max(0, Math.min(ENCOUNTERS.length - 1, rank))]!;
      const headings = COMPASS.filter((heading) => cell.exits.has(heading));
      return {
        id: idOf(cell),
        ...wordsOf(cell),
        wayOut: cell === wayOut || undefined,
        items: finds.get(cell),
        encounters: cell.hasEncounter ? [encounter] : undefined,
        exits: new Map(headings.map((heading) => [heading, idOf(cell.exits.get(heading)!)])),
      };
    }),
  );
}

/** A whole world: the text of each file, by its path. */
export function writeMaze(plan: MazePlan): Record<string, string> {
  return { 'game.yaml': gameFile(plan), 'rooms.yaml': roomsFile(plan), ...STOCK_FILES };
}
