import { ExtensionPoint } from '../../format/extension-point.ts';
import type { Variant } from '../../format/variant.ts';
import type { World } from '../../format/world/world.ts';
import type { PartVerb } from '../../rules/verbs/verb.ts';
import type { Machine } from '../machine/machine.ts';
import type { OpenViews, Part } from '../machine/part.ts';
import type { RuleCompiler } from './rule-compiler.ts';

export interface VariantFault {
  key: keyof Variant;
  message: string;
}

/** What the engine needs of an optional part before it has a compiled world. */
export interface PartPlay {
  verbs: readonly PartVerb[];
  compile(compiler: RuleCompiler): Part;
  /** It is also asked in a world without the part, to refuse what only the part could honour. */
  variantFault?(world: World, variant: Variant): VariantFault | undefined;
  withVariant?(world: World, variant: Variant): World;
  /** What a screen may show to anyone, under the part's name. */
  openView?(machine: Machine): OpenViews;
}

export const partPlay = new ExtensionPoint<PartPlay>('installForPlay');

export function openViews(machine: Machine): OpenViews {
  return Object.assign({}, ...machine.world.parts.map(({ name }) => partPlay.byPart[name].openView?.(machine)));
}
