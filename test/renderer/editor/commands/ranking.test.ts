import { expect, test } from 'vitest';
import { bestMatches, searchable } from '../../../../renderer/editor/commands/ranking.ts';

const ENTRIES = [
  ['Scaffold', 'room'],
  ['Old Café', 'room'],
  ['Café Key', 'item'],
  ['Café', 'trigger'],
];
const found = (typed) =>
  bestMatches(
    ENTRIES.map(([name, family]) => ({ value: name, texts: [searchable(name)], family })),
    typed,
    10,
  ).map(({ value }) => value);

test('the whole name comes first, then its start, a word of it, and any part; accents do not matter', () => {
  expect(found('CAFE')).toEqual(['Café', 'Café Key', 'Old Café']);
  expect(found('caf')).toEqual(['Café Key', 'Café', 'Old Café', 'Scaffold']);
});

test('the start of a kind narrows the search, and its middle does not match', () => {
  expect([found('ro cafe'), found('gge')]).toEqual([['Old Café'], []]);
});
