import { describe, expect, test } from 'vitest';
import { wilsonInterval } from '../../../shared/bots/simulation/wilson-interval.ts';
import { Arena, balanceOf } from '../../../shared/combat/balance/arena.ts';
import { choicesIn, trialFor } from '../../../shared/combat/balance/trial.ts';
import { load, playable } from '../../support/worlds.ts';

/** Without chance. With the stick the player deals 6 and goes first; the ogre has 24 health and deals 4. */
function cave(combat = {}, ogre = {}) {
  const sheets = [{ health: 20, equipment: ['stick'] }];
  return playable(
    load({
      game: { combat: { hitChance: 100, spread: 0, sheets, scaling: { statsPerProgress: 25 }, ...combat } },
      rooms: [
        { id: 'hall', items: ['axe'], exits: { north: 'stair' } },
        { id: 'stair', exits: { down: 'yard', north: 'den' } },
        { id: 'yard' },
        { id: 'den', name: 'Den', encounters: ['ogre'] },
      ],
      items: [
        { id: 'stick', gear: { type: 'weapon', attack: 1 } },
        { id: 'axe', copies: 1, gear: { type: 'weapon', attack: 7 } },
        { id: 'potion', gear: 'consumable', effects: [{ heal: 12 }] },
      ],
      monsters: [{ id: 'ogre', health: 24, attack: 4, speed: 1, ...ogre }],
      encounters: [{ id: 'ogre', monsters: ['ogre'], effects: [{ heal: 99 }] }],
      endings: [{ id: 'late', when: [{ not: { inRoom: 'hall' } }] }],
    }),
  );
}

const bout = (world, wishes = {}) => new Arena(world, trialFor(world, wishes)).fight(1);

test('the Wilson interval has the textbook values, and a width even when all or none are won', () => {
  const rounded = (won, fights) => wilsonInterval(won, fights).map((end) => +end.toFixed(4));
  expect(rounded(50, 100)).toEqual([0.4038, 0.5962]);
  expect(rounded(0, 10)).toEqual([0, 0.2775]);
  expect(rounded(10, 10)).toEqual([0.7225, 1]);
});

describe('a trial', () => {
  test("starts from the sheet's kit and the encounter's depth, and forgets what the world has lost", () => {
    const trial = trialFor(cave(), { encounter: 'gone', party: [{ sheet: 4, worn: { weapon: 'gone' } }] });
    const party = [{ sheet: 0, worn: { weapon: 'stick', armour: '', accessory: '' }, carried: [['potion', 0]] }];
    expect(trial).toEqual({ encounter: 'ogre', party, difficulty: 'normal', depth: 2, progress: 0 });
    expect(choicesIn(cave(), 'ogre').depths).toEqual(['hall', 'stair', 'Den']);
  });

  test.each([
    ['as it stands: 4 rounds, 3 blows of 4', {}, ['won', 4, 8 / 20]],
    ['with the only axe, which lies in a room', { party: [{ worn: { weapon: 'axe' } }] }, ['won', 2, 16 / 20]],
    ['unarmed', { party: [{ worn: { weapon: '' } }] }, ['won', 5, 4 / 20]],
    ['as a pair', { party: [{}, {}] }, ['won', 2, 36 / 40]],
    ['on hard: two ogres, which deal 5 each', { difficulty: 'hard' }, ['lost', 2, 0]],
    ['later on: 30 health, and 4 blows of 5', { progress: 1 }, ['lost', 4, 0]],
    ['later on with a potion', { progress: 1, party: [{ carried: [['potion', 1]] }] }, ['won', 6, 7 / 20]],
  ])('is fought %s', (_, wishes, [outcome, rounds, health]) => {
    expect(bout(cave(), wishes)).toEqual({ outcome, rounds, health });
  });

  test('grows with depth and with progress', () => {
    const world = cave({ scaling: { statsPerDepth: 25, statsPerProgress: 5 } });
    const outcomes = [{ depth: 0 }, { depth: 1 }, { depth: 0, progress: 5 }].map((each) => bout(world, each).outcome);
    expect(outcomes).toEqual(['won', 'lost', 'lost']);
  });

  test('in which nobody can be hurt is undecided', () => {
    expect(bout(cave({}, { attack: 0, defense: 99 })).outcome).toBe('undecided');
  });

  test('has the true win rate inside its margin', () => {
    // The first blow to land wins. The player strikes first, and each hits half the time: 1/2 ÷ 3/4.
    const world = cave({ hitChance: 50 }, { health: 1, attack: 99, speed: 5 });
    const arena = new Arena(world, trialFor(world, {}));
    const { interval, health, rounds } = balanceOf(Array.from({ length: 1000 }, (_, seed) => arena.fight(seed + 1)));
    expect([interval[0] < 2 / 3, interval[1] > 2 / 3, health.low, rounds.median]).toEqual([true, true, 1, 1]);
  });
});
