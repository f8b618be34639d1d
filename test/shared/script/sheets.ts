import Papa from 'papaparse';
import { applySplices } from '../../../shared/edits/splices.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { Script } from '../../../shared/script/script.ts';
import { planImport } from '../../../shared/script/sheet/plan-import.ts';
import { writeSheet } from '../../../shared/script/sheet/sheet-file.ts';
import { sources } from '../../support/worlds.ts';

export const [KEY, CONTEXT, STAMP, TEXT, EDITED] = [0, 1, 2, 3, 4];

export const scriptOf = (texts) => new Script(loadWorld(sources(texts)).index.entries);

/** A world's sheet as rows of cells, the headings first. */
export function cellsOf(texts) {
  return Papa.parse(writeSheet(scriptOf(texts)).slice(1).trimEnd(), { delimiter: ',', newline: '\r\n' }).data;
}

export const csvOf = (rows, options = {}) => Papa.unparse(rows, options);

/** The rows, with other words in a column of some, by key. */
export function withEdits(rows, edits, column = EDITED) {
  for (const key of Object.keys(edits)) if (!rows.some((row) => row[KEY] === key)) throw new Error(`No row ${key}.`);
  return rows.map((row) => (Object.hasOwn(edits, row[KEY]) ? row.with(column, edits[row[KEY]]) : row));
}

/** The plan, and as `texts` the files after it. */
export function broughtIn(texts, sheet, choices?) {
  const plan = planImport(loadWorld(sources(texts)), typeof sheet === 'string' ? sheet : csvOf(sheet), choices);
  const changed = (plan.outcome?.files ?? []).map(({ path, splices }) => [path, applySplices(texts[path], splices)]);
  return { ...plan, texts: { ...texts, ...Object.fromEntries(changed) } };
}
