export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  entries: 200_000,
  nesting: 64,
  aliasNodes: 1_000_000,
  packBytes: 512 * 1024 * 1024,
  players: 6,
  arrivalsPerTurn: 200,
  sceneStartsPerTurn: 200,
  markDepth: 32,
  expressionDepth: 32,
  expressionTokens: 1000,
  commandsPerLine: 20,
} as const;
