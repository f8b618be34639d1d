import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { findWay } from '../../../../shared/solver/find-way.ts';
import { solveWorld } from '../../../../shared/solver/solve.ts';
import { lair } from '../../../support/lair.ts';
import { inputsOf, record } from '../../../support/playtests.ts';
import { loadData, solverCases } from '../../../support/solver-worlds.ts';
import { expectVerdictsToHold, finishesOf, runsOfEveryBot } from '../against-bots.ts';

function loadLair(change = (_) => {}) {
  const data = lair();
  change(data);
  const loaded = loadData(data);
  expect(loaded.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return loaded;
}

const endingOf = (loaded, id, seconds = 20) => solveWorld(loaded, { seconds }).endings.find((each) => each.id === id);

test.each([[['ada']], [['ada', 'bo']]])(
  'each ending of a world with combat gets a way that replays, for %j',
  (players) => {
    const loaded = loadLair(({ game }) => Object.assign(game, { players: { max: 2 } }));
    const solution = solveWorld(loaded, { players, seconds: 40 });
    expect(solution).toMatchObject({
      winnable: 'yes',
      unwinnable: { verdict: 'unknown' },
      stuck: { verdict: 'unknown' },
      stoppedBy: null,
    });
    expect(solution.endings.map(({ id }) => id)).toEqual(['crowned', 'peace', 'slain']);
    for (const ending of solution.endings) {
      expect(ending).toMatchObject({ verdict: 'reachable', shortest: false });
      expect(finishesOf(loaded.world, ending, players)).toContain(ending.id);
      expect(ending.walkthrough.length).toBeLessThan(40);
    }
  },
);

test('a death that names no ending is listed, unless nothing can hurt anybody', () => {
  const unnamed = (data) => {
    delete data.game.death;
    data.endings.pop();
  };
  expect(endingOf(loadLair(unnamed), 'game:game:lost')).toMatchObject({ title: 'Death', verdict: 'reachable' });
  const harmless = loadData({ game: { combat: {} }, rooms: [{ id: 'hall' }] });
  expect(solveWorld(harmless).endings).toEqual([]);
});

test('an ending is unreachable if it needs a flag that nothing sets, or a monster that is never met', () => {
  expect(
    endingOf(
      loadLair(({ monsters }) => delete monsters[1].onDefeat),
      'crowned',
    ),
  ).toMatchObject({
    verdict: 'unreachable',
    reason: 'needs `free`, which nothing sets',
  });
  const keyless = solveWorld(loadLair(({ monsters }) => delete monsters[0].drops));
  expect(keyless.endings[0]).toMatchObject({ verdict: 'unreachable', reason: expect.stringContaining('needs Key') });
  expect(keyless).toMatchObject({ unwinnable: { verdict: 'none' }, neverReached: [{ id: 'throne' }] });
});

test('a fight that bots never win leaves the ending unknown', () => {
  const loaded = loadLair(({ monsters }) => Object.assign(monsters[1], { health: 9000, attack: 900 }));
  expect(endingOf(loaded, 'crowned', 0.2)).toMatchObject({
    verdict: 'unknown',
    reason: expect.stringMatching(/^bots did not get there in \d+ games?, and nothing rules it out$/),
  });
});

test('verdicts after some play go on from there', () => {
  const loaded = loadLair();
  const after = (inputs) => solveWorld(loaded, { seconds: 20, after: { seed: 1, inputs } });
  const played = ['north', 'attack'];
  const crowned = after(played).endings.find(({ id }) => id === 'crowned');
  const whole = [...played, ...crowned.walkthrough];
  expect(finishesOf(loaded.world, { walkthrough: whole, seed: 1 }, ['ada'])).toContain('crowned');
  expect(after(whole)).toMatchObject({
    winnable: 'yes',
    endings: [{ verdict: 'reachable', walkthrough: [] }, { verdict: 'unreachable' }, { verdict: 'unreachable' }],
  });
});

test('a way is found from the middle of a fight, and none to a monster that can no longer come', () => {
  const loaded = loadLair();
  const way = (lines, condition) =>
    findWay(loaded, { script: { players: null, seed: 1, inputs: inputsOf(lines) }, seat: 0, condition, seconds: 60 });
  const found = way(['north', 'attack'], 'inRoom: throne');
  const lines = ['north', 'attack', ...found.inputs.map(({ command }) => command)];
  expect(record(new PlayableWorld(loaded), lines).game.report().players[0].room).toBe('throne');
  expect(lines).toHaveLength(5);
  expect(way(['north'], 'inCombat: true')).toEqual({ verdict: 'reachable', inputs: [], shortest: true });
  expect(way(['parley'], 'defeated: king')).toMatchObject({ verdict: 'unreachable' });
});

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const reward = fc.constantFrom(
  [],
  [{ setFlag: 'trophy' }],
  [{ giveItem: 'fang' }],
  [{ spawn: 'ghost' }],
  [{ spawnEncounter: 'haunt' }],
  [{ damage: 50 }],
  [{ moveTo: 'pit' }],
  [{ type: 'win-game' }],
);
const need = fc.constantFrom(
  { flag: 'trophy' },
  { defeated: 'rat' },
  { defeated: 'ghost' },
  { cleared: 'haunt' },
  { carries: 'fang', atLeast: 2 },
  { equipped: 'fang' },
  { hasItem: 'fang' },
  { inRoom: 'pit' },
  { not: [{ defeated: 'rat' }] },
  { inCombat: true },
);

/** The random worlds of the other solver tests, with monsters whose rewards some endings need. */
const combatCase = fc
  .record({
    base: solverCases(1),
    rewards: fc.tuple(reward, reward, reward, reward),
    needs: fc.array(fc.array(need, { minLength: 1, maxLength: 2 }), { minLength: 3, maxLength: 3 }),
    lairs: fc.tuple(
      maybe(['nest'], [{ encounter: 'nest', chance: 50 }]),
      maybe(['nest'], [{ encounter: 'haunt', when: [{ flag: 'trophy' }] }]),
    ),
    drops: maybe(['fang']),
    equipment: maybe(undefined, ['fang']),
    death: maybe({ ending: 'dead' }),
  })
  .map(({ base: { data, players }, rewards, needs, lairs, drops, equipment, death }) => ({
    players,
    data: {
      ...data,
      game: { ...data.game, death, combat: { sheets: [{ health: 8, equipment }] } },
      rooms: [...data.rooms.map((room, i) => ({ ...room, encounters: lairs[i] })), { id: 'pit' }],
      items: [...data.items, { id: 'fang', gear: 'weapon', copies: 3 }],
      monsters: [
        { id: 'rat', health: 2, drops, onDefeat: rewards[0] },
        { id: 'ghost', health: 3, abilities: ['wail'] },
      ],
      abilities: [{ id: 'wail', power: 1, effects: rewards[1].filter((effect) => !effect.spawn) }],
      encounters: [
        { id: 'nest', monsters: [{ monster: 'rat', count: 2 }], effects: rewards[2] },
        { id: 'haunt', monsters: ['ghost'], effects: rewards[3] },
      ],
      endings: [...data.endings, ...needs.map((when, i) => ({ id: `feat${i}`, when })), { id: 'dead' }],
    },
  }));

test('in random worlds with combat every walkthrough replays, and no bot gets to what is ruled out', () => {
  const seen = { reachable: 0, unreachable: 0, unknown: 0 };
  fc.assert(
    fc.property(combatCase, ({ data, players }) => {
      const loaded = loadData(data);
      expect(loaded.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      const runs = runsOfEveryBot(loaded, players, 40);
      fc.pre(runs.every(({ result }) => result.loop?.turn !== 0));
      for (const verdict of expectVerdictsToHold(loaded, players, runs)) seen[verdict]++;
    }),
    { seed: 7, numRuns: Number(process.env.SOLVER_RUNS ?? 25) },
  );
  expect(Math.min(seen.reachable, seen.unreachable)).toBeGreaterThan(5);
}, 120_000);

test('saved playtests give the ways to their endings before any bot plays, whatever the players are called', () => {
  const loaded = loadData({
    game: { combat: {}, players: { max: 2 } },
    rooms: [{ id: 'hall', items: ['coin'] }],
    items: [{ id: 'coin' }],
    endings: [{ id: 'gift', victory: true, when: [{ hasItem: 'coin' }] }],
    'playtests/way': { players: ['ada', 'bo'], seed: 77, commands: ['ada: wait', 'bo: take coin'] },
  });
  const { endings, games } = solveWorld(loaded, { players: ['cy', 'di'] });
  expect(games).toBe(0);
  expect(endings).toMatchObject([{ verdict: 'reachable', seed: 77, walkthrough: ['di: take coin'] }]);
});

test('a saved playtest settles what the search has no time for, unless it needs a change by hand', () => {
  const verdictWith = (commands) => {
    const loaded = loadData({
      game: {},
      rooms: [{ id: 'hall', exits: { north: 'out' } }, { id: 'out' }],
      actions: [{ id: 'sing', phrases: ['sing'], effects: [{ setFlag: 'sung' }] }],
      endings: [{ id: 'win', victory: true, when: [{ inRoom: 'out' }, { flag: 'sung' }] }],
      'playtests/way': { commands },
    });
    return endingOf(loaded, 'win', 0);
  };
  expect(verdictWith(['sing', 'xyzzy', 'north'])).toMatchObject({
    verdict: 'reachable',
    walkthrough: ['sing', 'north'],
  });
  expect(verdictWith([{ change: { setFlag: 'sung' } }, 'north']).verdict).toBe('unknown');
});
