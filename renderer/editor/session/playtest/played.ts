import type { GameEvent } from '../../../../shared/engine/machine/events.ts';
import { ENGLISH, type Language } from '../../../../shared/messages/language.ts';
import type { Divergence } from '../../../../shared/playtest/debugger/divergence.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import type { LineView } from '../../../../shared/playtest/live-playtest.ts';
import { type Branch, NEW_TIMELINE } from './timeline.ts';

/** What the engine last answered. It stays on screen while the engine or the world is out of order. */
export interface Played {
  /** The branch that `lines` and `moment` are of. Line 0 is turn 0, and line n is input n - 1. */
  branch: Branch;
  lines: readonly LineView[];
  moment: Moment | null;
  /** The events of the line in view, if it was just played. Never those of a replay. */
  fresh: readonly GameEvent[];
  divergence: Divergence | null;
  language: Language;
  /** Why the game can't start. */
  fault: string | null;
  /** Null until the engine has first answered. */
  seatLimits: { min: number; max: number } | null;
}

export const NOTHING_PLAYED: Played = {
  branch: NEW_TIMELINE.current,
  lines: [],
  moment: null,
  fresh: [],
  divergence: null,
  language: ENGLISH,
  fault: null,
  seatLimits: null,
};
