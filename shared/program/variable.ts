export const QUEST_STATES = ['inactive', 'active', 'completed', 'failed'] as const;
export const QuestState = { inactive: 0, active: 1, completed: 2, failed: 3 } as const;
/** A stored outcome is a position in this list. */
export const OUTCOMES = [null, 'won', 'lost', 'ended'] as const;
/** The place of what is out of play. */
export const NOWHERE = 0;

export const INT32 = { min: -(2 ** 31), max: 2 ** 31 - 1 };

export type VariableKind =
  | 'flag'
  | 'counter'
  | 'item'
  | 'npc'
  | 'switch'
  | 'property'
  | 'quest'
  | 'stage'
  | 'fired'
  | 'room'
  | 'visited'
  | 'entered'
  | 'visits'
  | 'scene'
  | 'starts'
  | 'chose'
  | 'shown'
  | 'actor'
  | 'random'
  | 'playing'
  | 'nextSeat'
  | 'outcome'
  | 'ending'
  | 'copy'
  | 'part';

/** One value of the game's state: a player's is at `slot + stride * seat`. */
export interface Variable {
  kind: VariableKind;
  /** The id of what it belongs to, if anything. */
  id: string;
  slot: number;
  stride: 0 | 1;
  min: number;
  max: number;
  /** What rules subscribe to, to hear of its changes. */
  fact: number;
  /** No rule lowers it, so what it has passed is past for good. */
  onlyRises: boolean;
}

/** It counts something, so rules ask how high it is, and not which of a few values it has. */
export function isTally({ kind }: Variable): boolean {
  return kind === 'counter' || kind === 'visits' || kind === 'starts';
}

export interface Declaration {
  min: number;
  max: number;
  initial?: number;
  perSeat?: boolean;
  /** The players of a workspace have one value between them. */
  shared?: boolean;
  /** Makes it a block of this many slots. */
  size?: number;
  /** Another variable's fact, to share. */
  fact?: number;
  onlyRises?: boolean;
}
