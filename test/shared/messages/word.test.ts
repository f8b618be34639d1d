import { expect, test } from 'vitest';
import { message } from '../../../shared/messages/message.ts';
import { parsePattern } from '../../../shared/messages/pattern.ts';
import { word, wordMessage } from '../../../shared/messages/word.ts';

test('an argument is text, whatever marks it has', () => {
  const thing = "{receiver} # '{' $& %";
  expect(word('give.toPlayer', { thing, receiver: '{thing}' })).toBe(`You give ${thing} to {thing}.`);
});

test('a name at the start of a sentence is capitalised', () => {
  expect(word('put.closed', { thing: 'étui' })).toBe('Étui is closed.');
});

test.each([
  [[], ''],
  [['ada'], 'ada'],
  [['ada', 'bo'], 'ada and bo'],
  [['ada', 'bo', 'cy'], 'ada, bo and cy'],
])('the list %j reads "%s"', (names, text) => {
  expect(word('names', { names })).toBe(text);
});

test.each([
  [1, '1 player'],
  [2, '2 players'],
  [2000, '2,000 players'],
])('a count of %d reads "%s"', (max, text) => {
  expect(word('roster.exactly', { max, count: 0 })).toBe(`This world is for ${text}, not 0.`);
});

test.each(['active', 'constructor', '__proto__'])('a select takes its last case for "%s"', (state) => {
  expect(word('quests.entry', { title: 'Boat', state })).toBe('Boat (active)');
});

test('a message within a message reads the same after a trip through JSON', () => {
  const asked = message('parser.which', { names: [message('parser.nameWithId', { name: 'Key', id: 'k1' }), 'Keel'] });
  expect(wordMessage(JSON.parse(JSON.stringify(asked)))).toBe('Which do you mean: Key (k1) or Keel?');
});

test.each(['{open', '{when, date}', '{all, list, sideways}', '{n, plural, one {#}}', '{n, selectordinal, other {#}}'])(
  '%s is refused',
  (source) => {
    expect(() => parsePattern(source)).toThrow();
  },
);
