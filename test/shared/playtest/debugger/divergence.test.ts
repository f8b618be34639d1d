import { expect, test } from 'vitest';
import { findDivergence } from '../../../../shared/playtest/debugger/divergence.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { record } from '../../../support/playtests.ts';
import { load } from '../../../support/worlds.ts';

function take(room, box) {
  const playable = new PlayableWorld(
    load({
      rooms: [{ id: 'hall', items: ['box'], ...room }],
      items: [{ id: 'box', type: 'container', contains: ['key'], ...box }, { id: 'key' }],
    }),
  );
  return { playable, recording: record(playable, ['take key']) };
}

const reasons = (before, after) => findDivergence(before, after).reasons.map(({ words }) => words);

test('an edit that shuts or opens a container is named as the reason', () => {
  const shut = take({}, { openWhen: [{ flag: 'oiled' }] });
  expect(reasons(take(), shut)).toContain('box is now closed: it needs "oiled is set", but oiled is clear.');
  expect(reasons(shut, take())).toContain('box is now open.');
});

test('an edit that darkens a room is named as the reason', () => {
  expect(reasons(take(), take({ dark: true }))).toContain('hall is now dark.');
});
