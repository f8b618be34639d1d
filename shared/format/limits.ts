/** The newest world format that this release reads. */
export const WORLD_FORMAT = 1;

export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  entries: 200_000,
  nesting: 64,
  aliasNodes: 1_000_000,
  packBytes: 512 * 1024 * 1024,
  players: 6,
  arrivalsPerTurn: 200,
} as const;
