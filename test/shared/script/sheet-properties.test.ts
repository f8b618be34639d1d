import { expect, test } from 'vitest';
import { guarded } from '../../../shared/script/sheet/cells.ts';
import { writeSheet } from '../../../shared/script/sheet/sheet-file.ts';
import { sampleTexts } from '../../support/worlds.ts';
import { dice, randomWorld } from '../edits/random-world.ts';
import { broughtIn, cellsOf, csvOf, KEY, scriptOf, withEdits } from './sheets.ts';

const SEEDS = Array.from({ length: Number(process.env.SHEET_RUNS ?? 12) }, (_, seed) => seed);
const WORDINGS = [
  'Mended.',
  '=1+1',
  '- "Well; no", she said',
  "'Tis 塔",
  '007',
  'May 5',
  'a: b # c',
  'One\n\nTwo',
  '@',
];
const NOTHING = { faults: [], conflicts: [], outcome: { files: [], changed: [] } };

const textsByKey = (texts) =>
  Object.fromEntries(scriptOf(texts).sections.flatMap((section) => section.texts.map(({ key, text }) => [key, text])));
const comments = (texts) =>
  Object.values(texts)
    .join()
    .match(/# note \d+\./g)
    ?.sort();

test("random worlds' text goes out and comes back, and no byte changes", () => {
  for (const seed of SEEDS) {
    const d = dice(seed);
    const { texts } = randomWorld(d);
    const resaved = csvOf(cellsOf(texts), { delimiter: d.pick([',', ';', '\t']), newline: d.pick(['\n', '\r\n']) });
    for (const sheet of [writeSheet(scriptOf(texts)), resaved]) {
      const back = broughtIn(texts, sheet);
      expect(back, `seed ${seed}`).toMatchObject({ ...NOTHING, notes: [] });
      expect(back.texts).toEqual(texts);
    }
  }
});

test('with random edits, the world gets exactly those, and a second time nothing', () => {
  let count = 0;
  for (const seed of SEEDS) {
    const d = dice(seed);
    const { texts } = randomWorld(d);
    const [rows, wanted, edits] = [cellsOf(texts), textsByKey(texts), {}];
    // Two of a card's choices may not have one label.
    for (const row of rows.slice(1).filter(([key]) => d.chance(0.6) && !key.endsWith('/label'))) {
      const [words, old] = [d.pick(WORDINGS), wanted[row[KEY]]];
      edits[row[KEY]] = guarded(words);
      wanted[row[KEY]] = old.trim() ? old.replace(old.trim(), () => words) : words;
      count++;
    }
    const sheet = withEdits(rows, edits);
    const back = broughtIn(texts, sheet);
    expect(back, `seed ${seed}`).toMatchObject({ faults: [], conflicts: [] });
    expect(textsByKey(back.texts), `seed ${seed}`).toEqual(wanted);
    expect(comments(back.texts), `seed ${seed}`).toEqual(comments(texts));
    expect(broughtIn(back.texts, sheet), `seed ${seed}`).toMatchObject(NOTHING);
  }
  expect(count).toBeGreaterThan(25);
});

test.each(['waterworks', 'quince-supper', 'ship-it'])(
  'a letter changed in every text of %s changes those letters alone',
  (name) => {
    const texts = sampleTexts(name);
    const [headings, ...rows] = cellsOf(texts);
    const edited = rows.map((row) => row.with(-1, row.at(-1).replace(/^([^{]*?)e/, '$1ë')));
    const back = broughtIn(texts, [headings, ...edited]);
    expect(back.outcome.changed.length).toBeGreaterThan(10);
    for (const [path, text] of Object.entries(back.texts))
      expect(text.replaceAll('ë', 'e'), path).toBe(texts[path].replaceAll('ë', 'e'));
  },
);
