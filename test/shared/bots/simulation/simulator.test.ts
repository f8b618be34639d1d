import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botsFor } from '../../../../shared/bots/bots.ts';
import { shareOut } from '../../../../shared/bots/simulation/share-out.ts';
import { endingLabels, percent, Tally } from '../../../../shared/bots/simulation/tally.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { FORMATS } from '../../../support/random-things.ts';
import { unlessItLoops } from '../../../support/random-worlds.ts';
import { load } from '../../../support/worlds.ts';
import { sample, sharesOf, simulated, simulatorFor } from '../simulated.ts';

test.each(FORMATS)(
  'in random worlds of format $format, a run depends on its seed alone, and its lines replay to the same end in the playtester',
  ({ randomWorld, randomScript }) => {
    let finished = 0;
    fc.assert(
      fc.property(randomWorld, randomScript, fc.constantFrom(...botsFor([])), (data, { players, seed }, bot) => {
        const loaded = load(data);
        const used = simulatorFor(loaded, { players, seed, bot, maxTurns: 25 });
        used.playBatch(0, 2);
        const { result, inputs } = used.play(2);
        const fresh = simulatorFor(loaded, { players, seed: seed + 2, bot, maxTurns: 25 }).play(0);
        expect({ result: { ...fresh.result, run: 2 }, inputs: fresh.inputs }).toEqual({ result, inputs });

        const report = unlessItLoops(() =>
          new PlayableWorld(loaded).record({ players, seed: seed + 2, inputs }),
        )?.game.report();
        expect(report === undefined).toBe(result.loop?.turn === 0);
        if (!report) return;
        expect([report.outcome ?? 'unfinished', report.turns]).toEqual([result.outcome, result.turns]);
        expect(new Set(report.players.flatMap(({ ending }) => ending ?? []))).toEqual(
          new Set(result.endings.filter((id) => !id.includes(':'))),
        );
        if (report.outcome) finished++;
      }),
      { seed: 11, numRuns: 120 },
    );
    expect(finished).toBeGreaterThan(20);
  },
  60_000,
);

test('the tally is the same however many share the runs, and whoever is slow', async () => {
  const loaded = sample('last-boat');
  const sharedBy = async (count) => {
    const tally = new Tally(endingLabels(loaded.world));
    const players = Array.from({ length: count }, (_, slowness) => {
      const simulator = simulatorFor(loaded);
      return async (first, size) => {
        for (let i = 0; i < slowness * 3; i++) await null;
        return simulator.playBatch(first, size);
      };
    });
    await shareOut(150, players, (batch) => tally.add(batch));
    return tally;
  };
  const alone = simulated(loaded, { runs: 150 });
  for (const count of [1, 2, 7]) expect(await sharedBy(count)).toEqual(alone);
});

test('an ending counts once a run however many got it, and one that nobody got is listed', () => {
  const loaded = load({
    game: { players: { min: 3 } },
    triggers: [{ id: 'dawn', when: [{ counter: 'turns', atLeast: 4 }], effects: ['lose-game'] }],
    endings: [
      {
        id: 'early',
        victory: true,
        scope: 'player',
        endScope: 'players',
        when: [{ counter: 'seat', atMost: 2 }, { isActor: true }, { counter: 'turns', atLeast: 1 }],
      },
      { id: '__proto__' },
    ],
  });
  const tally = simulated(loaded, { runs: 10 });
  expect(Object.entries(sharesOf(tally))).toEqual([
    ['early', 10],
    ['__proto__', 0],
    ['trigger:dawn:lost', 10],
  ]);
  expect(tally.outcomes).toEqual({ won: 0, lost: 10, ended: 0, unfinished: 0 });
});

test('seats go in order where turns rotate, and else once a round in an order that varies', () => {
  const rounds = (turnOrder) => {
    const { inputs } = simulatorFor(load({ game: { players: { min: 3, turnOrder } } }), { maxTurns: 90 }).play(0);
    return new Set(
      inputs
        .map(({ seat }) => seat)
        .join('')
        .match(/.../g),
    );
  };
  expect(rounds('rotate')).toEqual(new Set(['012']));
  expect(rounds('free')).toEqual(new Set(['012', '021', '102', '120', '201', '210']));
});

