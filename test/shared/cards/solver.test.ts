import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { loadData } from '../../support/solver-worlds.ts';
import { sample } from '../bots/simulated.ts';
import { expectVerdictsToHold, finishesOf, runsOfEveryBot } from '../solver/against-bots.ts';
import { cardWorld, NAMES } from './card-game.ts';

const verdictOf = (world) => solveWorld(loadData(cardWorld(world)), { seconds: 30 }).endings[0];

test('each ending of ship-it gets a way that replays', () => {
  const loaded = sample('ship-it');
  const { endings, stoppedBy } = solveWorld(loaded, { seconds: 100 });
  expect([endings.length, stoppedBy]).toEqual([3, null]);
  for (const ending of endings) expect(finishesOf(loaded.world, ending)).toEqual([ending.id]);
}, 120_000);

test('an ending that needs the clock gets a way that moves it', () => {
  const { walkthrough } = verdictOf({ endings: [{ id: 'late', when: { elapsed: 'minutes', atLeast: 2 } }] });
  expect(walkthrough).toEqual(['clock 2']);
});

test('an ending is unreachable if nothing adds to its tracker, or only a card that is in no deck', () => {
  const endings = [{ id: 'rich', when: { counter: 'points', atLeast: 1 } }];
  const ace = { effects: [{ addValue: 1, to: 'points' }] };
  expect(verdictOf({ endings }).verdict).toBe('unreachable');
  expect(verdictOf({ endings, ace, deck: { cards: ['bee'] } }).verdict).toBe('unreachable');
  expect(verdictOf({ endings, ace }).verdict).toBe('reachable');
});

test('a pawn may pass over a tile without visiting it', () => {
  const endings = [{ id: 'leap', when: [{ inRoom: 'three' }, { not: { visited: 'two' } }] }];
  expect(verdictOf({ endings, ace: { effects: { advance: 2 } } }).verdict).toBe('reachable');
});

const condition = fc.constantFrom(
  { flag: 'lit' },
  { notFlag: 'lit' },
  { counter: 'points', atLeast: 2 },
  { counter: 'points', atMost: -1 },
  { inRoom: 'three' },
  { inRoom: 'pit' },
  { not: { visited: 'two' } },
  { hasItem: 'cup' },
  { hasCard: 'ace', zone: 'play' },
  { compare: { the: 'roll' }, above: 3 },
  { most: 'points', tied: false },
  { elapsed: 'rounds', atLeast: 2 },
  { mode: 'pairs' },
);
const plainEffect = fc.constantFrom(
  { setFlag: 'lit' },
  { addCounter: 'points' },
  { addValue: { the: 'roll', times: -1 }, to: 'points' },
  { roll: 6 },
  { advance: 2 },
  { advance: 1, along: 'on' },
  { moveTo: 'pit' },
  { giveItem: 'cup' },
  { discard: 'play' },
  { type: 'win-game' },
);
const effect = fc.oneof(
  plainEffect,
  fc.tuple(condition, plainEffect).map(([test, then]) =>
    Object.fromEntries([
      ['if', test],
      ['then', then],
    ]),
  ),
);
const effects = fc.oneof(fc.constant([]), fc.array(effect, { maxLength: 2 }));
const cardCase = fc
  .record({
    ace: fc.record({ effects, onDraw: effects, onDiscard: effects, when: fc.array(condition, { maxLength: 1 }) }),
    choice: effects,
    turn: fc.record({ onStart: effects, onEnd: effects }),
    discard: fc.record({ effects }),
    walking: fc.boolean(),
    cards: fc.subarray(['ace', 'bee'] as string[]),
    needs: fc.array(fc.array(condition, { minLength: 2, maxLength: 2 }), { minLength: 3, maxLength: 3 }),
    table: fc.constantFrom([1, 'competitive'], [2, 'competitive'], [4, 'pairs'], [2, 'ensemble']),
  })
  .map(({ ace, choice, turn, discard, walking, cards, needs, table: [seats, mode] }) => {
    const data = cardWorld({
      rules: { turn, discard, walking, modes: [mode] },
      deck: { shuffle: true, cards: [...cards, 'cat'].map((card) => ({ card, count: 4 })) },
      cards: [
        { id: 'ace', playTo: 'play', ...ace },
        { id: 'bee', choices: [{ label: 'so', effects: choice }] },
        { id: 'cat' },
      ],
      items: [{ id: 'cup' }],
      endings: needs.map((when, i) => ({ id: `feat${i}`, when })),
    });
    return { players: NAMES.slice(0, seats), data: { ...data, rooms: [...data.rooms, { id: 'pit' }] } };
  });

test('in random worlds with cards every walkthrough replays, and no bot gets to what is ruled out', () => {
  const seen = { reachable: 0, unreachable: 0, unknown: 0 };
  fc.assert(
    fc.property(cardCase, ({ data, players }) => {
      const loaded = loadData(data);
      expect(loaded.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      const runs = runsOfEveryBot(loaded, players, 30);
      for (const verdict of expectVerdictsToHold(loaded, players, runs)) seen[verdict]++;
    }),
    { seed: 7, numRuns: Number(process.env.SOLVER_RUNS ?? 30) },
  );
  expect(Math.min(seen.reachable, seen.unreachable)).toBeGreaterThan(3);
}, 120_000);
