import type { VariantFault } from '../../engine/compiler/part-play.ts';
import { quoted } from '../../format/problems.ts';
import type { Variant } from '../../format/variant.ts';
import { modesOf } from '../../format/world/workspaces.ts';
import type { World } from '../../format/world/world.ts';
import { partsOf } from '../../format/world/world.ts';
import { overdrawn } from '../schemas/deck.ts';
import { MOST_FIXED_DICE } from '../schemas/settings.ts';

export function stackOrDiceFault(world: World, { stack = [], dice = [] }: Variant): VariantFault | undefined {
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

export function withCardVariant(world: World, { mode, stack, dice }: Variant): World {
  if (!(mode || stack || dice)) return world;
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
