import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_MAZE, MAZE_LIMITS, type MazeOptions, mostLoops } from '../../shared/combat/maze/options.ts';
import { planInWords } from '../../shared/combat/maze/plan.ts';
import { nextSteps } from '../cli/commands/new.ts';
import { wholeNumber } from '../cli/options.ts';
import { colours, type JsonOption, print, printJson } from '../cli/output.ts';
import { createMaze } from './create-maze.ts';

type Size = Pick<MazeOptions, 'width' | 'height'>;
type Options = JsonOption & { size?: Size; loops?: number; seed: number; encounterChance: number };

const { side, seed: seeds, encounterChance: chances } = MAZE_LIMITS;

function readSize(text: string): Size {
  const [, width = 0, height = 0] = (/^(\d+)[x×](\d+)$/i.exec(text.trim()) ?? []).map(Number);
  if (Math.min(width, height) >= side.min && Math.max(width, height) <= side.max) return { width, height };
  throw new InvalidArgumentError(`It must be a width and a height from ${side.min} to ${side.max}, such as 6x5.`);
}

async function makeMaze(
  folder: string,
  { size = DEFAULT_MAZE, loops, seed, encounterChance, json }: Options,
): Promise<void> {
  const { width, height } = size;
  const options = {
    width,
    height,
    loops: loops ?? Math.min(DEFAULT_MAZE.loops, mostLoops(size)),
    seed,
    encounterChance,
  };
  const plan = await createMaze(options, resolve(folder));
  if (!json) return print(`Made a maze in ${colours.bold(folder)}: ${planInWords(plan)} ${nextSteps(folder)}`);
  printJson({
    folder: resolve(folder),
    ...options,
    rooms: plan.cells.length,
    encounters: plan.cells.filter((cell) => cell.hasEncounter).length,
    stepsToWayOut: plan.wayOut.depth,
  });
}

export function addMaze(program: Command): void {
  const { width, height, loops, seed, encounterChance } = DEFAULT_MAZE;
  program
    .command('maze')
    .description('start a world from a generated maze, with monsters and gear')
    .argument('<DIR>', 'a new or an empty folder')
    .option('--size <WxH>', `rooms across and down (default: ${width}x${height})`, readSize)
    .option(
      '--loops <N>',
      `passages beyond those that join all rooms (default: ${loops}, or as many as fit)`,
      wholeNumber(0, mostLoops({ width: side.max, height: side.max })),
    )
    .option('--seed <N>', 'the same seed gives the same maze', wholeNumber(seeds.min, seeds.max), seed)
    .option(
      '--encounter-chance <N>',
      'the chance that a room gets an encounter, in percent',
      wholeNumber(chances.min, chances.max),
      encounterChance,
    )
    .action(makeMaze);
}
