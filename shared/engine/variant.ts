import type { Variant } from '../format/variant.ts';
import { modesOf } from '../format/world/workspaces.ts';
import type { World } from '../format/world/world.ts';
import { partsOf } from '../format/world/world.ts';
import { languageOf } from '../messages/language.ts';
import { partPlay, type VariantFault } from './compiler/part-play.ts';

/** Whether the world has a part that lets a game choose its mode, stack and dice. */
export function hasVariants(world: World): boolean {
  return partPlay.of(partsOf(world)).some((part) => part.withVariant);
}

/** Why a world can't be played so. */
export function variantFault(world: World, variant: Variant): VariantFault | undefined {
  const { mode } = variant;
  if (mode && !modesOf(world).includes(mode))
    return { key: 'mode', message: languageOf(world.game).word('roster.noSuchMode', { mode, modes: modesOf(world) }) };
  return partPlay.all.map((part) => part.variantFault?.(world, variant)).find(Boolean);
}

/** The world as it is for a game of this variant, which must have no fault. */
export function withVariant(world: World, variant: Variant): World {
  return partPlay.of(partsOf(world)).reduce((varied, part) => part.withVariant?.(varied, variant) ?? varied, world);
}
