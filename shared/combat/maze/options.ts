/** These alone decide a maze. */
export interface MazeOptions {
  /** In rooms, west to east and north to south. */
  width: number;
  height: number;
  /** Passages beyond those that join all the rooms. With none, there is one way to each room. */
  loops: number;
  seed: number;
  /** The chance that a room is given an encounter, in percent. */
  encounterChance: number;
}

type Size = Pick<MazeOptions, 'width' | 'height'>;

export const DEFAULT_MAZE: MazeOptions = { width: 6, height: 5, loops: 3, seed: 1, encounterChance: 35 };

export const MAZE_LIMITS = {
  side: { min: 2, max: 50 },
  seed: { min: 1 - 1e15, max: 1e15 - 1 },
  encounterChance: { min: 0, max: 100 },
};

/** With this many, no inner wall is left. */
export function mostLoops({ width, height }: Size): number {
  return (width - 1) * (height - 1);
}

/** The first option that no maze can have, and why. */
export function mazeFault(options: MazeOptions): { option: keyof MazeOptions; message: string } | undefined {
  const { width, height } = options;
  const rules = [
    ['width', 'The width', MAZE_LIMITS.side],
    ['height', 'The height', MAZE_LIMITS.side],
    ['loops', `In a maze of ${width}x${height}, the number of loops`, { min: 0, max: mostLoops(options) }],
    ['seed', 'The seed', MAZE_LIMITS.seed],
    ['encounterChance', 'The encounter chance', MAZE_LIMITS.encounterChance],
  ] as const;
  for (const [option, words, { min, max }] of rules) {
    const value = options[option];
    if (Number.isInteger(value) && value >= min && value <= max) continue;
    const range = option === 'seed' ? 'of 15 digits at most' : `from ${min} to ${max}`;
    return { option, message: `${words} must be a whole number ${range}.` };
  }
  return undefined;
}
