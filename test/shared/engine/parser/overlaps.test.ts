import { expect, test } from 'vitest';
import { Game } from '../../../../shared/engine/game.ts';
import { lineInWords } from '../../../../shared/rules/grammar/id-lines.ts';
import { solveWorld } from '../../../../shared/solver/solve.ts';
import { load, play, playable } from '../../../support/worlds.ts';

const WIN = { effects: [{ setFlag: 'f' }] };
const worldWith = (more) =>
  load({ game: { format: 2 }, endings: [{ id: 'w', victory: true, when: [{ flag: 'f' }] }], ...more });
const dial = (id, test, more) => ({
  id,
  phrases: ['dial <any number>'],
  text: 'Hm.',
  ...(test && { when: [{ test }] }),
  ...more,
});

test.each([
  [
    'a fixed phrase has one number',
    { actions: [{ id: 'e', phrases: ['dial 0'], text: 'Hm.' }, dial('d', undefined, WIN)] },
  ],
  [
    'a fixed phrase has the nearest number',
    { actions: [{ id: 'e', phrases: ['dial six'], text: 'Hm.' }, dial('d', '$number > 5', WIN)] },
  ],
  ['an earlier action has the low numbers', { actions: [dial('e', '$number < 9'), dial('d', '$number > 5', WIN)] }],
])('where %s, the solver gives a line that wins as it is shown', (_, more) => {
  const loaded = worldWith(more);
  const typed = solveWorld(loaded).endings[0].walkthrough.map((line) => lineInWords(loaded.world, line));
  expect(play(loaded, typed).ending).toBe('w');
});

test('an action that an earlier one always takes the line of is no way to win', () => {
  expect(solveWorld(worldWith({ actions: [dial('e'), dial('d', undefined, WIN)] })).endings[0].verdict).toBe(
    'unreachable',
  );
});

test('a room\'s answer is found through a detail, where an action has "me"', () => {
  const loaded = worldWith({
    rooms: [{ id: 'hall', details: [{ words: ['moss'], text: 'Moss.' }], on: [{ verb: ['examine'], ...WIN }] }],
    actions: [{ id: 'me', phrases: ['examine me'], text: 'You.' }],
  });
  expect(solveWorld(loaded).endings[0].verdict).toBe('reachable');
});

const YARD = {
  rooms: [
    {
      id: 'hall',
      details: [{ words: ['moss'], text: 'Moss.' }],
      items: ['cat', 'rock', 'tongs', 'well'],
      npcs: ['cat'],
    },
  ],
  items: [
    { id: 'cat', name: 'china figure' },
    { id: 'rock', on: [{ verb: ['take'], with: 'tongs', ...WIN }] },
    { id: 'tongs', scenery: true },
    { id: 'well', scenery: true, on: [{ verb: ['put'], with: '$any', ...WIN }] },
  ],
  npcs: [{ id: 'cat', name: 'Tom', on: [{ verb: ['touch'], effects: [{ setFlag: 'purrs' }] }] }],
};

test.each(['ask moss about rock', 'ask moss', 'touch tom', 'touch figure', 'put rock on floor'])(
  'a game loads whole after %j',
  (line) => {
    const world = playable(worldWith(YARD));
    const [game, again] = [new Game(world), new Game(world)];
    for (const each of ['take rock', line, 'wait']) game.play(each);
    expect(again.restore(structuredClone(game.saved()))).toBeUndefined();
    expect([game.machine.turns, again.machine.values]).toEqual([3, game.machine.values]);
  },
);

test.each([
  ['take rock with tongs', 'w'],
  ['put rock in well', 'w'],
  ['put well in well', null],
])('%j ends in %s', (line, ending) => {
  expect(play(worldWith(YARD), [line]).ending).toBe(ending);
});
