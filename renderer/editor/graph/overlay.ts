import { create } from 'zustand';
import type { EntryKey } from '../../../shared/format/kinds.ts';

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

export interface GraphOverlay {
  nodes: ReadonlyMap<EntryKey, NodeMark>;
  /** Exits are named by `exitName`. */
  exitsTaken: ReadonlySet<string>;
  exitsUnexercised: ReadonlySet<string>;
}

export function exitName(roomId: string, label: string): string {
  return `${roomId}\n${label}`;
}

/** Other panes set this, and the graph draws it. */
export const useGraphOverlay = create<GraphOverlay>(() => ({
  nodes: new Map(),
  exitsTaken: new Set(),
  exitsUnexercised: new Set(),
}));
