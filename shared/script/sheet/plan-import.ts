import type { FileChange } from '../../edits/edit.ts';
import { Refusal } from '../../edits/refusal.ts';
import { entryKey } from '../../format/kinds.ts';
import { type Problem, quoted } from '../../format/problems.ts';
import { COUNTER_PLACEHOLDER } from '../../format/words.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { Script } from '../script.ts';
import { type Comparison, compareSheet, type SheetChange } from './compare-sheet.ts';
import { reworded } from './reword.ts';
import { readSheet, type SheetFault } from './sheet-file.ts';

export type Side = 'here' | 'sheet';

export interface ImportChoices {
  /** Whose text stands in a conflict: in all of them, or by row. */
  sides?: Side | Readonly<Record<number, Side>>;
  /** Faulty rows are left out, and don't stop the rest. */
  skipsFaulty?: boolean;
}

export interface ImportPlan extends Comparison {
  /** Null while a fault stands, or a conflict is still to be chosen. */
  outcome: { files: FileChange[]; changed: SheetChange[]; notices: string[] } | null;
}

/** The errors that the changes would bring, each with the row that it comes from. */
function errorsBrought(before: LoadedWorld, after: LoadedWorld, changes: readonly SheetChange[]): SheetFault[] {
  const nameOf = ({ entry, code, message }: Problem): string => `${entry} ${code} ${message}`;
  const known = new Set(before.problems.map(nameOf));
  return after.problems
    .filter((problem) => problem.severity === 'error' && !known.has(nameOf(problem)))
    .map(({ entry, start, message }) => {
      const inEntry = changes.filter(({ at }) => entryKey(at.kind, at.id) === entry);
      const isAround = ({ at }: SheetChange): boolean => {
        const place = after.index.find(at.kind, at.id)?.placeOf(at.path)?.value;
        return !!place && place.start <= start && start <= place.end;
      };
      const cause = inEntry.find(isAround) ?? inEntry[0];
      return { row: cause?.row, key: cause?.key, message };
    });
}

const PLACEHOLDER = new RegExp(`\\{player\\}|${COUNTER_PLACEHOLDER.source}`, 'gu');

/** Format 1 shows a mangled placeholder as it is written, so the loader has nothing against it. */
function mangledPlaceholders(changes: readonly SheetChange[]): SheetFault[] {
  const bracesIn = (text: string): number => text.replace(PLACEHOLDER, '').replace(/[^{}]/g, '').length;
  return changes.flatMap(({ row, key, here, sheet }) => {
    const [had, has] = [here, sheet].map((text): string[] => text.match(PLACEHOLDER) ?? []);
    if (has!.length >= had!.length || bracesIn(sheet) <= bracesIn(here)) return [];
    const lost = had!.find((mark) => !has!.includes(mark)) ?? had![0]!;
    return { row, key, message: `The mark ${quoted(lost)} is broken. Write it as it was.` };
  });
}

const byRow = (a: { row?: number }, b: { row?: number }): number => (a.row ?? 0) - (b.row ?? 0);

/** What a sheet's text would do to a world's files. It is all of it or nothing, unless the choices say otherwise. */
export function planImport(loaded: LoadedWorld, text: string, { sides, skipsFaulty }: ImportChoices = {}): ImportPlan {
  const sheet = readSheet(text);
  const found = compareSheet(new Script(loaded.index.entries), sheet);
  const sideOf = (row: number): Side | undefined => (typeof sides === 'object' ? sides[row] : sides);
  // What is still to be chosen is tried too, so that every fault is told at once.
  let wanted = [...found.changes, ...found.conflicts.filter(({ row }) => sideOf(row) !== 'here')];
  const isUnreadable = sheet.rows.length === 0 && sheet.faults.length > 0;
  let outcome: ImportPlan['outcome'] = null;
  try {
    let world = reworded(loaded, wanted);
    found.faults.push(
      ...errorsBrought(loaded, world.loaded, wanted),
      ...(loaded.declared.format === 1 ? mangledPlaceholders(wanted) : []),
    );
    const faulty = new Set(found.faults.map(({ row }) => row));
    const goesOn = faulty.size === 0 || (skipsFaulty && !faulty.has(undefined) && !isUnreadable);
    if (goesOn && found.conflicts.every(({ row }) => sideOf(row) || faulty.has(row))) {
      if (wanted.some(({ row }) => faulty.has(row))) {
        wanted = wanted.filter(({ row }) => !faulty.has(row));
        world = reworded(loaded, wanted);
      }
      outcome = { files: world.changes, changed: wanted.sort(byRow), notices: world.notices };
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    found.faults.push({ message: error.message });
  }
  found.faults.sort(byRow);
  return { ...found, outcome };
}
