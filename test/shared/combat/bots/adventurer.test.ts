import { describe, expect, test } from 'vitest';
import { botFault, botsFor } from '../../../../shared/bots/bots.ts';
import { defaultMaxTurns } from '../../../../shared/bots/plan.ts';
import { TranscribedGame } from '../../../../shared/engine/transcribed-game.ts';
import { load } from '../../../support/worlds.ts';
import { simulated, simulatorFor } from '../../bots/simulated.ts';

const ITEMS = [
  { id: 'stick', gear: { type: 'weapon', attack: 1 } },
  { id: 'axe', gear: { type: 'weapon', attack: 15 } },
  { id: 'potion', gear: 'consumable', effects: [{ heal: 12 }] },
  { id: 'key' },
];

/** Without chance. The player deals 5 and has 20 health, so the ogre, which deals 6, takes 8 rounds and wins in 4. */
function cave({ sheet = {}, ogre = {}, store = [], hall = [], game = {}, combat = {}, ...more } = {}) {
  return load({
    game: { combat: { hitChance: 100, spread: 0, fleeChance: 100, sheets: [sheet], ...combat }, ...game },
    rooms: [
      { id: 'hall', items: hall, exits: { north: 'den', east: 'passage' } },
      { id: 'passage', exits: { west: 'hall', east: 'store' } },
      { id: 'store', items: store, exits: { west: 'passage' } },
      { id: 'den', encounters: ['ogre'], exits: { south: 'hall', north: 'out' } },
      { id: 'out' },
    ],
    items: ITEMS,
    monsters: [{ id: 'ogre', health: 40, attack: 6, speed: 1, ...ogre }],
    encounters: [{ id: 'ogre', monsters: ['ogre'] }],
    endings: [{ id: 'win', victory: true, when: [{ inRoom: 'out' }] }],
    ...more,
  });
}

const runsOf = (loaded, plan) => Array.from({ length: 20 }, (_, run) => simulatorFor(loaded, plan).play(run));
const linesOf = ({ inputs }) => inputs.map(({ command }) => command);

test('the adventurer is the default in worlds with combat, and is refused in others', () => {
  expect(botsFor(['combat'])).toEqual(['adventurer', 'explorer', 'random']);
  expect(botsFor([])).toEqual(['explorer', 'random']);
  expect(botFault('adventurer', [])).toMatch(/only worlds with combat/);
});

test('the default turn limit grows with the party, but not in a plain world', () => {
  expect([1, 4].map((seats) => defaultMaxTurns(['combat'], seats))).toEqual([500, 2000]);
  expect(defaultMaxTurns([], 4)).toBe(500);
});

