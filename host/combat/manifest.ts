import type { HostPart } from '../host-part.ts';
import { addMaze } from './maze-command.ts';
import { colouredCombat, healthBars } from './terminal.ts';

export { createMaze } from './create-maze.ts';

export const combat: HostPart = { addCommands: addMaze, colour: colouredCombat, afterLine: healthBars };
