import { describe, expect, test } from 'vitest';
import { completionAt } from '../../../shared/language/completion.ts';
import { load } from '../../support/worlds.ts';
import { cardWorld } from './card-game.ts';

const GAME = 'title: T\nplayers: { max: 2 }\ncounters: [{ id: points, scope: player }, { id: pot }]\n';
const ace = (keys) => ({ 'cards.yaml': `- id: bee\n- id: cat\n- id: ace\n  ${keys}\n` });
const decks = (entry) => ({ 'decks.yaml': `- { id: main, cards: [ace, bee, cat] }\n- ${entry}\n` });
const ending = (keys) => ({ 'endings.yaml': `- { id: win, victory: true, ${keys} }\n` });

/** Each problem, with the text that it underlines. */
function problemsOf(files) {
  const loaded = load(cardWorld(), { 'game.yaml': `${GAME}cards: { trackers: [points] }`, ...files });
  return loaded.problems.map((each) => ({ ...each, at: loaded.files.get(each.file).text.slice(each.start, each.end) }));
}

describe('what would do nothing in play is a warning', () => {
  test.each([
    ['unknown-exit', 'no', ace('effects: { advance: 1, along: no }')],
    [
      'unknown-exit',
      'up',
      ace('choices: [{ label: a, effects: { if: { hasTurn: true }, then: { advance: 1, along: up } } }]'),
    ],
    ['unknown-exit', 'up', { 'game.yaml': `${GAME}cards: { turn: { onEnd: [{ advance: 1, along: up }] } }` }],
    [
      'unknown-exit',
      'up',
      { 'rooms.yaml': '- { id: a, exits: { on: { to: a, effects: { advance: 1, along: up } } } }' },
    ],
    ['idle-rule', '-2', ace('effects: { advance: -2 }')],
    ['idle-rule', '{ counter: pot, times: -1 }', ace('effects: { advance: { counter: pot, times: -1 } }')],
    ['idle-rule', 'roll', ace('effects: { advance: { the: roll } }')],
    ['idle-rule', 'pairs', ace('description: [{ when: { mode: pairs }, text: Share it. }]')],
    ['idle-rule', 'pot', ace('when: { most: pot }')],
    ['idle-rule', '3', { 'game.yaml': `${GAME}cards: { deal: 3 }` }],
    [
      'idle-rule',
      'bee',
      { ...decks('{ id: side, cards: [ace] }'), ...ace('effects: [{ stack: side, top: [ace, bee] }, { draw: side }]') },
    ],
    ['zone-never-filled', 'play', ace('when: { hasCard: bee, zone: play }\n  effects: { discard: play }')],
    ['card-in-no-deck', 'cat', { 'decks.yaml': '- { id: main, cards: [ace, bee] }' }],
    ['empty-deck', 'side', decks('{ id: side }')],
    ['deck-never-drawn', 'side', decks('{ id: side, cards: [ace] }')],
    ['shared-ending', 'points', ending('when: { counter: points, atLeast: 3 }')],
    ['shared-ending', 'points', ending('when: [{ elapsed: rounds, atLeast: 3 }, { most: points }]')],
  ])('%s at %s: %j', (code, at, files) => {
    expect(problemsOf(files)).toMatchObject([{ code, at, severity: 'warning' }]);
  });

  test.each([
    ace('effects: { advance: 1, along: Go On }'),
    ace('effects: [{ roll: 6 }, { advance: [{ the: roll }, -1] }]'),
    ace('when: [{ hasCard: bee, zone: play }, { most: points }, { mode: competitive }]\n  playTo: play'),
    ace('effects: [{ moveCards: hand, to: play }, { discard: play }]'),
    { ...decks('{ id: side, cards: [ace] }'), ...ace('effects: { draw: side }') },
    ending('scope: game, when: { counter: points, atLeast: 3 }'),
    ending('when: { counter: pot, atLeast: 3 }'),
  ])('but not %j', (files) => {
    expect(problemsOf(files)).toEqual([]);
  });

  test('a misspelt exit comes with its fix', () => {
    expect(problemsOf(ace('effects: { advance: 1, along: onn }'))).toMatchObject([{ line: 4, replacement: 'on' }]);
  });
});

describe('a usual slip is one error, which says how it is written', () => {
  test.each([
    ['effects: { roll: 2d6 }', 'Write { roll: 6, dice: 2 }.'],
    ['effects: { draw: 2 }', 'Write { draw: main, count: 2 }.'],
    ['effects: { discard: bee }', '{ discard: hand, card: bee }'],
    ['effects: { advance: far }', 'A value is a whole number or a mapping'],
    ['effects: { addCounter: points, by: { the: roll } }', '{ addValue:'],
    ['when: { counter: points, atMost: { cardsIn: hand } }', '{ compare:'],
    ['count: 4', 'A deck lists its cards'],
    ['onPlay: { roll: 6 }', '"effects"'],
  ])('%s', (keys, advice) => {
    const problems = problemsOf(ace(keys));
    expect(problems).toMatchObject([{ severity: 'error', line: 4, message: expect.stringContaining(advice) }]);
    expect(problems[0].missing).toBeUndefined();
  });

  test.each(['roll', 'points', 'hand', 'bee'])('the word %s as a value has a fix that mends it', (word) => {
    const keys = (value) => ace(`effects: [{ roll: 6 }, { advance: [1, ${value}] }]`);
    const problems = problemsOf(keys(word));
    expect(problems).toMatchObject([{ at: word }]);
    expect(problemsOf(keys(problems[0].replacement))).toEqual([]);
  });
});

test.each([
  ['playTo: ', ['hand', 'play']],
  ['effects:\n    - advance: 1\n      along: ', ['on']],
])('after %j the hints are %j', (keys, labels) => {
  const files = ace(keys);
  const { suggestions } = completionAt(load(cardWorld(), files), 'cards.yaml', files['cards.yaml'].length - 1);
  expect(suggestions.map(({ label }) => label)).toEqual(labels);
});
