import { expect, test } from 'vitest';
import { entryViews } from '../../../../renderer/editor/document/reader/entry-views.ts';
import { locateWords } from '../../../../renderer/editor/document/reader/places.ts';
import { placeInWords } from '../../../../renderer/editor/entries/place-words.ts';
import { findTexts } from '../../../../renderer/editor/search/find-texts.ts';
import { load } from '../../../support/worlds.ts';

const loaded = load(
  {
    game: { format: 2, title: 'Key', startRoom: 'hall' },
    npcs: [
      {
        id: 'cook',
        name: 'Cook',
        topics: [
          { id: 'key', prompt: 'the key', aliases: ['keys', 'latch'], text: 'Lost.' },
          { id: 'key', text: 'Still lost.' },
          { id: 'soup', text: 'Hot.' },
          { id: 'soup', text: 'Cold.' },
        ],
      },
    ],
    scenes: [
      {
        id: 'row',
        choices: [
          {
            id: 'a',
            prompt: 'Wait.',
            choices: [{ id: 'b', prompt: 'Ask for the key.', effects: [{ say: 'No monkey business.' }] }],
          },
        ],
      },
    ],
  },
  {
    'rooms.yaml': `- id: hall
  name: Key Hall
  description: >-
    A long hall, far longer than it need be, where Zoe\u0308 keeps the CAFÉ
    key on a nail.
  notes: 'It''s (a) start'
`,
  },
);
const entries = [...entryViews(loaded.index, new Map()).values()];
const all = (typed) => Object.values(findTexts(entries, typed)).flat();
const found = (typed) =>
  all(typed).map(
    ({ sort, before, words, after, entry, path }) =>
      `${sort}: ${before}[${words}]${after} @ ${placeInWords(entry, path)}`,
  );

test('topics, choices and prose are found, each once and in context, and names are left to the entries', () => {
  expect(found('key')).toMatchInlineSnapshot(`
    [
      "topic: the [key] @ Cook › topics › key",
      "choice: Ask for the [key]. @ row › choices › a › choices › b",
      "prose: …where Zoë keeps the CAFÉ [key] on a nail. @ Key Hall › description",
      "prose: No mon[key] business. @ row › … › effects 1 › say",
    ]
  `);
  expect(found('latch')).toEqual(['topic: [latch] @ Cook › topics › key › aliases 2']);
  expect(found('soup')).toEqual(['topic: [soup] @ Cook › topics › soup']);
  expect(found('nail hall')).toHaveLength(1);
  expect([...found('k'), ...found('nail cook')]).toEqual([]);
});

test.each([
  ['cafe key', 'CAFÉ\n    key'],
  ["it's (a)", "It''s (a)"],
  ['zoe', 'Zoe\u0308'],
])('“%s” leads to those very words in the YAML', (typed, written) => {
  const [{ entry, path, words }] = all(typed);
  const { file, start, end } = locateWords(loaded, { kind: entry.kind, id: entry.id, path }, words);
  expect(loaded.files.get(file).text.slice(start, end)).toBe(written);
});
