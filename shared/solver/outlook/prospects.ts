import type { Input } from '../../engine/game.ts';
import type { Address } from '../../format/kinds.ts';
import type { Line } from '../by-play/trial-game.ts';
import { linesOf } from '../by-play/trial-game.ts';
import type { Goal } from '../model/goals.ts';
import type { Reason, Solution } from '../model/solution.ts';

export interface Open {
  verdict: 'open';
  /** It has been replayed from this very moment, with the game's own seed. */
  way: Line[];
  /** Its idle moves have been cut out. */
  isTrim?: boolean;
  /** Its first move as a player would type it, once a hint has been asked for. */
  hint?: string;
}

export interface Proof extends Reason {
  verdict: 'closed';
  /** The rule that answered the last move, if one did. */
  answer?: Address;
}

/** How an ending stands from one moment of a game on. */
export type Prospect = Open | { verdict: 'reached' } | Proof | { verdict: 'unknown'; isThorough: boolean };

/** By the ending's id. */
export type Prospects = Map<string, Prospect>;

/** Turn 0, or a line that has changed the game. */
export interface Stage {
  line: number;
  /** As a saved game keeps them, so that other words for the same move make the same stage. */
  played: Input[];
  /** It is no move of the game, but a change by hand, an undo, a load or a restart. What was closed may be open after it. */
  isLeap: boolean;
  isOver: boolean;
  /** The endings that some player has had by then. */
  reached: string[];
}

export interface Survey {
  goals: Goal[];
  stages: Stage[];
}

/** What may be asked about one moment. */
export type Inquiry =
  /** For each ending, ways that may still lead there. The first that does is taken. */
  | { to: 'replay'; ways: Map<string, Open[]> }
  | { to: 'search'; goals: string[]; isThorough: boolean }
  | { to: 'hint'; goal: string; open: Open };

/** What a solution has settled, for the moment that it was sought from. */
export function provedBy({ endings }: Pick<Solution, 'endings'>, players: readonly string[]): Prospects {
  const proved: Prospects = new Map();
  for (const ending of endings) {
    if (ending.verdict === 'unreachable')
      proved.set(ending.id, { verdict: 'closed', reason: ending.reason, address: ending.address });
    if (ending.verdict !== 'reachable') continue;
    const way = linesOf(players, ending.walkthrough);
    proved.set(ending.id, way.length > 0 ? { verdict: 'open', way } : { verdict: 'reached' });
  }
  return proved;
}
