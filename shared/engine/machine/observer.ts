import type { Address } from '../../format/kinds.ts';
import type { Command } from '../../program/command.ts';

/**
 * `line` is a typed line or a change by hand; `response` an exit, action, reaction or line of dialogue that was chosen;
 * `refusal` one that was shut or not there; `quest`, `trigger` and `ending` a test of that rule; `finish` an ending that takes effect;
 * `part` a step of an optional part, which puts it into words itself.
 */
export type StepKind =
  'line' | 'response' | 'refusal' | 'arrival' | 'effect' | 'quest' | 'trigger' | 'ending' | 'finish' | 'part';

/** Follows a turn from inside. All that changes after a step, up to the next, is that step's doing. */
export interface Observer {
  /** @param seat The player it runs for, or -1 for a test that holds for nobody. */
  step(kind: StepKind, address: Address | null, seat: number, words?: () => string): void;
  /** A turn's command is about to run. */
  turn(seat: number, command: Command): void;
  /** A branch of a text is put into words. The layout has its place under this key. */
  branch?(key: string): void;
  /** The author's text at this address is put into these words, with their emphasis still marked. */
  text?(address: Address, words: string): void;
}
