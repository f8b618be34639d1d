import { describe, expect, test } from 'vitest';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { load, playable } from '../../support/worlds.ts';

const problemsOf = (world, files) =>
  load(world, files).problems.map(({ code, file, line }) => `${code} ${file}:${line}`);

describe('a faulty table is a problem with its line', () => {
  const world = {
    items: [{ id: 'gem' }, { id: 'tin', type: 'container' }],
    monsters: [{ id: 'rat' }],
    encounters: [{ id: 'pack', monsters: ['rat'] }],
  };
  const monster = (key, line) => ['monsters.yaml', `- id: rat\n  ${key}:\n    - ${line}\n`];
  const encounter = (key, line) => ['encounters.yaml', `- id: pack\n  ${key}:\n    - ${line}\n`];

  test.each([
    ['invalid-value', ...monster('loot', '{ item: gem, weight: -1 }')],
    ['invalid-value', 'monsters.yaml', '- id: rat\n  name: Rat\n  loot: [{ item: gem, weight: 0 }]\n'],
    ['unknown-item', ...monster('loot', 'gme')],
    ['conflicting-keys', ...monster('loot', '{ item: gem, min: 3, max: 2 }')],
    ['container-moved', ...monster('drops', 'tin')],
    ['unknown-ability', ...monster('tactics', '{ use: bite }')],
    ['invalid-value', ...monster('tactics', '{ target: tallest }')],
    ['unknown-status', ...monster('onDefeat', '{ giveStatus: wet }')],
    ['invalid-value', ...monster('tactics', '{ when: { equipped: gem } }')],
    ['unknown-monster', ...encounter('monsters', 'bat')],
    ['invalid-value', ...encounter('monsters', '{ monster: rat, count: 9 }')],
    ['invalid-value', ...encounter('extras', '{ monster: rat, weight: -2 }')],
    ['unknown-encounter', 'rooms.yaml', '- id: hall\n  encounters:\n    - herd\n'],
    ['invalid-value', 'rooms.yaml', '- id: hall\n  encounters:\n    - { encounter: pack, chance: 101 }\n'],
    ['invalid-value', 'game.yaml', 'combat:\n  wandering:\n    table: [{ encounter: pack, weight: -1 }]\n'],
  ])('%s in %s: %j', (code, file, text) => {
    expect(problemsOf(world, { [file]: text })).toEqual([`${code} ${file}:3`]);
  });

  test('an encounter of nobody is a warning, and more placements than copies an error', () => {
    expect(problemsOf({ encounters: [{ id: 'pack' }] }, {})).toEqual(['empty-encounter encounters.yaml:1']);
    const rooms = '- id: hall\n  items:\n    - gem\n    - gem\n    - gem\n';
    expect(problemsOf({ ...world, items: [{ id: 'gem', copies: 2 }] }, { 'rooms.yaml': rooms })).toEqual([
      'placed-twice rooms.yaml:5',
    ]);
  });
});

describe('a world without combat', () => {
  test.each([
    ['items.yaml', '- id: axe\n  gear: weapon\n'],
    ['items.yaml', '- id: axe\n  copies: 2\n'],
    ['rooms.yaml', '- id: hall\n  wayOut: true\n'],
    ['rooms.yaml', '- id: hall\n  onEnter: [{ damage: 1 }]\n'],
    ['endings.yaml', '- id: end\n  when: [{ inCombat: true }]\n'],
  ])('refuses its keys and rules, until it is turned on: %s %j', (file, text) => {
    expect(problemsOf({}, { [file]: text })).toEqual([`part-off ${file}:2`]);
    expect(problemsOf({ game: { combat: {} } }, { [file]: text })).toEqual([]);
  });

  test('has none of its commands, help or JSON', () => {
    const [off, on] = [{}, { game: { combat: {} } }].map((world) => new TranscribedGame(playable(load(world))));
    const answer = (game, line) => game.play(line).events[0].text;
    for (const line of [
      'attack',
      'defend',
      'flee',
      'cast x',
      'equip x',
      'peek north',
      'row back',
      'stats',
      'difficulty',
    ]) {
      expect(answer(off, line)).toContain('That is not a command here.');
      expect(answer(on, line)).not.toContain('That is not a command here.');
    }
    expect([off, on].map((game) => /attack|equip/.test(answer(game, 'help')))).toEqual([false, true]);
    expect([off, on].map((game) => 'combat' in game.report())).toEqual([false, true]);
  });
});
