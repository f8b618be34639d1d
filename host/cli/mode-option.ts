import { Option } from 'commander';
import { variantFault, withVariant } from '../../shared/engine/variant.ts';
import { MODES, type Mode } from '../../shared/format/variant.ts';
import type { LoadedWorld } from '../../shared/load/load-world.ts';
import { Refusal } from '../failures.ts';

export interface ModeOption {
  mode?: Mode;
}

export function modeOption(): Option {
  return new Option('--mode <MODE>', "who shares a pawn, in a world with cards (default: the world's first)").choices(
    MODES,
  );
}

/** The world as it is played in this mode. A mode that it doesn't offer is wrong usage. */
export function inMode(loaded: LoadedWorld, mode: Mode | undefined): LoadedWorld {
  const fault = variantFault(loaded.world, { mode });
  if (fault) throw new Refusal(fault.message);
  return mode ? { ...loaded, world: withVariant(loaded.world, { mode }) } : loaded;
}
