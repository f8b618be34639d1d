import { expect, test } from 'vitest';
import { botsFor } from '../../../../shared/bots/bots.ts';
import { defaultMaxTurns } from '../../../../shared/bots/plan.ts';
import { Tally } from '../../../../shared/bots/simulation/tally.ts';
import { load } from '../../../support/worlds.ts';
import { sample, sharesOf, simulated, simulatorFor } from '../../bots/simulated.ts';
import { CardGame, cardWorld, NAMES, SHIP_IT } from '../card-game.ts';

const shipIt = sample('ship-it');
const planFor = (seats, mode?) => ({
  players: NAMES.slice(0, seats),
  mode,
  maxTurns: defaultMaxTurns(['cards'], seats),
});
const WIN = { id: 'win', victory: true, scope: 'player', othersOutcome: 'lost' };

test('the card player is the default wherever there are cards, and only there', () => {
  expect(botsFor(['cards'])).toEqual(['card-player', 'explorer', 'random']);
  expect(botsFor(['combat', 'cards'])[0]).toBe('card-player');
  expect(botsFor(['combat'])).not.toContain('card-player');
});

test.each([
  [1, 'competitive', 1],
  [4, 'competitive', 1],
  [6, 'competitive', 1],
  [4, 'pairs', 2],
  [6, 'ensemble', 6],
])('%i card players finish ship-it (%s), mostly by a fair race, and their lines replay', (seats, mode, winners) => {
  const simulator = simulatorFor(shipIt, planFor(seats, mode));
  let fair = 0;
  for (let run = 0; run < 8; run++) {
    const { result, inputs } = simulator.play(run);
    expect(result.outcome).not.toBe('unfinished');
    const { game } = new CardGame(SHIP_IT, { seats, mode, seed: 1 + run });
    for (const { seat, command } of inputs) game.playAs(seat, command);
    const { players, transcript } = game.report();
    expect(players.flatMap(({ outcome }, seat) => (outcome === 'won' ? seat : []))).toEqual(result.seating.winners);
    if (result.endings[0] !== 'shipped') continue;
    expect(result.seating.winners).toHaveLength(winners);
    fair += Number(!transcript.includes('skips the failing test'));
  }
  expect(fair).toBeGreaterThan(4);
});

test.each(['explorer', 'random'])('the %s bot plays its cards and ends its turns', (bot) => {
  const simulator = simulatorFor(shipIt, { ...planFor(2), bot });
  const { result, inputs } = simulator.play(0);
  expect(result.outcome).not.toBe('unfinished');
  expect(inputs.some(({ command }) => command.startsWith('play '))).toBe(true);
  expect(inputs.filter(({ command }) => command.startsWith('go '))).toEqual([]);
});

test.each([
  [
    'its pawn moves only by an action',
    {
      rules: { walking: false },
      actions: [{ id: 'roll', phrases: ['roll'], effects: { advance: 1 } }],
      endings: [{ ...WIN, when: { inRoom: 'three' } }],
    },
  ],
  [
    'it must draw by command, and a card gives its move back',
    {
      rules: { walking: false, turn: { drawAt: 'command' } },
      ace: { effects: [{ addCounter: 'points' }, { addMoves: 1 }] },
      endings: [{ ...WIN, when: { counter: 'points', atLeast: 3 } }],
    },
  ],
  [
    'it must walk and fetch a thing',
    {
      rooms: [
        { id: 'one', exits: { north: 'two' } },
        { id: 'two', items: ['cup'], exits: { south: 'one' } },
      ],
      items: [{ id: 'cup' }],
      endings: [{ ...WIN, when: [{ hasItem: 'cup' }, { inRoom: 'one' }] }],
    },
  ],
  ['only the clock ends the game', { endings: [{ ...WIN, when: { elapsed: 'minutes', atLeast: 3 } }] }],
])('the card player wins where %s', (_, world) => {
  expect(sharesOf(simulated(load(cardWorld(world)), { runs: 5, ...planFor(2), maxTurns: 150 }))).toEqual({ win: 5 });
});

test('a turn that could go on for ever is ended', () => {
  const world = cardWorld({
    rules: { walking: false },
    deck: { cards: ['ace'] },
    ace: { effects: [{ addMoves: 1 }, { draw: 'main' }] },
    endings: [{ ...WIN, when: { elapsed: 'rounds', atLeast: 2 } }],
  });
  expect(sharesOf(simulated(load(world), { runs: 1 }))).toEqual({ win: 1 });
});

test('where whoever begins always wins, wins by turn order show it, and wins by seat do not', () => {
  const world = cardWorld({
    rules: { walking: false, randomFirst: true },
    deck: { cards: [{ card: 'ace', count: 12 }] },
    ace: { effects: { addCounter: 'points' } },
    endings: [{ ...WIN, when: { counter: 'points', atLeast: 1 } }],
  });
  const { bySeat, byTurnOrder } = simulated(load(world), { runs: 60, ...planFor(3) }).wins(3);
  expect(byTurnOrder.map(({ wins }) => wins)).toEqual([60, 0, 0]);
  for (const { interval } of bySeat) expect(interval[0] < 1 / 3 && 1 / 3 < interval[1]).toBe(true);
  expect(new Tally([]).wins(3)).toBeUndefined();
});
