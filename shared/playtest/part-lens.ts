import type { Machine } from '../engine/machine.ts';
import { ExtensionPoint } from '../format/extension-point.ts';
import type { Rule } from '../format/fields.ts';
import type { Address, EntryKey } from '../format/kinds.ts';
import type { PartName } from '../format/parts.ts';
import type { Trap } from './breakpoints.ts';
import type { Explainer, Verdict } from './explain.ts';
import type { Gate } from './gates.ts';
import type { Candidate } from './leads/candidates.ts';
import type { Obstacle } from './leads/obstacles.ts';
import type { Unmet } from './leads/remedies.ts';
import type { Recording } from './recording.ts';
import type { Stage } from './stage.ts';
import type { StateRow } from './state-table.ts';

/** What the debugger knows of an optional part, beyond its conditions' `explain`, its effects and its steps. */
export interface PartLens {
  part: PartName;
  /** What brings about the rule at an address, where that lies in one of its entries or keys. */
  source(stage: Stage, address: Address): string | undefined;
  /** What its own commands and rules could do for a condition. */
  candidates(stage: Stage, machine: Machine, unmet: Unmet): Iterable<Candidate>;
  /** How far one of its conditions is from holding, where the rule's `distance` can't say. */
  gap(rule: Rule, machine: Machine, seat: number): number | undefined;
  /** " (Throne Room)" for one of its entries, else nothing. */
  whereabouts(stage: Stage, machine: Machine, address: Address): string;
  obstacles(stage: Stage, machine: Machine, address: Address, seat: number): Obstacle[];
  /** For a mapping of its own that has a `when`, which `explain` explains. */
  gate(
    explainer: Explainer,
    owner: Address,
    seat: number,
    explain: () => Verdict[],
  ): Pick<Gate, 'title' | 'notes' | 'verdicts'> | undefined;
  /** Gates of an entry that are written elsewhere. */
  moreGates?(explainer: Explainer, entry: Address, seat: number): Gate[];
  rows(explainer: Explainer, seat: number): StateRow[];
  /** The breakpoint on one of its entries, where the usual one won't do. */
  trap?(stage: Stage, recording: Recording, key: EntryKey): Trap | undefined;
}

export const partLenses = new ExtensionPoint<PartLens>('installForTools');

export function lensesOf({ world }: Machine): PartLens[] {
  return world.parts.map(({ name }) => partLenses.byPart[name]);
}