test.each(botsFor([]))('lines that take no turn never hold up the %s bot, and stay out of its run', (bot) => {
  const actions = Array.from({ length: 400 }, (_, i) => ({ id: `a${i}`, phrases: [`spell${i}`], when: [{ any: [] }] }));
  const { result, inputs } = simulatorFor(load({ actions }), { bot, maxTurns: 5 }).play(0);
  expect(result).toEqual({ run: 0, outcome: 'unfinished', turns: 5, endings: [] });
  expect(inputs).toEqual(Array(5).fill({ seat: 0, command: 'wait' }));
});

const whirl = { id: 'whirl', onEnter: [{ moveTo: 'whirl' }] };

test.each(botsFor([]))('the %s bot plays on after a loop of arrivals, whose visits do not count', (bot) => {
  const loaded = load({
    rooms: [{ id: 'hall', exits: { down: 'whirl' } }, whirl],
    endings: [{ id: 'late', when: [{ counter: 'turns', atLeast: 3 }] }],
  });
  const tally = simulated(loaded, { bot, runs: 5 });
  expect(sharesOf(tally)).toEqual({ late: 5 });
  expect(tally.loops).toMatchObject({
    runs: 5,
    first: { run: 0, loop: { message: expect.stringContaining('"whirl"') } },
  });
  expect([...tally.visits]).toEqual([['hall', { arrivals: 5, runs: 5 }]]);
});

test('a game in which every turn loops is given up', () => {
  const triggers = [{ id: 'pull', when: [{ counter: 'turns', atLeast: 3 }], effects: [{ moveTo: 'whirl' }] }];
  const { result } = simulatorFor(load({ rooms: [{ id: 'hall' }, whirl], triggers })).play(0);
  expect(result).toMatchObject({ outcome: 'unfinished', turns: 2, loop: { turn: 3 } });
});

test('a start that fails only by chance leaves the other runs be', () => {
  const tally = simulated(
    load({ rooms: [{ id: 'hall', onEnter: [{ chance: 50, then: [{ moveTo: 'whirl' }] }] }, whirl] }),
    { maxTurns: 2 },
  );
  expect(tally.lengths()).toMatchObject({ min: 0, max: 2 });
  expect(tally.startFault).toBeUndefined();
  expect(simulated(load({ rooms: [whirl] }), { runs: 2 }).startFault).toContain("can't start");
});

function tallyOf(lengths) {
  const tally = new Tally([]);
  tally.add({ results: lengths.map((turns, run) => ({ run, turns, outcome: 'won', endings: [] })), visits: new Map() });
  return tally;
}

test('the median of an even count lies between the middle two', () => {
  expect(tallyOf([9, 1, 2, 5]).lengths()).toEqual({ min: 1, median: 3.5, mean: 4.25, max: 9 });
  expect(tallyOf([9, 2, 2]).lengths().median).toBe(2);
});

test('each game is in exactly the bar whose range holds its length', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(40), fc.nat(100_000)), { minLength: 1 }), (lengths) => {
      const bars = tallyOf(lengths).histogram(12);
      expect(bars.length).toBeLessThanOrEqual(12);
      expect(bars.reduce((sum, { runs }) => sum + runs, 0)).toBe(lengths.length);
      for (const { from, to, runs } of bars) expect(lengths.filter((n) => n >= from && n <= to)).toHaveLength(runs);
    }),
    { seed: 3 },
  );
});

test('a rare ending is never rounded to none, nor a common one to all', () => {
  expect([0, 1, 6120, 9999, 10_000].map((part) => percent(part, 10_000))).toEqual([
    '0%',
    '<0.1%',
    '61.2%',
    '>99.9%',
    '100%',
  ]);
});
