import { expect, test } from 'vitest';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { load } from '../../support/worlds.ts';

const world = {
  rooms: [
    { id: 'hall', items: ['gem', 'box', 'idol', 'glue', 'jar'], npcs: ['dog'] },
    { id: 'vault', items: ['gold'] },
  ],
  items: [
    { id: 'gem' },
    { id: 'gold' },
    { id: 'box', type: 'container', openWhen: [{ flag: 'unlocked' }] },
    { id: 'jar', type: 'container' },
    { id: 'idol', onTake: [{ block: true }] },
    { id: 'glue', onDrop: [{ block: true }] },
  ],
  npcs: [{ id: 'dog', dialogue: [{ text: 'Woof.' }, { effects: [{ setFlag: 'spoke' }, { clearFlag: 'calm' }] }] }],
};

test.each([
  [
    { itemIn: 'gem', container: 'box' },
    'needs "gem lies inside box"; for that, open box needs `unlocked`, which nothing sets',
  ],
  [{ hasItem: 'gold' }, 'needs gold, but gold is in vault, and nobody can get at it'],
  [{ hasItem: 'idol' }, 'needs idol, but idol is in hall, and nobody can take it'],
  [
    { itemIn: 'glue', container: 'jar' },
    'needs "glue lies inside jar", but glue is in hall, and nothing that can happen makes it so',
  ],
  [
    { npcIn: 'dog', room: 'vault' },
    'needs "dog is in vault", but dog is in hall, and nothing that can happen makes it so',
  ],
  [{ flag: 'spoke' }, 'needs `spoke`, and no rule that sets it can run'],
  [{ flag: 'calm' }, 'needs `calm`, which nothing sets'],
])('the reason why %j never holds is true', (condition, reason) => {
  const { endings } = solveWorld(load({ ...world, endings: [{ id: 'end', when: [condition] }] }));
  expect(endings).toMatchObject([{ verdict: 'unreachable', reason }]);
});
