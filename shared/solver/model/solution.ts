import type { Input } from '../../engine/game.ts';
import type { Outcome } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';

/** Lines to pipe into `play` with this seed. They have been replayed on the real engine. */
export interface Walkthrough {
  walkthrough: string[];
  seed: number;
}

export interface Reason {
  reason: string;
  /** Where the author would look first. */
  address?: Address;
}

export type Reachability =
  ({ verdict: 'reachable'; shortest: boolean } & Walkthrough) | ({ verdict: 'unreachable' | 'unknown' } & Reason);

export type EndingVerdict = {
  /** An ending's id or, for terminal effects that name none, `kind:id:outcome` of their entry. */
  id: string;
  title: string;
  outcome: Outcome;
  entry: Omit<Address, 'path'>;
} & Reachability;

export type DeadEndKind = 'unwinnable' | 'stuck';

export interface DeadEnd extends Walkthrough, Reason {
  /** The line after which it is proved: the last of the walkthrough, in words. Null when the game starts that way. */
  move: string | null;
  /** The walkthrough has to drop something, or put it away, to get there. */
  byDropping: boolean;
}

export type DeadEndVerdict =
  | ({
      verdict: 'found';
      /** It is proved that no such state can be reached without dropping something. */
      onlyByDropping: boolean;
      /** A few more, each made by another move. */
      others: DeadEnd[];
    } & DeadEnd)
  | { verdict: 'none' }
  | { verdict: 'unknown'; reason: string };

/** A move that turns a winnable game into one that isn't, and doesn't end it. Its `address` is the rule's that does it. */
export interface Trap extends Walkthrough, Reason {
  /** The last line of the walkthrough, as a player would type it. */
  move: string;
  /** The id of the room that it is made in, or for a choice of its scene. */
  place: string;
  /** The walkthrough has to drop something, or put it away. */
  byDropping: boolean;
  /** The move is harmless in itself: something has been left where it can't be fetched. */
  leavesBehind: boolean;
  /** Letting a turn go by is enough. */
  byTimer: boolean;
  /** The author has listed it under `meantTraps`. */
  meant: boolean;
}

export interface NeverReached extends Reason {
  kind: 'room' | 'quest' | 'trigger' | 'choice';
  /** A choice's is `scene/choice`. */
  id: string;
}

/** What `solve --json` prints. `unreachable` and `none` are proofs; what isn't proved is `unknown`. */
export interface Solution {
  endings: EndingVerdict[];
  /** Whether some player can win. */
  winnable: 'yes' | 'no' | 'unknown';
  /** One for each rule and thing. */
  traps: Trap[];
  /** It is proved that there are no other traps. */
  trapsComplete: boolean;
  /** The game runs, nobody has won, and nobody can any more. */
  unwinnable: DeadEndVerdict;
  /** The game runs, and can never be over. */
  stuck: DeadEndVerdict;
  /** Rooms never entered, quests never completed, triggers that never fire and choices never offered, as far as that is proved. */
  neverReached: NeverReached[];
  states: number;
  /** In a world with an optional part, how many games bots played. `states` are then the turns that they tried. */
  games?: number;
  /** What left a verdict `unknown`, if anything did. */
  stoppedBy: 'time' | 'memory' | null;
}

export interface SearchLimits {
  /** By default 30. */
  seconds?: number;
  /** For the stored states. By default 500, which keeps the whole process under 800. */
  megabytes?: number;
}

export interface SolveOptions extends SearchLimits {
  /** By default the world's fewest. */
  players?: readonly string[];
  /** A game to go on from. Walkthroughs then begin where it stands. */
  after?: { seed: number; inputs: readonly (Input | string)[] };
  /** Ways that have worked before, perhaps in an older version of the world. They are tried first. */
  earlier?: readonly Walkthrough[];
  /** It stops once these endings have their verdicts, and seeks no traps or dead ends. */
  only?: readonly string[];
  /** No reductions: the yardstick for them. */
  exhaustive?: boolean;
  /** Called a few times a second with what is known so far, and the share of the time that is used. */
  onProgress?(sofar: Solution, share: number): void;
}

/** How to get from a game under way to where a condition holds. */
export type Way =
  | { verdict: 'reachable'; inputs: Input[]; shortest: boolean }
  | { verdict: 'unreachable' | 'unknown' | 'faulty'; reason: string };