describe('the adventurer', () => {
  test('peeks, keeps away from a threat, and comes back with a better weapon', () => {
    for (const run of runsOf(cave({ store: ['stick', 'axe'] }))) {
      const lines = linesOf(run);
      expect(run.result.outcome).toBe('won');
      expect(lines.indexOf('equip axe')).toBeLessThan(lines.indexOf('go north'));
      expect(lines.slice(lines.indexOf('equip axe'), lines.indexOf('go north'))).toContain('peek north');
      expect(lines).not.toContain('equip stick');
    }
  });

  test('walks into any threat that is within its limit', () => {
    const rash = runsOf(cave({ store: ['axe'] }), { retreat: 999 });
    expect(rash.some(({ arrivals }) => arrivals[1] === 'den')).toBe(true);
  });

  test('braves a threat when nothing else is left, flees once, and stops when dead', () => {
    for (const run of runsOf(cave())) {
      expect(run.arrivals.indexOf('store')).toBeLessThan(run.arrivals.indexOf('den'));
      expect(linesOf(run).filter((line) => line === 'flee')).toHaveLength(1);
      expect(run.result).toMatchObject({ outcome: 'lost', deaths: ['den'], turns: run.inputs.length });
    }
    expect(simulated(cave(), { runs: 7 }).deaths).toEqual({ runs: 7, players: 7, rooms: new Map([['den', 7]]) });
  });

  test('gathers potions, and drinks them only when hurt', () => {
    for (const run of runsOf(cave({ hall: ['potion', 'potion'], ogre: { health: 25 } }))) {
      const lines = linesOf(run);
      expect(lines.slice(0, 2)).toEqual(['take potion', 'take potion']);
      expect(lines.indexOf('use potion')).toBeGreaterThan(lines.indexOf('attack ogre'));
      expect(run.result.outcome).toBe('won');
    }
  });

  test('gives up a spell that does nothing for one that works', () => {
    const abilities = [
      { id: 'fire', type: 'magical', power: 30, element: 'fire' },
      { id: 'frost', type: 'magical', power: 20, element: 'cold' },
    ];
    const [run] = runsOf(cave({ abilities, sheet: { abilities: ['fire', 'frost'] }, ogre: { resist: { fire: 100 } } }));
    expect(linesOf(run).filter((line) => line.startsWith('cast'))).toEqual([
      'cast fire on ogre',
      'cast frost on ogre',
      'cast frost on ogre',
    ]);
  });

  test('does what a quest needs', () => {
    const endings = [{ id: 'win', victory: true, when: [{ inRoom: 'out' }, { hasItem: 'key' }] }];
    expect(simulated(cave({ store: ['axe', 'key'], endings })).outcomes.won).toBe(50);
  });

  test('keeps together in a party, which beats what none of it could alone', () => {
    const loaded = cave({ game: { players: { min: 1, max: 3 } } });
    expect(simulated(loaded).outcomes.won).toBe(0);
    expect(simulated(loaded, { players: ['a', 'b', 'c'] }).outcomes.won).toBe(50);
  });

  test('never walks on from its leader, also where the party has been before', () => {
    const loaded = cave({ store: ['stick'], ogre: { attack: 20 }, game: { players: { min: 1, max: 3 } } });
    const players = ['a', 'b', 'c'];
    for (const { inputs, result } of runsOf(loaded, { players, maxTurns: 90 })) {
      const game = new TranscribedGame(loaded.world, { seed: 1 + result.run, players });
      const { machine } = game;
      const leader = inputs[0].seat;
      for (const { seat, command } of inputs) {
        if (command.startsWith('attack')) break;
        if (seat !== leader && command.startsWith('go ')) expect(machine.roomOf(seat)).not.toBe(machine.roomOf(leader));
        game.playAs(seat, command);
      }
    }
  });

  test('does not put the only fight off for the sake of more to read', () => {
    const hall = Array.from({ length: 40 }, (_, i) => `rag_${'abcdefgh'[i % 8]}${'vwxyz'[i % 5]}`);
    const rags = hall.map((id) => ({ id, scenery: true, description: `It says ${id}.` }));
    const lines = linesOf(simulatorFor(cave({ hall, items: [...ITEMS, ...rags] })).play(0));
    expect(lines.slice(0, 40)).toContain('go north');
  });

  test('plays lines that replay to the same end', () => {
    const loaded = cave({ store: ['axe'], combat: { hitChance: 60, spread: 50, fleeChance: 50 } });
    for (const { inputs, result } of runsOf(loaded)) {
      const game = new TranscribedGame(loaded.world, { seed: 1 + result.run });
      for (const { seat, command } of inputs) game.playAs(seat, command);
      expect([game.machine.turns, game.report().outcome]).toEqual([result.turns, result.outcome]);
    }
  });
});

test.each(botsFor(['combat']))(
  'the %s bot fights its way out, and runs out of turns where nobody can be hurt',
  (bot) => {
    expect(simulated(cave({ ogre: { health: 10, attack: 1 } }), { bot }).outcomes.won).toBeGreaterThan(45);
    const stalemate = cave({ ogre: { defense: 99, attack: 0 } });
    expect(simulated(stalemate, { bot, runs: 3, maxTurns: 100 }).outcomes.unfinished).toBe(3);
  },
);
