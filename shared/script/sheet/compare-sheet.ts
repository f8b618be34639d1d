// What a sheet that has come back asks for, given what the world says now and what it said when the sheet was written.

import type { Address } from '../../format/kinds.ts';
import { marksIn } from '../../format/marks.ts';
import { nearestWord, quoted } from '../../format/problems.ts';
import type { Script } from '../script.ts';
import { asInCell, inPlaceOf } from './cells.ts';
import { baseOf, hasTrueKey, type Match, matchRows, presentTexts } from './match-rows.ts';
import { COLUMNS, type ReadSheet, type SheetFault, type SheetRow } from './sheet-file.ts';
import { stampOfText } from './stamp.ts';

export interface SheetChange {
  row: number;
  /** The text's key now, which is not the row's if it has moved. */
  key: string;
  at: Address;
  /** The world's text, and what the sheet would make of it. */
  here: string;
  sheet: string;
}

export interface SheetConflict extends SheetChange {
  cause: keyof typeof CONFLICT_CAUSES;
  /** What the row's Text cell holds. */
  was?: string;
}

export const CONFLICT_CAUSES = {
  changed: 'It was changed in the world too, since the sheet was written.',
  alike: 'Its list was changed since the sheet was written, and several texts there read the same.',
  original: `Its "${COLUMNS.text}" cell was changed too, by hand or by the spreadsheet.`,
  garbled: 'Some of its letters are garbled: the sheet was opened or saved in another encoding than UTF-8.',
  unknown: `The row has no "${COLUMNS.text}" or "${COLUMNS.stamp}" to tell which side was changed.`,
} as const;

export interface Comparison {
  changes: SheetChange[];
  conflicts: SheetConflict[];
  faults: SheetFault[];
  /** Rows that ask for nothing, but may have been meant to. */
  notes: SheetFault[];
}

const MOST_SUGGESTIONS = 20;
const SPREADSHEET_ERROR = /^(?:#(?:NAME\?|(?:VALUE|REF|NUM|NULL|DIV\/0|ERROR)!|N\/A)|Err:\d+)$/;

/** The words that a row asks for. Undefined if nobody has touched it. */
function wishOf(row: SheetRow): string | undefined {
  const isUntouched = (words: string | undefined): boolean => !words || stampOfText(words) === baseOf(row);
  return !isUntouched(row.edited) ? row.edited : isUntouched(row.text) ? undefined : row.text;
}

function causeOf(row: SheetRow, { is, present }: Match): SheetConflict['cause'] | undefined {
  if (!row.stamp && !row.text) return is === 'same' ? undefined : 'unknown';
  if (is !== 'same') return is;
  if (!row.text || stampOfText(row.text) === baseOf(row)) return undefined;
  const asciiOf = (text: string): string => text.replace(/\P{ASCII}|[?\s]/gu, '');
  return /\P{ASCII}/u.test(present.words) && asciiOf(row.text) === asciiOf(present.words) ? 'garbled' : 'original';
}

/** Of rows with one key, the one that was edited. */
function oneForEachKey(rows: readonly SheetRow[], faults: SheetFault[]): SheetRow[] {
  const byKey = new Map<string, SheetRow>();
  for (const row of rows) {
    const earlier = byKey.get(row.key);
    if (!row.key) faults.push({ row: row.row, message: 'This row has a text, but no key.' });
    else if (!earlier || wishOf(earlier) === undefined) byKey.set(row.key, row);
    else if (wishOf(row) !== undefined && wishOf(row) !== wishOf(earlier))
      faults.push({ row: row.row, key: row.key, message: `Row ${earlier.row} has the same key, and other words.` });
  }
  return [...byKey.values()];
}

export function compareSheet(script: Script, sheet: ReadSheet): Comparison {
  const found: Comparison = { changes: [], conflicts: [], faults: [...sheet.faults], notes: [] };
  const texts = presentTexts(script);
  if (texts.length > 0 && sheet.rows.length + sheet.faults.length === 0)
    found.faults.push({ message: 'This sheet has no rows below its headings.' });
  const rows = oneForEachKey(sheet.rows, found.faults);
  const matches = matchRows(rows, texts);
  if (rows.length > 1 && matches.size === 0) {
    found.faults.push({ message: "None of this sheet's keys is in this world. Is it another world's?" });
    return found;
  }

  for (const each of rows) {
    const { row, key } = each;
    const [match, wish] = [matches.get(each), wishOf(each)];
    if (!match) {
      if (!hasTrueKey(each)) {
        const known = found.faults.length < MOST_SUGGESTIONS ? texts.map((text) => text.key) : [];
        const meant = known.includes(key) ? undefined : nearestWord(key, known);
        const message = `This world has no such text.${meant ? ` Did you mean ${quoted(meant)}?` : ''}`;
        found.faults.push({ row, key, message });
      } else
        (wish === undefined ? found.notes : found.faults).push({
          row,
          key,
          message: `This text is no longer in the world.${wish === undefined ? '' : ` The sheet has: ${quoted(wish)}`}`,
        });
      continue;
    }
    const { present } = match;
    if (wish === undefined && !each.edited && present.words)
      found.notes.push({ row, key, message: `Its "${COLUMNS.edited}" cell is empty, so the text stays.` });
    if (wish === undefined || wish === present.words) continue;
    if (SPREADSHEET_ERROR.test(wish)) {
      found.faults.push({ row, key, message: `${quoted(wish)} is a spreadsheet's error, in place of the words.` });
      continue;
    }
    const lost = marksIn(present.text)
      .map(({ start, end }) => asInCell(present.text.slice(start, end)))
      .find((mark) => !wish.includes(mark));
    if (lost) found.notes.push({ row, key, message: `Its new words no longer have the mark ${quoted(lost)}.` });
    const change = { row, key: present.key, at: present.at, here: present.text, sheet: inPlaceOf(present.text, wish) };
    const cause = causeOf(each, match);
    if (cause) found.conflicts.push({ ...change, cause, was: each.text });
    else found.changes.push(change);
  }
  return found;
}

/** How many edited rows have words that no text of the world has. */
export function editsWaitingIn(script: Script, { rows }: ReadSheet): number {
  const wishes = rows.flatMap((row) => wishOf(row) ?? []);
  const present = new Set(wishes.length > 0 ? presentTexts(script).map(({ words }) => words) : []);
  return wishes.filter((wish) => !present.has(wish)).length;
}
