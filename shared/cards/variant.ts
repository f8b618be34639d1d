import { z } from 'zod';
import { partsOf } from '../format/parts.ts';
import { quoted } from '../format/problems.ts';
import { MODES, modesOf } from '../format/workspaces.ts';
import type { World } from '../format/world.ts';
import { word } from '../messages/word.ts';
import { overdrawn } from './schemas/deck.ts';
import { fixedDice, MOST_FIXED_DICE } from './schemas/settings.ts';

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

/** Why a world can't be played so, with the key at fault. */
export function variantFault(
  world: World,
  { mode, stack = [], dice = [] }: Variant,
): { key: keyof Variant; message: string } | undefined {
  if (mode && !modesOf(world).includes(mode))
    return { key: 'mode', message: word('roster.noSuchMode', { mode, modes: modesOf(world) }) };
  if (dice.length && !partsOf(world).includes('cards'))
    return { key: 'dice', message: 'This world has no dice to fix.' };
  if (dice.length > MOST_FIXED_DICE) return { key: 'dice', message: `At most ${MOST_FIXED_DICE} dice can be fixed.` };
  for (const { deck: id, top } of stack) {
    const deck = world.decks.find((each) => each.id === id);
    const message = deck ? overdrawn({ ...deck, top })[0]?.message : `There is no deck ${quoted(id)} to stack.`;
    if (message) return { key: 'stack', message };
  }
  return undefined;
}

/** The world as it is for a game of this variant, which must have no fault. */
export function withVariant(world: World, { mode, stack, dice }: Variant): World {
  if (!partsOf(world).includes('cards') || !(mode || stack || dice)) return world;
  const cards = {
    ...world.game.cards,
    ...(mode && { modes: [...new Set([mode, ...modesOf(world)])] }),
    ...(dice && { dice }),
  };
  const decks = world.decks.map((deck) => ({
    ...deck,
    top: stack?.findLast((each) => each.deck === deck.id)?.top ?? deck.top,
  }));
  return { ...world, game: { ...world.game, cards }, decks };
}
