import { COMBAT_MESSAGES } from '../../../shared/combat/messages.ts';
import { combatLines } from '../../../shared/combat/output/lines.ts';
import type { CombatEvent } from '../../../shared/combat/play/log.ts';
import { addMessages } from '../../../shared/messages/language.ts';
import type { PartScreen } from '../player-part.ts';
import { Board } from './board.tsx';
import { tonesOf } from './cues.ts';
import { LogLine } from './log-line.tsx';
import { Moves, Peek } from './move-chips.tsx';
import { Panels } from './panels.tsx';

addMessages(COMBAT_MESSAGES);

export const screen: PartScreen<CombatEvent> = {
  Event: LogLine,
  Board,
  Moves,
  Exit: Peek,
  Panels,
  tones: tonesOf,
  lines: ({ combat, exits, mayMove }) => (mayMove ? combatLines(combat!, exits) : ['stats']),
  waitsFor: ({ combat }) => combat!.fight?.waitingFor ?? [],
};
