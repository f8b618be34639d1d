import type { PartDebugger } from '../../playtest/debugger/part-debugger.ts';
import type { PartLeads } from '../../playtest/leads/part-leads.ts';
import { gapOf } from '../rules/conditions.ts';
import { cardSource } from './addresses.ts';
import { cardsGate, discardGates } from './gates.ts';
import { cardsObstacles } from './obstacles.ts';
import { cardsCandidates } from './remedies.ts';
import { cardsRows } from './rows.ts';
import { cardsTrap } from './traps.ts';

export const leads: PartLeads = {
  part: 'cards',
  source: cardSource,
  candidates: cardsCandidates,
  gap: gapOf,
  whereabouts: () => '',
  obstacles: cardsObstacles,
};

export const debugging: PartDebugger = {
  gate: cardsGate,
  moreGates: discardGates,
  rows: cardsRows,
  trap: cardsTrap,
};
