import { expect, test } from 'vitest';
import {
  columnsOf,
  gridsOf,
  isOffByDefault,
  isRuledOut,
  sharesOf,
} from '../../../../../renderer/editor/inspector/form/field-layout.ts';
import { entryShape, shapeAt } from '../../../../../shared/shapes/shape.ts';

const keys = (fields) => fields.map(({ key }) => key).join(' ');
const loot = shapeAt('monster', {}, ['loot', 0]);

test("stats make a grid, and a counter's three numbers don't", () => {
  expect(gridsOf(entryShape('monster')).map(keys)).toEqual(['health mana speed attack defense magic variation']);
  expect(gridsOf(entryShape('counter'))).toEqual([]);
});

test('a list of ids with numbers is a table, and a list of rules is not', () => {
  expect(keys(columnsOf(loot))).toBe('item weight min max');
  expect(columnsOf(shapeAt('monster', {}, ['tactics', 0]))).toEqual([]);
  expect(columnsOf(shapeAt('npc', {}, ['accepts', 0]))).toEqual([]);
});

test('a share counts an absent weight as 1, and is 0 where nothing can be drawn', () => {
  expect(sharesOf(loot, [{ weight: 3 }, {}])).toEqual([75, 25]);
  expect(sharesOf(loot, [{ weight: 0 }])).toEqual([0]);
});

test('a key that could only be a problem is not offered', () => {
  const ruledOut = (shape, value) => keys(shape.fields.filter((field) => isRuledOut(shape, value, field, 2)));
  expect(ruledOut(shapeAt('monster', {}, ['tactics', 0]), { do: 'flee' })).toBe('use');
  expect(ruledOut(shapeAt('item', {}, ['gear']), { type: 'consumable' })).toContain('attack');
  expect(ruledOut(shapeAt('item', {}, ['gear']), { type: 'weapon' })).toBe('');
  expect(ruledOut(entryShape('counter'), { min: 5 })).toBe('values');
});

test('a container can be made portable, in format 2 alone', () => {
  const item = entryShape('item');
  const [portable, bag] = [item.byKey.get('portable'), { type: 'container' }];
  expect([1, 2].map((format) => isRuledOut(item, bag, portable, format))).toEqual([true, false]);
  expect([bag, {}].map((value) => isOffByDefault(value, portable))).toEqual([true, false]);
});
