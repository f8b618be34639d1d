import { expect, test } from 'vitest';
import { stepsOf } from '../../../../shared/playtest/debugger/steps.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { record } from '../../../support/playtests.ts';
import { load } from '../../../support/worlds.ts';

const say = [{ say: 'So.' }];

test.each([
  [{ addCounter: 'oil', by: -1 }, /: no change, it is at its min$/],
  [{ addCounter: 'oil' }, /oil$/],
  [{ chance: 99.999, then: say }, /: it comes up$/],
  [{ chance: 0.001, then: say }, /: it does not come up$/],
  [{ chance: 99.999, else: say }, /: it comes up$/],
  [{ if: [{ inRoom: 'hall' }], then: say, else: say }, /: it holds$/],
  [{ if: [{ any: [] }], then: say, else: say }, /: it does not hold$/],
])('the step of %j tells what came of it', (effect, words) => {
  const actions = [{ id: 'try', phrases: ['try'], effects: [effect, ...say] }];
  const playable = new PlayableWorld(load({ game: { counters: [{ id: 'oil', min: 0 }] }, actions }));
  expect(stepsOf(playable, record(playable, ['try']), 1).find(({ kind }) => kind === 'effect').words).toMatch(words);
});
