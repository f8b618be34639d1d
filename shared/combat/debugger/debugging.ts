import type { Address } from '../../format/kinds.ts';
import type { PartDebugger } from '../../playtest/debugger/part-debugger.ts';
import type { PartLeads } from '../../playtest/leads/part-leads.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { combatGate } from './gates.ts';
import { combatCandidates, combatGap } from './remedies.ts';
import { combatRows } from './rows.ts';
import { combatObstacles, combatWhereabouts } from './whereabouts.ts';

function combatSource(playable: PlayableWorld, { kind, id, path }: Address): string | undefined {
  if (kind === 'game') return path[1] === 'wandering' ? 'wandering monsters' : undefined;
  const name = playable.nameOf(kind, id);
  if (kind === 'room' && path[0] === 'encounters') return `encounter ${Number(path[1]) + 1} of ${name}`;
  if (kind === 'encounter') return `victory over ${name}`;
  if (kind !== 'monster') return undefined;
  if (path[0] === 'tactics') return `tactic ${Number(path[1]) + 1} of ${name}`;
  if (path[0] === 'drops' || path[0] === 'loot') return `dropped by ${name}`;
  return path[0] === 'onDefeat' ? `defeat ${name}` : name;
}

export const leads: PartLeads = {
  part: 'combat',
  source: combatSource,
  candidates: combatCandidates,
  gap: combatGap,
  whereabouts: combatWhereabouts,
  obstacles: combatObstacles,
};

export const debugging: PartDebugger = {
  gate: combatGate,
  rows: combatRows,
};
