import { expect, test } from 'vitest';
import { withinBounds } from '../../../../shared/engine/change.ts';
import { momentOf } from '../../../../shared/playtest/debugger/moment.ts';
import { countedTo } from '../../../../shared/playtest/debugger/row-changes.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { INTEREST, record } from '../../../support/playtests.ts';
import { load } from '../../../support/worlds.ts';

const playable = new PlayableWorld(load({ game: { counters: [{ id: 'oil', initial: 1, min: 0, max: 3 }] } }));

test.each([
  [99, 3],
  [-5, 0],
  [2, 2],
])('a counter that is set to %i by hand is reported as set to %i', (wanted, to) => {
  const { state } = momentOf(
    playable,
    record(playable, []),
    { line: 0, step: null },
    { ...INTEREST, stateFilter: 'oil' },
  );
  expect(countedTo(state.rows[0], String(wanted))).toEqual({ setCounter: 'oil', to });
  expect(withinBounds(playable.loaded.world, { setCounter: 'oil', to: wanted })).toEqual({ setCounter: 'oil', to });
});
