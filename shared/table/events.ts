import { z } from 'zod';

const seat = z.int().min(0);

/** What a game's log is made of. These are stored, so a key is never renamed and a type never dropped. */
export const tableEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('joined'), person: z.string(), name: z.string() }),
  z.object({ type: z.literal('left'), person: z.string() }),
  /** `world` is the digest of its files. The rest lets a lobby list the game without loading them. */
  z.object({ type: z.literal('started'), world: z.string(), title: z.string(), min: z.int(), max: z.int() }),
  /** A seat of a started game has passed to another person. */
  z.object({ type: z.literal('handed'), seat, person: z.string() }),
  /** `once` names the request that it came from. */
  z.object({ type: z.literal('line'), seat, command: z.string(), once: z.string() }),
  z.object({ type: z.literal('clock'), minutes: z.int() }),
  z.object({ type: z.literal('change'), seat, change: z.record(z.string(), z.unknown()), once: z.string() }),
  /** Follows from the lines before it. It lets a lobby list a game without replaying it. */
  z.object({ type: z.literal('finished'), outcomes: z.array(z.enum(['won', 'lost', 'ended']).nullable()) }),
  z.object({ type: z.literal('closed') }),
]);

export type TableEvent = z.infer<typeof tableEventSchema>;
export type Edition = Omit<Extract<TableEvent, { type: 'started' }>, 'type'>;
export type PlayEvent = Extract<TableEvent, { type: 'line' | 'clock' | 'change' }>;
