import type { Mode } from '../../../shared/format/workspaces.ts';

export const MODE_WORDS: Record<Mode, { name: string; meaning: string }> = {
  competitive: { name: 'Competitive', meaning: 'Each player has a pawn.' },
  pairs: { name: 'Pairs', meaning: 'Players 1 and 2 share a pawn, as do 3 and 4, and so on.' },
  ensemble: { name: 'Ensemble', meaning: 'All share one pawn.' },
};
