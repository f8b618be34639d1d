import { z } from 'zod';

/** A workspace is a pawn with its trackers and areas. It belongs to one player, to a pair, or to all. */
export const MODES = ['competitive', 'pairs', 'ensemble'] as const;
export type Mode = (typeof MODES)[number];

export const dieFace = z.int().min(1).max(1000);
export const fixedDice = z.array(dieFace);

/** What may be chosen for one game, besides its players and its seed. */
export const variantSchema = z.object({
  mode: z.enum(MODES).optional(),
  /** Cards that lie on top of a deck before the deal, the first uppermost. */
  stack: z.array(z.object({ deck: z.string(), top: z.array(z.string()) })).optional(),
  /** What the first dice show. */
  dice: fixedDice.optional(),
});
export type Variant = z.infer<typeof variantSchema>;

/** Only the keys of a variant, and only those that are given. */
export function variantOf({ mode, stack, dice }: Variant): Variant {
  return { ...(mode && { mode }), ...(stack?.length && { stack }), ...(dice?.length && { dice }) };
}
