import { describe, expect, test } from 'vitest';
import { adventure, PLANTED_TRAPS } from '../../../bench/adventure.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { groupedTraps } from '../../../shared/solver/model/trap-groups.ts';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { load, play, sampleTexts, sources } from '../../support/worlds.ts';

const unaided = (sample) =>
  loadWorld(
    sources(Object.fromEntries(Object.entries(sampleTexts(sample)).filter(([path]) => !path.startsWith('playtests/')))),
  );
const breaks = { text: 'It shatters.', effects: [{ removeItem: 'vase' }] };
const gallery = (game = {}, more = {}) =>
  load({
    game: { format: 2, title: 'T', ...game },
    rooms: [
      { id: 'hall', items: ['vase'], exits: { down: 'cellar' } },
      { id: 'cellar', items: ['plinth'], exits: { down: 'pit' } },
      { id: 'pit', onEnter: ['lose-game'] },
    ],
    items: [
      { id: 'vase', name: 'the Ming vase', on: [{ verb: ['throw', 'attack'], ...breaks }] },
      { id: 'plinth', scenery: true },
    ],
    endings: [{ id: 'home', victory: true, when: [{ hasItem: 'vase' }, { inRoom: 'cellar' }] }],
    ...more,
  });

// With no head start for the search of every state, the diagram gets there first.
describe.each([undefined, 0])('with a head start of %s', (headStart) => {
  const solve = (loaded, options = {}) => solveWorld(loaded, options, headStart);

  test('each rule is one trap, and a move that ends the game is none', () => {
    const { traps, trapsComplete, winnable } = solve(gallery());
    expect([winnable, trapsComplete]).toEqual(['yes', true]);
    expect(
      traps.map(({ move, address, byDropping }) => [move.replace('attack', 'throw'), address, byDropping]).sort(),
    ).toEqual([
      ['go down', { kind: 'room', id: 'hall', path: ['exits', 'down'] }, false],
      ['throw vase', { kind: 'item', id: 'vase', path: ['on', 0] }, false],
    ]);
  });

  test('a timer is one trap, whatever is done as it runs out', () => {
    const triggers = [{ id: 'crumble', when: [{ test: 'turns >= 3' }], effects: [{ removeItem: 'vase' }] }];
    const { groups } = groupedTraps(solve(gallery({}, { triggers })).traps);
    expect(groups).toMatchObject([
      { title: 'Time runs out', traps: [{ address: { kind: 'trigger', id: 'crumble' } }] },
    ]);
  });

  test('a trap that is meant says so', () => {
    const { traps } = solve(gallery({ meantTraps: ['Go Down'] }));
    expect(traps.filter(({ meant }) => meant).map(({ move }) => move)).toEqual(['go down']);
  });

  test.each([
    [['take vase'], 'yes', ['go #down']],
    [['throw vase'], 'no', undefined],
    [['take vase', 'down'], 'yes', []],
    [['down', 'down'], 'no', undefined],
  ])('after %j winnable is %s', (inputs, winnable, walkthrough) => {
    const solution = solve(gallery(), { after: { seed: 1, inputs } });
    expect([solution.winnable, solution.endings[0].walkthrough]).toEqual([winnable, walkthrough]);
  });
});

test('a cave with a tight passage and a bottle to refill is won with no idle turn, and its traps are named', () => {
  const loaded = loadWorld(sources(adventure(1, 4)));
  const { endings, traps } = solveWorld(loaded, { seconds: 50, megabytes: 40 });
  const { walkthrough } = endings[0];
  const wins = (lines) => play(loaded, lines).outcome === 'won';
  expect([wins(walkthrough), walkthrough.filter((_, i) => wins(walkthrough.toSpliced(i, 1)))]).toEqual([true, []]);
  expect(traps.map(({ move }) => move)).toEqual(expect.arrayContaining(PLANTED_TRAPS));
});

test('the waterworks is won before its lamp runs out, and the honeycomb and the rope are traps', () => {
  const { winnable, traps } = solveWorld(unaided('waterworks'), { seconds: 50, megabytes: 40 });
  expect(winnable).toBe('yes');
  expect(traps.map(({ address }) => address.id)).toEqual(expect.arrayContaining(['honeycomb', 'well']));
});

test('all of salt-light is decided with no playtests', () => {
  const { endings, unwinnable, stuck, trapsComplete } = solveWorld(unaided('salt-light'), { seconds: 200 });
  expect([...new Set(endings.map(({ verdict }) => verdict)), unwinnable.verdict, stuck.verdict, trapsComplete]).toEqual(
    ['reachable', 'none', 'none', true],
  );
}, 240_000);
