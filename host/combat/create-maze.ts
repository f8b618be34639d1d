import { type MazeOptions, mazeFault } from '../../shared/combat/maze/options.ts';
import { type MazePlan, planMaze } from '../../shared/combat/maze/plan.ts';
import { Refusal } from '../failures.ts';
import { fillNewFolder } from '../folder/new-folder.ts';

export async function createMaze(options: MazeOptions, folder: string): Promise<MazePlan> {
  const fault = mazeFault(options);
  if (fault) throw new Refusal(fault.message);
  const plan = planMaze(options);
  const { writeMaze } = await import('../../shared/combat/maze/write-maze.ts');
  const files = Object.entries(writeMaze(plan)).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  await fillNewFolder(folder, files);
  return plan;
}
