// These are an exported page's only schemas, and the full zod would be a quarter of it.
import * as z from 'zod/mini';
import { MODES } from '../format/variant.ts';

export const SAVED_GAME_FORMAT = 1;

/** What a line led to: the turn count, its player's room, whether they had finished, and the values that it set. */
const checkSchema = z.object({
  turn: z.int(),
  room: z.string(),
  finished: z.boolean(),
  set: z.optional(z.record(z.string(), z.union([z.string(), z.int(), z.null()]))),
});
export type LineCheck = z.infer<typeof checkSchema>;

/** A game is its players, its seed and the lines typed; loading replays them. */
export const savedGameSchema = z.object({
  format: z.literal(SAVED_GAME_FORMAT),
  /** The world's title, where the game may be offered to another world. */
  title: z.optional(z.string()),
  players: z.array(z.string()),
  seed: z.int(),
  mode: z.optional(z.enum(MODES)),
  commands: z.array(z.string()),
  /** By position: the words that were shown for a command that is kept by ids. */
  shown: z.optional(z.record(z.string(), z.string())),
  /** That of `shown`, where it is a translation's. */
  language: z.optional(z.string()),
  /** One for each command. They show where a replay in an edited world goes astray. */
  checks: z.optional(z.array(checkSchema)),
});
export type SavedGame = z.infer<typeof savedGameSchema>;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}

/** The saved game in some JSON, parsed or not, or why this release can't read one there. */
export function savedGameIn(given: unknown): SavedGame | 'newer' | 'damaged' {
  const data = typeof given === 'string' ? parsed(given) : given;
  const format = (data as { format?: unknown } | null | undefined)?.format;
  if (typeof format === 'number' && format > SAVED_GAME_FORMAT) return 'newer';
  return savedGameSchema.safeParse(data).data ?? 'damaged';
}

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
