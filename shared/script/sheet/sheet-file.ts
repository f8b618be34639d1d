/// <reference path="./papaparse.d.ts" />
// The sheet as a CSV file: written for a spreadsheet to open, and read as one saves it.

import Papa from 'papaparse';
import { oneLine } from '../../common/wording.ts';
import { LIMITS } from '../../format/limits.ts';
import { decodeFile } from '../../format/source-file.ts';
import { contextOf } from '../context.ts';
import type { Script } from '../script.ts';
import { asInCell, guarded, unguarded } from './cells.ts';
import { STAMP, stampOf } from './stamp.ts';

export const COLUMNS = { key: 'Key', context: 'Context', stamp: 'Stamp', text: 'Text', edited: 'Edited text' } as const;

export interface SheetRow {
  /** As a spreadsheet counts, from 1. */
  row: number;
  key: string;
  /** Absent where its column or its cell is. */
  stamp?: string;
  text?: string;
  edited: string;
}

export interface SheetFault {
  /** Absent for a fault of the whole sheet. */
  row?: number;
  key?: string;
  message: string;
}

export interface ReadSheet {
  rows: SheetRow[];
  faults: SheetFault[];
}

/** With a byte order mark, without which Excel doesn't take it for UTF-8. */
export function writeSheet(script: Script): string {
  const rows = script.sections.flatMap((section) =>
    section.texts.map((text) => {
      const words = asInCell(text.text);
      const cell = guarded(words);
      return [text.key, asInCell(oneLine(contextOf(script, section, text))), stampOf(text.key, words), cell, cell];
    }),
  );
  // In quotes, a semicolon parts no cells where a spreadsheet expects semicolons too.
  return `\uFEFF${Papa.unparse([Object.values(COLUMNS), ...rows], { quotes: true })}\r\n`;
}

export function decodeSheet(name: string, bytes: Uint8Array): { text: string } | { refusal: string } {
  if (/\.(xlsx?|ods|numbers)$/i.test(name)) return { refusal: 'Save it as CSV in UTF-8, and bring in that file.' };
  if (/\.html?$/i.test(name)) return { refusal: 'The page is for reading. Only the sheet, a .csv file, comes back.' };
  const { text, refusal } = decodeFile(name, bytes);
  if (refusal?.code === 'file-too-large')
    return {
      refusal: `A sheet may have ${LIMITS.fileBytes / 2 ** 20} MiB. Bring in its rows in several files, each with the headings.`,
    };
  return refusal ? { refusal: refusal.message } : { text };
}

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_ROWS_ABOVE_HEADER = 50;

const looseName = (cell: string): string => cell.toLowerCase().replace(/[^a-z\d]/g, '');
const columnOf = (cells: string[], name: string): number => cells.map(looseName).indexOf(looseName(name));

function findHeader(text: string): { delimiter: string; index: number; cells: string[] } | undefined {
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse(text.slice(0, 100_000), { delimiter, newline: '\n', preview: MOST_ROWS_ABOVE_HEADER });
    const index = data.findIndex((cells) => cells.length > 1 && columnOf(cells, COLUMNS.key) >= 0);
    if (index >= 0) return { delimiter, index, cells: data[index]! };
  }
  return undefined;
}

function headerFault(cells: string[]): string | undefined {
  if (columnOf(cells, COLUMNS.edited) < 0)
    return `No column is headed "${COLUMNS.edited}". Give the column with the corrections that heading again.`;
  const twice = [COLUMNS.key, COLUMNS.text, COLUMNS.edited].find(
    (name) => cells.filter((cell) => looseName(cell) === looseName(name)).length > 1,
  );
  return twice && `Two columns are headed "${twice}". Rename the one that shouldn't be read.`;
}

export function readSheet(saved: string): ReadSheet {
  const text = saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const header = findHeader(text);
  if (!header) {
    const message = `This is not a sheet of a world's text: no row has the headings "${COLUMNS.key}" and "${COLUMNS.edited}".`;
    return { rows: [], faults: [{ message }] };
  }
  const wrongHeader = headerFault(header.cells);
  if (wrongHeader) return { rows: [], faults: [{ row: header.index + 1, message: wrongHeader }] };

  const { data, errors } = Papa.parse(text, { delimiter: header.delimiter, newline: '\n' });
  const misquoted = errors.find(({ row = 0 }) => row > header.index);
  if (misquoted) {
    const message = 'A cell\'s quotes don\'t match, or the file is cut short. Inside a cell, a " is written "".';
    return { rows: [], faults: [{ row: misquoted.row! + 1, message }] };
  }

  const columns = [COLUMNS.key, COLUMNS.stamp, COLUMNS.text, COLUMNS.edited].map((name) =>
    columnOf(header.cells, name),
  );
  const sheet: ReadSheet = { rows: [], faults: [] };
  for (let index = header.index + 1; index < data.length; index++) {
    const [row, cells] = [index + 1, data[index]!];
    const [key = '', stamp = '', original = '', edited = ''] = columns.map((column) => asInCell(cells[column] ?? ''));
    const isHeaderAgain = looseName(key) === looseName(COLUMNS.key);
    // An empty row, a remark or a total.
    if (isHeaderAgain || (!original && !edited && !key.includes('/'))) continue;
    if (cells.slice(header.cells.length).some((cell) => cell.trim())) {
      const message = `This row has more cells than there are headings. A text that holds a "${header.delimiter}" must be in quotes.`;
      sheet.faults.push({ row, key, message });
      continue;
    }
    const words = unguarded(original);
    sheet.rows.push({
      row,
      key,
      stamp: STAMP.test(stamp.toLowerCase()) ? stamp.toLowerCase() : undefined,
      text: words || undefined,
      edited: unguarded(edited, words),
    });
  }

  return sheet;
}
