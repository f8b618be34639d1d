import type { Address } from '../../format/kinds.ts';
import type { PartLens } from '../../playtest/part-lens.ts';
import type { Stage } from '../../playtest/stage.ts';
import { combatGate } from './gates.ts';
import { combatCandidates, combatGap } from './remedies.ts';
import { combatRows } from './rows.ts';
import { combatObstacles, combatWhereabouts } from './whereabouts.ts';

function combatSource(stage: Stage, { kind, id, path }: Address): string | undefined {
  if (kind === 'game') return path[1] === 'wandering' ? 'wandering monsters' : undefined;
  const name = stage.nameOf(kind, id);
  if (kind === 'room' && path[0] === 'encounters') return `encounter ${Number(path[1]) + 1} of ${name}`;
  if (kind === 'encounter') return `victory over ${name}`;
  if (kind !== 'monster') return undefined;
  if (path[0] === 'tactics') return `tactic ${Number(path[1]) + 1} of ${name}`;
  if (path[0] === 'drops' || path[0] === 'loot') return `dropped by ${name}`;
  return path[0] === 'onDefeat' ? `defeat ${name}` : name;
}

export const lens: PartLens = {
  part: 'combat',
  source: combatSource,
  candidates: combatCandidates,
  gap: combatGap,
  whereabouts: combatWhereabouts,
  obstacles: combatObstacles,
  gate: combatGate,
  rows: combatRows,
};
