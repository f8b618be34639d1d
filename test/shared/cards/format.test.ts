import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { cardConditions } from '../../../shared/cards/conditions.ts';
import { cardEffects } from '../../../shared/cards/effects.ts';
import { loadWorld } from '../../../shared/format/load.ts';
import { runPlaytest } from '../../../shared/playtest/run-playtest.ts';
import { Stage } from '../../../shared/playtest/stage.ts';
import { load, sources } from '../../support/worlds.ts';
import { cardWorld } from './tables.ts';

const page = readFileSync(join(import.meta.dirname, '../../../docs/cards.md'), 'utf8');
const blockUnder = (heading) => new RegExp(`## ${heading}\n.*?\`\`\`yaml\n(.*?)\`\`\``, 's').exec(page)[1];
const files = Object.fromEntries(
  blockUnder('Keys')
    .split(/^(?=# \w+\.yaml)/m)
    .map((text) => [/\w+\.yaml/.exec(text)[0], text]),
);

function failuresOf(playtest) {
  const loaded = loadWorld(sources({ ...files, 'playtests/one.yaml': playtest }));
  return runPlaytest(new Stage(loaded), loaded.playtests[0]).result.failures;
}

test("the manual's examples make a world with no problems, in which its playtest passes", () => {
  expect(loadWorld(sources(files)).problems).toEqual([]);
  expect(failuresOf(blockUnder('Playtests'))).toEqual([]);
});

test('the manual has an example of every condition and effect, and each loads', () => {
  const IDS = { c: 'oar', d: 'river', z: 'hold', n: 'coins' };
  const examples = (heading) =>
    [...new RegExp(`^\\| ${heading} \\|.*?\n\n`, 'ms').exec(page)[0].matchAll(/`(\{.*?\})`/g)].map(([, rule]) =>
      parse(rule, (_, value) => IDS[value] ?? value),
    );
  const [when, effects] = [examples('Condition'), examples('Effect')];
  const keysOf = (rules) => rules.map((rule) => Object.keys(rule)[0]).sort();
  expect(keysOf(when)).toEqual(cardConditions.map(({ key }) => key).sort());
  expect(keysOf(effects)).toEqual(cardEffects.map(({ key }) => key).sort());
  const triggers = JSON.stringify([{ id: 'all', when: [...when, { compare: examples('Value'), above: 1 }], effects }]);
  expect(loadWorld(sources({ ...files, 'triggers.yaml': triggers })).problems).toEqual([]);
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
