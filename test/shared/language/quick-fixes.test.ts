import { expect, test } from 'vitest';
import { quickFixesAt } from '../../../shared/language/quick-fixes.ts';
import { at } from './cursor.ts';

function fixes(marked) {
  const [loaded, file, offset] = at('rooms/a.yaml', marked);
  return quickFixesAt(loaded, file, { start: offset, end: offset }).map(({ title, splices, create }) => [
    title,
    create ??
      splices.reduceRight((text, s) => text.slice(0, s.start) + s.text + text.slice(s.end), marked.replace('‸', '')),
  ]);
}

test('an unknown room can be corrected or created', () => {
  expect(fixes('- id: a\n  exits: { up: "hal‸" }')).toEqual([
    ['Change to "hall"', '- id: a\n  exits: { up: "hall" }'],
    ['Create the room "hal"', { kind: 'room', id: 'hal' }],
  ]);
});

test('what can be no id is not offered for creating', () => {
  expect(fixes('- id: a\n  exits: { up: the far‸ tower }')).toEqual([]);
});

test('text is put in quotes, from anywhere on its line', () => {
  expect(fixes('- id: a\n‸  name: Act 1: "Dawn"\n')).toEqual([
    ['Put the text in quotes', '- id: a\n  name: "Act 1: \\"Dawn\\""\n'],
  ]);
});

test('a slip that is repeated can be mended everywhere at once', () => {
  expect(fixes('- id: a\n  nmae‸: A\n- id: b\n  nmae: B\n').at(-1)).toEqual([
    'Change to "name", in all 2 places in this file',
    '- id: a\n  name: A\n- id: b\n  name: B\n',
  ]);
});

test('a tab becomes spaces', () => {
  expect(fixes('- id: a\n\t‸name: A\n')).toEqual([['Indent with plain spaces', '- id: a\n  name: A\n']]);
});

test("another line's problems are not offered", () => {
  expect(fixes('- id: a\n  nmae: A\n  region: x‸\n  dakr: true')).toEqual([]);
});
