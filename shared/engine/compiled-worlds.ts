import type { Mode } from '../format/variant.ts';
import type { World } from '../format/world/world.ts';
import { compileWorld } from './compiler/compile.ts';
import type { CompiledWorld } from './machine/compiled.ts';
import { withVariant } from './variant.ts';

const compiled = new WeakMap<World, Map<string, CompiledWorld>>();

/** Games of one world, size and mode share its compiled rules. */
export function compiledFor(world: World, seats: number, mode?: Mode): CompiledWorld {
  const known = compiled.get(world) ?? new Map<string, CompiledWorld>();
  const key = `${seats} ${mode}`;
  if (!known.has(key)) known.set(key, compileWorld(mode ? withVariant(world, { mode }) : world, seats));
  compiled.set(world, known);
  return known.get(key)!;
}
