import { botFault } from '../../../../shared/bots/bots.ts';
import type { SimulationPlan } from '../../../../shared/bots/plan.ts';
import { rosterFault } from '../../../../shared/engine/roster.ts';
import { variantFault, withVariant } from '../../../../shared/engine/variant.ts';
import type { World } from '../../../../shared/format/world/world.ts';
import { partsOf } from '../../../../shared/format/world/world.ts';
import type { LoadedWorld } from '../../../../shared/load/load-world.ts';

/** Throws, in words for the author, where the world or the plan can't be played. */
export function worldToPlay({ world, playable }: LoadedWorld, plan?: SimulationPlan): World {
  if (!playable) throw new Error('The world has errors to mend first.');
  const variant = { mode: plan?.mode };
  const fault =
    plan &&
    (variantFault(world, variant)?.message ??
      rosterFault(withVariant(world, variant), plan.players) ??
      botFault(plan.bot, partsOf(world)));
  if (fault) throw new Error(fault);
  return world;
}
