import type { Machine } from '../../engine/machine/machine.ts';
import { ExtensionPoint } from '../../format/extension-point.ts';
import type { Rule } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';
import type { PartName } from '../../format/parts.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Candidate } from './candidates.ts';
import type { Obstacle } from './obstacles.ts';
import type { Unmet } from './remedies.ts';

/** What an optional part adds to "Can be made true by". */
export interface PartLeads {
  part: PartName;
  /** What brings about the rule at an address, where that lies in one of its entries or keys. */
  source(playable: PlayableWorld, address: Address): string | undefined;
  /** What its own commands and rules could do for a condition. */
  candidates(playable: PlayableWorld, machine: Machine, unmet: Unmet): Iterable<Candidate>;
  /** How far one of its conditions is from holding, where the rule's `distance` can't say. */
  gap(rule: Rule, machine: Machine, seat: number): number | undefined;
  /** " (Throne Room)" for one of its entries, else nothing. */
  whereabouts(playable: PlayableWorld, machine: Machine, address: Address): string;
  obstacles(playable: PlayableWorld, machine: Machine, address: Address, seat: number): Obstacle[];
}

export const partLeads = new ExtensionPoint<PartLeads>('installForTools');

export function partLeadsOf({ world }: Machine): PartLeads[] {
  return world.parts.map(({ name }) => partLeads.byPart[name]);
}
