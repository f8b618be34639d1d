import { describe, expect, test } from 'vitest';
import { quickFixesAt } from '../../../shared/language/quick-fixes.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { sources } from '../../support/worlds.ts';

const ITEMS = '- id: ladder\n- id: star\n';
const withRooms = (text, more = {}) =>
  loadWorld(sources({ 'game.yaml': 'title: T\n', 'items.yaml': ITEMS, 'rooms.yaml': text, ...more }));

/** The first problem, and the room as it reads after that problem's first quick fix. */
function mended(text) {
  const loaded = withRooms(text);
  const problem = loaded.problems.find(({ code }) => code !== 'no-rooms');
  const [{ start, end, text: put }] = quickFixesAt(loaded, 'rooms.yaml', problem)[0].splices;
  const after = withRooms(text.slice(0, start) + put + text.slice(end));
  expect(after.problems).toEqual([]);
  return [problem, after.world.rooms[0]];
}

describe.each([
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
])('with %s', (_, saved) => {
  test.each([
    ['description: Room #3 is dark', '"#3 is dark" for a comment', { description: 'Room #3 is dark' }],
    ['description: #3 is dark', '"#3 is dark" for a comment', { description: '#3 is dark' }],
    ['name: Cell #9  ', '"#9" for a comment', { name: 'Cell #9' }],
    ['description: A long\n    hall, #3', '"#3" for a comment', { description: 'A long hall, #3' }],
    ['description: [Dark, cold, wet]', 'only "Dark" is shown', { description: 'Dark, cold, wet' }],
    ['exits: { north a }', 'is no exit', { exits: { north: [{ to: 'a' }] } }],
    ['exits: { climb tree:a }', 'is no exit', { exits: { 'climb tree': [{ to: 'a' }] } }],
  ])('text that YAML drops is a warning with a fix: %j', (line, cause, expected) => {
    const [problem, room] = mended(saved(`- id: a\n  ${line}\n`));
    expect(problem).toMatchObject({ severity: 'warning', code: 'text-lost', message: expect.stringContaining(cause) });
    expect(room).toMatchObject(expected);
  });

  test.each([
    ['- id: a\n  name:NoSpace\n', 'colon needs a space', { name: 'NoSpace' }],
    ['- name:NoSpace\n  id: a\n', 'colon needs a space', { name: 'NoSpace' }],
    ['-id: a\n', 'needs a space after it', { id: 'a' }],
    ['-id: a\n  name: A\n', 'needs a space after it', { name: 'A' }],
    ['- id: a\n name: A\n', 'indented by 1 space, and the keys beside it by 2', { name: 'A' }],
    ['- id: a\n   name: A\n', 'indented by 3 spaces', { name: 'A' }],
    ['- id: a\n  exits:\n    up: a\n   down: a\n', 'by 4', { exits: { down: [{ to: 'a' }] } }],
    ["- id: a\n  description: 'Tis dark.\n  name: Bob's\n", 'apostrophe', { description: "'Tis dark." }],
    ['- id: a\n  description: "Dark.\n  name: A\n', 'not closed', { description: 'Dark.' }],
    ['- id: a\n  items: [ladder, star # two\n  name: A\n', 'This "[" is not closed', { items: ['ladder', 'star'] }],
    ['- id: a\n  items: [ladder,\n    star\n\n  name: A\n', 'This "[" is not closed', { items: ['ladder', 'star'] }],
    ['- { id: a, items: [ladder }\n', 'This "[" is not closed', { items: ['ladder'] }],
    ['- id: a\n  onEnter: [{ say: Hi ]\n  name: A\n', 'This "{" is not closed', { onEnter: [{ say: 'Hi' }] }],
    ['- id: a\n  onEnter: [{ say: "a: b" }\n  name: A\n', 'This "[" is not closed', { name: 'A' }],
    ['- id: a\n  exits: { up: a\n  description: "It says: no"\n', 'This "{" is not closed', { id: 'a' }],
    ['- id: a\n  items: ladder, star\n', 'needs brackets', { items: ['ladder', 'star'] }],
    ['- id: my room\n', 'no spaces', { id: 'my_room' }],
    ['- id: a\u200B\n', 'zero-width', { id: 'a' }],
    ['\u200B- id: a\n', 'zero-width', { id: 'a' }],
    ['- id: a\n  \u200Bname: A\n', 'zero-width', { name: 'A' }],
    ['- id: a\n  name:\u200B A\n', 'zero-width', { name: 'A' }],
    ['- id:\u00A0a\n', 'no-break', { id: 'a' }],
    ['-\u00A0id: a\n', 'no-break', { id: 'a' }],
    ['- id: a\n  items: [ladder\u00A0]\n', 'no-break', { items: ['ladder'] }],
  ])('a slip is named, with a fix: %j', (text, cause, expected) => {
    const [problem, room] = mended(saved(text));
    expect(problem.message).toContain(cause);
    expect(room).toMatchObject(expected);
  });
});

test.each([
  'description: Dark. # mend this',
  'description: Dark. ## later',
  'description: "Room #3" #3',
  'description: Room#3',
  'description: A\u00A0room',
  'dark: true #later',
  'exits: { north: }',
  'description: [{ when: { inRoom: a }, text: A }, B]',
])('what is meant stays quiet: %j', (line) => {
  expect(withRooms(`- id: a\n  ${line}\n`).problems).toEqual([]);
});

test('a variant after one that always holds is a warning, at that variant', () => {
  const { problems } = withRooms(
    '- id: a\n  description:\n    - text: Plain.\n    - { when: { inRoom: a }, text: Odd. }\n',
  );
  expect(problems).toMatchObject([{ severity: 'warning', line: 4, message: expect.stringContaining('never shown') }]);
});

test.each(['type: container', 'scenery: true'])('"portable: true" is a warning beside %j', (other) => {
  const { problems } = withRooms('- id: a\n', { 'items.yaml': `- id: bag\n  portable: true\n  ${other}\n` });
  expect(problems).toMatchObject([{ code: 'ignored-key', line: 2 }]);
});

test('a conflicted copy is named as the cause of its duplicates', () => {
  const files = { 'rooms/b.yaml': '- id: b\n', 'rooms/b (conflicted copy 2024-05-01).yaml': '- id: b\n' };
  const duplicate = withRooms('- id: a\n', files).problems.find(({ code }) => code === 'duplicate-id');
  expect(duplicate.message).toMatch(/2024-05-01\)\.yaml" is a sync tool's conflicted copy/);
});

test.each([
  ['name: "a\\qb"', 'backslash'],
  ['name: |x\n   a', 'next line'],
  ['name: &', 'anchor'],
  ['items: [a,,b]', 'one comma too many'],
  ['name: ]', 'does not belong'],
])("the parser's own errors are put in plain words: %j", (line, words) => {
  expect(withRooms(`- id: a\n  ${line}\n`).problems).toMatchObject([{ message: expect.stringContaining(words) }]);
});
