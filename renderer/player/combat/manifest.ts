import type { CombatEvent } from '../../../shared/combat/play/log.ts';
import type { PlayerPart } from '../player-part.ts';

export const combat: PlayerPart<CombatEvent> = { loadScreen: () => import('./screen.ts') };
