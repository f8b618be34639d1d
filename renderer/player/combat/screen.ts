import { COMBAT_MESSAGES } from '../../../shared/combat/messages.ts';
import type { CombatEvent } from '../../../shared/combat/play/log.ts';
import { addMessages } from '../../../shared/messages/word.ts';
import type { PartScreen } from '../player-part.ts';
import { Board } from './board.tsx';
import { tonesOf } from './cues.ts';
import { LogLine } from './log-line.tsx';
import { Moves, Peek } from './move-chips.tsx';
import { combatLines } from './moves.ts';
import { Panels } from './panels.tsx';

addMessages(COMBAT_MESSAGES);

export const screen: PartScreen<CombatEvent> = {
  Event: LogLine,
  Board,
  Moves,
  Exit: Peek,
  Panels,
  tones: tonesOf,
  lines: combatLines,
  waitsFor: ({ combat }) => combat!.fight?.waitingFor ?? [],
};
