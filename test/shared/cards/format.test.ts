import { expect, test } from 'vitest';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../../shared/playtest/saved/run-playtest.ts';
import { exampleWorld, yamlBlocksOf } from '../../support/manual.ts';
import { load, sources } from '../../support/worlds.ts';
import { cardWorld } from './card-game.ts';

const files = exampleWorld('cards');

function failuresOf(playtest) {
  const loaded = loadWorld(sources({ ...files, 'playtests/one.yaml': playtest }));
  return runPlaytest(new PlayableWorld(loaded), loaded.playtests[0]).result.failures;
}

test("the manual's examples make a world with no problems, in which its playtest passes", () => {
  expect(loadWorld(sources(files)).problems).toEqual([]);
  expect(failuresOf(yamlBlocksOf('cards')[1])).toEqual([]);
});

test.each([
  ['stack: [{ deck: sea, top: [oar] }]', 'There is no deck "sea" to stack.'],
  ['stack: [{ deck: river, top: [leak, leak] }]', 'The deck has only 1 of "leak" to put on top.'],
  ['dice: [0]', '1'],
  ['mode: teams', 'teams'],
])('a playtest with %s fails at that line', (line, message) => {
  expect(failuresOf(`commands: [look]\n${line}\n`)).toMatchObject([
    { line: 2, message: expect.stringContaining(message) },
  ]);
});

const GAME = 'title: T\ncounters: [{ id: points }]\n';

test.each([
  ['unknown-card', 'decks.yaml', '- id: main\n  cards:\n    - acee'],
  ['invalid-value', 'decks.yaml', '- id: main\n  cards: [ace]\n  top: [ace, ace]'],
  ['invalid-value', 'decks.yaml', '- id: main\n  cards:\n    - { card: ace, count: -1 }'],
  ['unknown-zone', 'triggers.yaml', '- id: t\n  when: { hasTurn: true }\n  effects: { discard: hnad }'],
  ['unknown-deck', 'triggers.yaml', '- id: t\n  when: { hasTurn: true }\n  effects: { draw: side }'],
  ['missing-key', 'triggers.yaml', '- id: t\n  effects: { say: x }\n  when: { compare: 1 }'],
  [
    'conflicting-keys',
    'triggers.yaml',
    '- id: t\n  effects: { say: x }\n  when: { compare: { the: roll, cardsIn: hand }, above: 1 }',
  ],
  ['built-in-counter', 'triggers.yaml', '- id: t\n  when: { hasTurn: true }\n  effects: { addValue: 1, to: turns }'],
  ['conflicting-keys', 'zones.yaml', '- id: hand\n  limit: 3\n  owner: table'],
  [
    'invalid-value',
    'cards.yaml',
    '- { id: bee }\n- { id: cat, choices: [{ label: Go on },\n    { label: go  on }] }\n- id: ace',
  ],
  ['invalid-value', 'game.yaml', `${GAME}cards: { trackers: [points] }`],
  ['conflicting-keys', 'game.yaml', `${GAME}cards: { firstSeat: 1, randomFirst: true }`],
  ['conflicting-keys', 'game.yaml', 'title: T\nplayers: { min: 3, max: 3 }\ncards: { modes: [competitive, pairs] }'],
  [
    'tiles-overlap',
    'rooms.yaml',
    '- { id: a, tile: { column: 1, row: 2 }, exits: { on: b } }\n- id: b\n  tile: { column: 1, row: 2 }',
  ],
])('%s is found on line 3 of %s: %j', (code, file, text) => {
  expect(load(cardWorld(), { [file]: text }).problems).toMatchObject([{ code, file, line: 3 }]);
});

test('a tile or a rule of cards in a world without them is an error', () => {
  const { problems } = load({ rooms: [{ id: 'hall', tile: { column: 0, row: 0 }, onEnter: { roll: 6 } }] });
  expect(problems.map(({ code }) => code)).toEqual(['part-off', 'part-off']);
});
