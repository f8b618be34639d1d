import { ExtensionPoint } from '../../format/extension-point.ts';
import type { Problem } from '../../format/problems.ts';
import type { EntryIndex } from '../entries/entry-index.ts';
import type { ProblemList } from '../entries/problem-list.ts';

/** What an optional part finds in a world as a whole, which no one value shows by itself. */
export interface PartChecks {
  /** Runs after all other checks, in every world. */
  check?(index: EntryIndex, problems: ProblemList, isOn: boolean): void;
  /** In a world that has the part: the same problems, with better words where it has them. */
  advise?(problems: Problem[], index: EntryIndex, textOf: (file: string) => string): Problem[];
}

export const partChecks = new ExtensionPoint<PartChecks>('installForLoading');
