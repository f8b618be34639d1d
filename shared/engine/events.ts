import { z } from 'zod';
import { outcome } from '../format/fields.ts';
import { FINALE_BLOCKS } from '../format/schemas/game.ts';

/** A bit for each seat that sees the event. */
const audience = z.number();
const named = z.object({ id: z.string(), name: z.string() });

/** One end screen of a finale: those who finished with the same outcome and ending. */
const sectionSchema = z.object({
  block: z.enum(FINALE_BLOCKS),
  outcome,
  ending: z.string().nullable(),
  subjects: z.array(z.number()),
  title: z.string(),
  text: z.string(),
  /** One for each subject, as are the scores. */
  ranks: z.array(z.string()),
  scores: z.array(z.number()).nullable(),
});

export const gameEventSchema = z.discriminatedUnion('type', [
  /** `story` is the author's text, `reply` the game's own, and `witness` what others in the room see a player do. */
  z.object({ type: z.enum(['story', 'reply', 'witness', 'error']), audience, text: z.string() }),
  z.object({
    type: z.literal('room'),
    audience,
    id: z.string(),
    name: z.string(),
    dark: z.boolean(),
    description: z.string(),
    items: z.array(named),
    npcs: z.array(named),
    players: z.array(z.string()),
    exits: z.array(z.string()),
  }),
  z.object({
    type: z.literal('quest'),
    audience,
    id: z.string(),
    title: z.string(),
    change: z.enum(['started', 'advanced', 'completed', 'failed']),
    description: z.string(),
    objective: z.string(),
  }),
  z.object({
    type: z.literal('finale'),
    audience,
    turns: z.number(),
    questsCompleted: z.number(),
    questCount: z.number(),
    sections: z.array(sectionSchema),
    /** The game's own rank, if it is over. */
    rank: z.string().nullable(),
  }),
]);

export type GameEvent = z.infer<typeof gameEventSchema>;
export type RoomEvent = Extract<GameEvent, { type: 'room' }>;
export type QuestEvent = Extract<GameEvent, { type: 'quest' }>;
export type FinaleEvent = Extract<GameEvent, { type: 'finale' }>;
export type FinaleSection = z.infer<typeof sectionSchema>;
