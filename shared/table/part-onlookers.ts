import type { CompiledWorld } from '../engine/machine/compiled.ts';
import type { GameEvent } from '../engine/machine/events.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { ExtensionPoint } from '../format/extension-point.ts';
import type { PlayView } from './play.ts';

/** What an optional part shows to someone who is not playing: an observer, a game master, a player who has finished. */
export interface PartOnlookers {
  /**
   * For a part that keeps secrets: which of a line's events they see. `own` is a finished player's bit.
   * Without such a part, they follow everyone's story.
   */
  seen?(world: CompiledWorld, events: GameEvent[], own: number): GameEvent[];
  /** What it adds to the view of someone with no seat. */
  withoutSeat?(machine: Machine): Partial<PlayView>;
  /** What it adds to the view of someone who follows everyone's story. */
  followingAll?(machine: Machine): Partial<PlayView>;
}

export const partOnlookers = new ExtensionPoint<PartOnlookers>('installForTools');
