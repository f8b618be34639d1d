import { expect, test } from 'vitest';
import { leadsTo } from '../../../support/playtests.ts';

const items = [
  { id: 'gem', name: 'Gem' },
  { id: 'statue', name: 'Statue', portable: false },
  { id: 'radio', name: 'Radio', type: 'switchable', when: [{ flag: 'batteries' }] },
  { id: 'box', name: 'Box', type: 'container', openWhen: [{ flag: 'unlocked' }], contains: ['pearl'] },
  { id: 'pearl', name: 'Pearl' },
  { id: 'ring', name: 'Ring' },
  { id: 'bell', name: 'Bell', effects: [{ addCounter: 'score' }] },
  { id: 'idol', name: 'Idol', onTake: [{ block: true, text: 'It burns.' }] },
  { id: 'rose', name: 'Rose' },
];
const world = {
  game: { counters: [{ id: 'score', max: 3 }] },
  rooms: [
    {
      id: 'hall',
      name: 'Hall',
      items: ['gem', 'statue', 'radio', 'box', 'bell', 'idol'],
      npcs: ['cat'],
      exits: { down: 'cellar', east: 'garden' },
    },
    { id: 'cellar', name: 'Cellar', dark: true, items: ['ring'] },
    { id: 'garden', name: 'Garden', items: ['rose'], instead: [{ only: ['take'], text: 'The gardener glares.' }] },
  ],
  items,
  npcs: [{ id: 'cat', name: 'Cat', accepts: [{ item: 'gem', effects: [{ setFlag: 'purring' }] }] }],
};

test.each([
  [{ hasItem: 'statue' }, [], ['take Statue (Hall) NEVER it is not portable']],
  [{ hasItem: 'idol' }, [], ['take Idol (Hall) NEVER its "onTake" blocks that']],
  [{ hasItem: 'rose' }, [], ['take Rose (Garden) BUT "instead" rule 1 of Garden replaces it']],
  [{ hasItem: 'pearl' }, [], ['take Pearl (in Box) BUT Box is closed']],
  [{ hasItem: 'ring' }, [], ['take Ring (Cellar) BUT it is dark in Cellar']],
  [{ itemOn: 'radio' }, [], ['use Radio (Hall) BUT only if batteries is set']],
  [{ itemIn: 'gem', container: 'box' }, ['take gem'], ['put Gem in Box (Hall) BUT Box is closed']],
  [{ itemIn: 'gem', room: 'garden' }, [], ['drop Gem (Garden) BUT only once the player holds Gem']],
  [{ flag: 'purring' }, [], ['give Gem to Cat (Hall) BUT only once the player holds Gem']],
  [{ counter: 'score', atLeast: 5 }, [], ['use Bell (Hall) NEVER the max of score is 3']],
  [{ counter: 'score', atLeast: 5 }, Array(3).fill('use bell'), ['use Bell (Hall) NEVER the max of score is 3']],
  [{ npcIn: 'cat', room: 'garden' }, [], []],
])('a command that the game would refuse says why: %j after %j', (condition, lines, expected) => {
  expect(leadsTo(world, condition, lines)).toEqual(expected);
});

test.each([
  [{ hasItem: 'gem' }, [], 'take Gem (Hall)'],
  [{ hasItem: 'pearl' }, [{ setFlag: 'unlocked' }], 'take Pearl (in Box)'],
  [{ itemOn: 'radio' }, [{ setFlag: 'batteries' }], 'use Radio (Hall)'],
  [{ itemIn: 'gem', container: 'box' }, ['take gem', { setFlag: 'unlocked' }], 'put Gem in Box (Hall)'],
  [{ flag: 'purring' }, ['take gem'], 'give Gem to Cat (Hall)'],
  [{ counter: 'score', atLeast: 3 }, [], 'use Bell (Hall)'],
])('one that it would carry out has no obstacle: %j after %j', (condition, lines, expected) => {
  expect(leadsTo(world, condition, lines)).toEqual([expected]);
});

test('in format 2, "put" is no way to hold a thing, though it takes it first', () => {
  const inFormat2 = { ...world, game: { ...world.game, format: 2 } };
  expect(leadsTo(inFormat2, { hasItem: 'pearl' })).toEqual(['take Pearl (in Box) BUT Box is closed']);
  expect(leadsTo(inFormat2, { hasItem: 'gem' })).toEqual(['take Gem (Hall)']);
});

test('a thing that shares its name is called by its id, which can be typed', () => {
  const keys = ['brass', 'iron'].map((id) => ({ id, name: 'Key' }));
  const twoKeys = { rooms: [{ id: 'hall', items: ['brass', 'iron'] }], items: keys };
  expect(leadsTo(twoKeys, { hasItem: 'iron' })).toEqual(['take iron (hall)']);
});
