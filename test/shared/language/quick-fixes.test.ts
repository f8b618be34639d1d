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

test.each([
  ['- id: a\n  description: ‸&c and so on', '- id: a\n  description: "&c and so on"'],
  [
    '- id: a\n  description: ‸Room #3 is dark\n    and cold.\n  name: A',
    '- id: a\n  description: "Room #3 is dark and cold."\n  name: A',
  ],
  ["- id: a\n  description: ‸'Tis dark. # note\n", `- id: a\n  description: "'Tis dark." # note\n`],
])('%j is put in quotes', (marked, mended) => {
  expect(fixes(marked)).toEqual([['Put the text in quotes', mended]]);
});

test.each([
  [
    'items/a.yaml',
    '- { id: box, type: container, ‸portable: true }',
    { edits: [{ do: 'remove', at: { id: 'box', path: ['portable'] } }] },
    { upgrade: true },
  ],
  [
    'rooms/a.yaml',
    '- id: a\n  description:\n    - text: A\n    - ‸{ when: { inRoom: a }, text: B }',
    { edits: [{ do: 'move', from: 0, to: 1, at: { path: ['description'] } }] },
  ],
  ['rooms/a (conflicted copy).yaml', '- id: ‸hall', { move: { to: 'set-aside/rooms/a (conflicted copy).yaml' } }],
])('%s with %j has a fix', (path, marked, ...fixes) => {
  const [loaded, file, offset] = at(path, marked);
  expect(quickFixesAt(loaded, file, { start: offset, end: offset })).toMatchObject(fixes);
});
