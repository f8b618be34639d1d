import { create } from 'zustand';
import type { Address, EntryKey } from '../../../shared/format/kinds.ts';

/** How a condition stands in the running playtest. */
export interface LiveMark {
  address: Address;
  holds: boolean;
  /** Shown on hover, as plain text. */
  text: string;
}

interface LiveMarks {
  /** Set by the playtester; drawn beside each condition's line. */
  marks: readonly LiveMark[];
  /** Set by the YAML pane: the entries that need marks. It keeps its identity while they stay the same. */
  onScreen: readonly EntryKey[];
}

export const useLiveMarks = create<LiveMarks>(() => ({ marks: [], onScreen: [] }));

export function setLiveMarks(marks: readonly LiveMark[]): void {
  useLiveMarks.setState({ marks });
}
