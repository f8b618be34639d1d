import { describe, expect, test } from 'vitest';
import { botsFor } from '../../../shared/bots/bots.ts';
import { Eyes } from '../../../shared/bots/eyes.ts';
import { Game } from '../../../shared/engine/game.ts';
import { generatedWorld } from '../../support/generated-world.ts';
import { load, playable } from '../../support/worlds.ts';
import { sample, simulated } from './simulated.ts';

const eyesOn = (data) => new Eyes(new Game(playable(load(data))).machine);
const firstView = (data) => eyesOn(data).viewFor(0, []);
const winWhen = (...when) => [{ id: 'win', victory: true, when }];

describe('a view', () => {
  const worldWith = (initial) => ({
    game: { flags: [{ id: 'secret', initial }] },
    rooms: [
      { id: 'hall', items: ['bell'], npcs: ['monk'], exits: { north: { to: 'yard', when: [{ flag: 'secret' }] } } },
      { id: 'yard', items: ['oar'] },
    ],
    items: [{ id: 'bell' }, { id: 'oar' }],
    npcs: [{ id: 'monk', topics: [{ id: 'vow', when: [{ flag: 'secret' }] }] }],
    actions: [
      { id: 'hum', phrases: ['hum'] },
      { id: 'ring', phrases: ['hit <bell> with <oar>', 'ring <bell>'], when: [{ flag: 'secret' }] },
      { id: 'row', phrases: ['row with <oar>'] },
      { id: 'cheat', phrases: ['undo', 'Restart', 'g'], when: [{ flag: 'secret' }] },
    ],
  });

  test('is plain data that tells nothing of what conditions hold', () => {
    const view = firstView(worldWith(false));
    expect(view).toEqual(firstView(worldWith(true)));
    expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
    expect(JSON.stringify(view)).not.toMatch(/yard|oar|secret/);
  });

  test('has the phrases whose things are in reach, but none that could turn the game back', () => {
    expect(firstView(worldWith(false)).phrases).toEqual(['hum', 'ring bell']);
  });

  test('has nothing that lies in the dark', () => {
    const eyes = eyesOn({ rooms: [{ id: 'cave', dark: true, items: ['gem'] }], items: [{ id: 'gem' }] });
    expect(eyes.movesIn(eyes.viewFor(0, [])).map(({ line }) => line)).toEqual(['wait']);
  });
});

test.each(botsFor([]))('the %s bot can name things with odd ids and like names', (bot) => {
  const items = [
    { id: '__proto__', name: 'Key' },
    { id: 'a.b', name: 'Key' },
    { id: '007', name: 'Letter to the King' },
    { id: '塔', name: 'It' },
  ];
  const loaded = load({
    rooms: [
      { id: 'hall', items: items.map(({ id }) => id), exits: { 'row out to sea': 'constructor' } },
      { id: 'constructor', npcs: ['king'], exits: { a: 'hall' } },
    ],
    items,
    npcs: [{ id: 'king', accepts: items.map(({ id }) => ({ item: id, effects: [{ setFlag: `got_${id}` }] })) }],
    endings: winWhen(...items.map(({ id }) => ({ flag: `got_${id}` }))),
  });
  expect(simulated(loaded, { bot, runs: 20 }).outcomes.won).toBe(20);
});

describe('the explorer', () => {
  test.each(['../test/fixtures/worlds/format-1/manor', '../templates/locked-door', '../templates/quest'])(
    'nearly always wins %s, and sooner than chance',
    (name) => {
      const [explorer, random] = ['explorer', 'random'].map((bot) => simulated(sample(name), { bot, runs: 200 }));
      expect(explorer.outcomes.won).toBeGreaterThan(180);
      expect(random.outcomes.won).toBeGreaterThan(0);
      expect(explorer.lengths().median).toBeLessThan(random.lengths().median);
    },
  );

  test('finds its way through a hundred rooms with locked doors, where the random bot is lost', () => {
    const loaded = load(generatedWorld(100));
    expect(simulated(loaded, { runs: 10, maxTurns: 1500 }).outcomes.won).toBe(10);
    expect(simulated(loaded, { runs: 10, maxTurns: 1500, bot: 'random' }).outcomes.won).toBeLessThan(4);
  });

  test('walks back to a shut door once it has found something', () => {
    const corridor = Array.from({ length: 15 }, (_, i) => ({
      id: `r${i}`,
      items: i === 14 ? ['key'] : [],
      exits: {
        west: i > 0 ? `r${i - 1}` : { to: 'out', when: [{ hasItem: 'key' }] },
        ...(i < 14 && { east: `r${i + 1}` }),
      },
    }));
    const loaded = load({
      rooms: [...corridor, { id: 'out' }],
      items: [{ id: 'key' }],
      endings: winWhen({ inRoom: 'out' }),
    });
    // The shortest game has 30 turns.
    expect(simulated(loaded, { maxTurns: 45 }).outcomes.won).toBeGreaterThan(45);
  });

  test('in the end tries what shows no promise: leaving a thing behind, and knocking thrice', () => {
    const loaded = load({
      game: { startItems: ['stone'], counters: [{ id: 'knocks' }] },
      rooms: [
        { id: 'hall', exits: { up: 'loft' } },
        { id: 'loft', exits: { down: 'hall' } },
      ],
      items: [{ id: 'stone' }],
      actions: [{ id: 'knock', phrases: ['knock'], effects: [{ addCounter: 'knocks' }] }],
      endings: winWhen({ itemIn: 'stone', room: 'loft' }, { inRoom: 'hall' }, { counter: 'knocks', atLeast: 3 }),
    });
    expect(simulated(loaded).outcomes.won).toBeGreaterThan(45);
  });
});
