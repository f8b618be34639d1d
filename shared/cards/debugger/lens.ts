import type { PartLens } from '../../playtest/part-lens.ts';
import { gapOf } from '../conditions.ts';
import { cardSource, isDiscarding } from './addresses.ts';
import { cardsGate, discardGates } from './gates.ts';
import { cardsHitches } from './hitches.ts';
import { cardsCandidates } from './remedies.ts';
import { cardsRows } from './rows.ts';
import { cardsTrap } from './traps.ts';

export const lens: PartLens = {
  part: 'cards',
  source: cardSource,
  isGuarded: (address) => address.path[0] === 'choices' || isDiscarding(address),
  candidates: cardsCandidates,
  gap: gapOf,
  whereabouts: () => '',
  hitches: cardsHitches,
  gate: cardsGate,
  moreGates: discardGates,
  rows: cardsRows,
  trap: cardsTrap,
};
