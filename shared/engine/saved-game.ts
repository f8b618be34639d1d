import { z } from 'zod';

/** A game is its players, its seed and the lines typed; loading replays them. */
export const savedGameSchema = z.object({
  format: z.literal(1),
  players: z.array(z.string()),
  seed: z.int(),
  commands: z.array(z.string()),
});
export type SavedGame = z.infer<typeof savedGameSchema>;

/** Where `save` puts a game and `load` finds it. Either may throw; the player is then shown the error's message. */
export interface SaveSlot {
  write(game: SavedGame): void;
  read(): SavedGame | undefined;
}

export function memorySaveSlot(): SaveSlot {
  let saved: SavedGame | undefined;
  return {
    write(game) {
      saved = game;
    },
    read: () => saved,
  };
}
