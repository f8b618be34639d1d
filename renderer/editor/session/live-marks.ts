import type { Address, EntryKey } from '../../../shared/format/kinds.ts';

/** How a condition stands in the running playtest. */
export interface LiveMark {
  address: Address;
  holds: boolean;
  /** Shown on hover, as plain text. */
  text: string;
}

export interface LiveMarks {
  /** Set by the playtester; drawn beside each condition's line. */
  marks: readonly LiveMark[];
  /** Set by the YAML pane: the entries that need marks. It keeps its identity while they stay the same. */
  onScreen: readonly EntryKey[];
}

export const NO_MARKS: LiveMarks = { marks: [], onScreen: [] };
