import { gapOf } from '../cards/conditions.ts';
import { cardsGate, discardGates } from '../cards/debugger/gates.ts';
import { cardsHitches } from '../cards/debugger/hitches.ts';
import { cardsCandidates } from '../cards/debugger/remedies.ts';
import { cardsRows } from '../cards/debugger/rows.ts';
import { cardsTrap } from '../cards/debugger/traps.ts';
import { combatGate } from '../combat/debugger/gates.ts';
import { combatCandidates, combatGap } from '../combat/debugger/remedies.ts';
import { combatRows } from '../combat/debugger/rows.ts';
import { combatHitches, combatWhereabouts } from '../combat/debugger/whereabouts.ts';
import type { Machine } from '../engine/machine.ts';
import type { Rule } from '../format/fields.ts';
import type { Address, EntryKey } from '../format/kinds.ts';
import type { PartName } from '../format/parts.ts';
import type { Trap } from './breakpoints.ts';
import type { Explainer, Verdict } from './explain.ts';
import type { Gate } from './gates.ts';
import type { Hitch } from './hitches.ts';
import type { Recording } from './recording.ts';
import type { Candidate, Obstacle } from './remedies.ts';
import type { Stage } from './stage.ts';
import type { StateRow } from './state-table.ts';

/** What the debugger knows of an optional part, beyond its conditions' `explain`, its effects and its steps. */
export interface PartLens {
  part: PartName;
  /** What its own commands and rules could do for one of its conditions. */
  candidates(stage: Stage, machine: Machine, obstacle: Obstacle): Iterable<Candidate>;
  /** How far one of its conditions is from holding, where the rule's `distance` can't say. */
  gap(rule: Rule, machine: Machine, seat: number): number | undefined;
  /** " (Throne Room)" for one of its entries, else nothing. */
  whereabouts(stage: Stage, machine: Machine, address: Address): string;
  hitches(stage: Stage, machine: Machine, address: Address, seat: number): Hitch[];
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

export function lensesOf({ world }: Machine): PartLens[] {
  const lenses: PartLens[] = [
    {
      part: 'combat',
      candidates: combatCandidates,
      gap: combatGap,
      whereabouts: combatWhereabouts,
      hitches: combatHitches,
      gate: combatGate,
      rows: combatRows,
    },
    {
      part: 'cards',
      candidates: cardsCandidates,
      gap: gapOf,
      whereabouts: () => '',
      hitches: cardsHitches,
      gate: cardsGate,
      moreGates: discardGates,
      rows: cardsRows,
      trap: cardsTrap,
    },
  ];
  return lenses.filter(({ part }) => world.parts.some(({ name }) => name === part));
}
