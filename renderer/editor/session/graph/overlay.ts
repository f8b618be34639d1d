import type { EntryKey } from '../../../../shared/format/kinds.ts';

/** What a playtest has to say about one node. Keep a mark's identity while it is unchanged: its node redraws otherwise. */
export interface NodeMark {
  pawns?: readonly { seat: number; name: string }[];
  /** A room that has been visited. */
  trail?: boolean;
  /** For a quest: the stages done, and `inactive`, `active`, `completed` or `failed`. Else: the conditions that hold. */
  progress?: { done: number; total: number; state: string };
  fired?: boolean;
  unexercised?: boolean;
  breakpoint?: boolean;
  note?: { text: string; tone: 'good' | 'bad' | 'neutral' };
}

/** What the solver says of one node, in the world as it is now. */
export interface NodeVerdict {
  verdict: 'reachable' | 'unreachable' | 'unknown';
  word: string;
  detail: string;
}

/** A figure for each room, shown as a depth of colour and in words. */
export interface MapTint {
  title: string;
  /** `level` is a position in `steps`. */
  rooms: ReadonlyMap<EntryKey, { level: number; text: string; description: string }>;
  /** The legend's label for each of the `TINT_DEPTHS`. */
  steps: readonly string[];
  warning?: string;
  hide(): void;
}

/** How much of the tint each level has. Level 0 stands for none at all, and is hollow instead. */
export const TINT_DEPTHS = [0, 0.22, 0.45, 0.72, 1];

/** Other panes set this, and the graph draws it. */
export interface GraphOverlay {
  tint: MapTint | null;
  nodes: ReadonlyMap<EntryKey, NodeMark>;
  verdicts: ReadonlyMap<EntryKey, NodeVerdict>;
  /** Exits are named by `exitName`. */
  exitsTaken: ReadonlySet<string>;
  exitsUnexercised: ReadonlySet<string>;
}

/** "Unknown" is left out beside an ending that the playtest has reached: it would read as doubt of that. */
export function verdictToShow(verdict: NodeVerdict | undefined, isReached: boolean): NodeVerdict | undefined {
  return isReached && verdict?.verdict === 'unknown' ? undefined : verdict;
}

export const NO_OVERLAY: GraphOverlay = {
  tint: null,
  nodes: new Map(),
  verdicts: new Map(),
  exitsTaken: new Set(),
  exitsUnexercised: new Set(),
};
