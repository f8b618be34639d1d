import type { Edit } from '../../edits/edit.ts';
import type { EntryKey } from '../../format/kinds.ts';

/** One thing that a drawn wire could mean. */
export interface Meaning {
  /** Where it is written, which is the heading of its group in the menu. */
  place: string;
  words: string;
  edits: Edit[];
  /** The node that it adds. */
  creates?: EntryKey;
  /** What the author should be told once it is written. */
  notice?: string;
}
