import { expect, test } from 'vitest';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { findWay } from '../../../shared/solver/find-way.ts';
import { load, play, sampleTexts, sources } from '../../support/worlds.ts';

const wayTo = (loaded, inputs, condition) =>
  findWay(loaded, {
    script: { players: null, seed: 1, inputs },
    seat: 0,
    condition: JSON.stringify(condition),
    seconds: 25,
  });

test.each([
  ['waterworks', ['n', 'open door', 'e'], 102],
  ['format-1/salt-light', [], 179],
])(
  'Get Me Here plans a way to the win of %s, with few detours',
  (name, opening, most) => {
    const loaded = loadWorld(sources(sampleTexts(name)));
    const inputs = opening.map((command) => ({ seat: 0, command }));
    const way = wayTo(loaded, inputs, { all: loaded.world.endings[0].when });
    expect(way.inputs.length).toBeLessThan(most);
    expect(play(loaded, [...opening, ...way.inputs.map(({ command }) => command)]).outcome).toBe('won');
  },
  30_000,
);

test('it does not deny a way that needs a fixed thing, given by hand, to be dropped', () => {
  const loaded = load({
    game: { startRoom: 'hall' },
    rooms: [{ id: 'hall', items: ['statue'], exits: { north: 'yard' } }, { id: 'yard' }],
    items: [{ id: 'statue', portable: false }],
  });
  const inYard = { itemIn: 'statue', room: 'yard' };
  expect(wayTo(loaded, [], inYard).verdict).toBe('unreachable');
  expect(wayTo(loaded, [{ seat: 0, change: { giveItem: 'statue' } }], inYard).verdict).not.toBe('unreachable');
});
