import type { PartLens } from '../../playtest/part-lens.ts';
import { gapOf } from '../conditions.ts';
import { cardSource } from './addresses.ts';
import { cardsGate, discardGates } from './gates.ts';
import { cardsObstacles } from './obstacles.ts';
import { cardsCandidates } from './remedies.ts';
import { cardsRows } from './rows.ts';
import { cardsTrap } from './traps.ts';

export const lens: PartLens = {
  part: 'cards',
  source: cardSource,
  candidates: cardsCandidates,
  gap: gapOf,
  whereabouts: () => '',
  obstacles: cardsObstacles,
  gate: cardsGate,
  moreGates: discardGates,
  rows: cardsRows,
  trap: cardsTrap,
};
