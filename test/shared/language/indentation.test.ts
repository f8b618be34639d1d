import { expect, test } from 'vitest';
import {
  indentAfterEnter,
  indentAsTyped,
  indentOfDash,
  indentOfKey,
  indentOfNewEntry,
} from '../../../shared/language/indentation.ts';

function split(marked) {
  const [before, after = ''] = marked.split('‸');
  const [line, ...above] = before.split('\n').reverse();
  return { line, after, above: () => above };
}

test.each([
  ['- id: a', 2],
  ['- id: a\n  exits:', 4],
  ['- id: a\n  exits: # ways', 4],
  ['- id: a\n  exits:\n    up: b', 4],
  ['- id: a\n  when:\n    - any:', 8],
  ['- id: a\n  when:\n    - counter: oil', 6],
  ['- id: a\n  when:\n    - { flag: a }', 4],
  ['- id: a\n  items:\n    - lamp', 4],
  ['- id: a\n  when: [‸]', 4],
  ['- id: a\n  when: [\n    { flag: a },', 4],
  ['- id: a\n  when: [\n    { flag: a },\n    ]', 2],
  ['- { id: a,', 2],
  ['- { id: a,\n  name: A }', 0],
  ['- id: a\n  text: >-', 4],
  ['- id: a\n  text: >-\n    It says:', 4],
  ['- id: a\n  text: |\n    - one: two', 4],
  ['- id: a\n  text: One‸ two', 4],
  ['- id: a\n  # note:', 2],
  ['- id: a\n  ‸name: A', 2],
  ['‸- id: a', 0],
  ['title: "A: b"', 0],
])('Enter after %j indents by %i', (marked, indent) => {
  const { line, after, above } = split(marked);
  expect(indentAfterEnter(line, after, above)).toBe(indent);
});

test.each([
  ['- id: a\n  ', 0],
  ['- id: a\n  name: A\n\n  ', 0],
  ['- id: a\n  when:\n    ', 4],
  ['- id: a\n  when:\n  ', 2],
  ['- id: a\n  when:\n    - flag: a\n      ', 4],
  ['- id: a\n  when:\n  - flag: a\n    ', 2],
  ['- id: a\n  when:\n    - flag: a\n    ', 4],
  ['- id: a\n  text: |\n    a: b\n    ', 4],
  ['title: T\n', 0],
])('a dash typed after %j goes to column %i', (marked, indent) => {
  const { line, above } = split(marked);
  expect(indentOfDash(line.length, above)).toBe(indent);
});

test.each([
  ['- id: a\n  when:\n    - flag: a\n    ', 0],
  ['rooms:\n  - id: a\n    items:\n      - b\n      ', 2],
  ['- id: a\n  topics:\n    - id: tide\n      text: T\n    ', 4],
  ['- id: a\n  topics:\n  ', 2],
  ['counters:\n  - id: oil\n  ', 2],
])('"- id:" typed after %j goes to column %i', (marked, indent) => {
  const { line, above } = split(marked);
  expect(indentOfNewEntry(line.length, above)).toBe(indent);
});

test.each([
  ['- id: a\n  ', 2, 2],
  ['- id: a\n  exits:\n    ', 4, 4],
  ['- id: a\n  exits:\n    ', 2, 6],
  ['- id: a\n  exits:\n    up: b\n    ', 2, 2],
  ['- id: a\n  text: |\n    A verse\n    ', 2, 6],
])('after %j, %i more spaces mean column %i', (marked, typed, indent) => {
  const { line, above } = split(marked);
  expect(indentAsTyped(line.length, typed, false, above)).toBe(indent);
});

test.each([
  ['- id: a\n  when:\n    - flag: a\n    ', 2],
  ['- id: a\n  effects:\n    - addCounter: b\n      by: 2\n    ', 2],
  ['- id: a\n  topics:\n    - when:\n        - { flag: a }\n        ', 6],
  ['- id: a\n  when:\n    - flag: a\n      ', 6],
  ['- id: a\n  when:\n  - flag: a\n  ', 2],
  ['- id: a\n  exits:\n    up: b\n    ', 4],
  ['- id: a\n  text: |\n    - one\n    ', 4],
])('a key typed after %j goes to column %i', (marked, indent) => {
  const { line, above } = split(marked);
  expect(indentOfKey(line.length, above)).toBe(indent);
});
