import { describe, expect, test } from 'vitest';
import { compileWorld } from '../../../../shared/engine/compiler/compile.ts';
import { Machine } from '../../../../shared/engine/machine/machine.ts';
import { load, playable } from '../../../support/worlds.ts';
import { arena, Bout, distinct, inDen, inHall, overSeeds, percentOf } from '../arena.ts';

const met = (bout) => bout.play('north') && bout.foes;

describe('monsters', () => {
  test('variation moves each stat of each one on its own, within its bounds', () => {
    const parts = { monsters: [{ id: 'rat', attack: 10, variation: 20 }], pack: { monsters: ['rat', 'rat'] } };
    const pairs = overSeeds(40, parts, met);
    expect(distinct(pairs.flat().map(({ health }) => health))).toEqual([8, 9, 10, 11, 12]);
    expect(distinct(pairs.flat().map(({ stats }) => stats.speed))).toEqual([4, 5, 6]);
    expect(pairs.some(([a, b]) => a.health !== b.health)).toBe(true);
    expect(pairs.some(([{ stats }]) => stats.health !== stats.attack)).toBe(true);
  });

  test('loot is drawn by weight, between min and max copies', () => {
    const loot = [{ item: 'coin', min: 2, max: 3 }, { weight: 3 }, { item: 'gem', weight: 0 }];
    const parts = { items: [{ id: 'coin', copies: 9 }, { id: 'gem' }], monsters: [{ id: 'rat', health: 1, loot }] };
    const counts = overSeeds(400, parts, (bout) => bout.play('n', 'attack', 'take all') && bout.me.inventory.length);
    expect(distinct(counts)).toEqual([0, 2, 3]);
    expect(Math.abs(percentOf(counts.map(Boolean)) - 100 / (1 + 3))).toBeLessThan(6);
  });

  test('the table is drawn from lootRolls times', () => {
    const bout = inDen({
      items: [{ id: 'coin', copies: 9 }],
      monsters: [{ id: 'rat', health: 1, loot: ['coin'], lootRolls: 4 }],
    });
    expect(bout.play('attack')).toContain('coin ×4');
  });

  test('templates hold no play state: two games on one compiled world do not meet', () => {
    const world = playable(load(arena({ items: [{ id: 'axe', gear: 'weapon' }], sheet: { equipment: ['axe'] } })));
    const compiled = compileWorld(world, 1);
    const templates = () => JSON.stringify({ ...compiled.parts[0].rules, slots: null });
    const before = templates();
    const start = () => new Bout(world, { machine: new Machine(compiled, ['ada']) });
    const [first, second] = [start(), start()];
    second.play('north');
    first.play('north', 'attack', 'attack', 'drop axe');
    expect([first.healths, second.healths]).toEqual([[20 - 3], [20, 10]]);
    expect([start().me.equipment.weapon, met(start()).length]).toEqual(['axe', 1]);
    expect(templates()).toBe(before);
  });
});

describe('encounters', () => {
  test('one by chance is tried once a game', () => {
    const tries = overSeeds(400, { den: { encounters: [{ encounter: 'pack', chance: 30 }] } }, (bout) => [
      met(bout).length,
      bout.play('south') && met(bout).length,
    ]);
    expect(Math.abs(percentOf(tries.map(([first]) => first > 0)) - 30)).toBeLessThan(6);
    expect(tries.every(([first, second]) => first === second)).toBe(true);
  });

  test('one with `when` waits until that holds', () => {
    const bout = inDen({ den: { encounters: [{ encounter: 'pack', when: [{ visited: 'vault' }] }] } });
    expect(bout.foes).toEqual([]);
    bout.play('north', 'south');
    expect(bout.foes).toHaveLength(1);
  });

  test('its text is told when it is first met, and not at a peek or a return', () => {
    const bout = inHall({ pack: { text: 'Squeak.' } });
    const told = ['peek north', 'north', 'flee', 'north'].map((line) => bout.play(line).includes('Squeak.'));
    expect(told).toEqual([false, true, false, false]);
  });

  test('wanderers keep out of the start, ways out, safe rooms and the wrong depths', () => {
    const roomsMet = (line, vault) => {
      const wandering = { chance: 100, table: [{ encounter: 'pack', ...line }] };
      const bout = inHall({
        combat: { wandering },
        hall: { exits: { north: 'den' } },
        den: { encounters: undefined },
        vault,
        sheet: { attack: 99 },
      });
      return ['look', 'north', 'north'].map((move) => {
        const isMet = bout.play(move) && bout.me.inCombat;
        bout.play('attack');
        return isMet;
      });
    };
    expect(roomsMet({}, {})).toEqual([false, true, true]);
    expect(roomsMet({}, { wayOut: true })).toEqual([false, true, false]);
    expect(roomsMet({}, { encounters: [] })).toEqual([false, true, false]);
    expect(roomsMet({ minDepth: 2 }, {})).toEqual([false, false, true]);
    expect(roomsMet({ maxDepth: 1 }, {})).toEqual([false, true, false]);
  });

  test('extras number from minExtras to maxExtras, and a room holds 8', () => {
    const sizes = (pack) => distinct(overSeeds(40, { pack: { extras: ['rat'], ...pack } }, (bout) => met(bout).length));
    expect(sizes({ minExtras: 0, maxExtras: 2 })).toEqual([1, 2, 3]);
    expect(sizes({ minExtras: 8 })).toEqual([8]);
  });

  test('stats and size grow with depth and with the fights won', () => {
    const scaling = { statsPerDepth: 10, statsPerProgress: 50, depthPerMonster: 2, progressPerMonster: 1 };
    const bout = inDen({ combat: { scaling }, sheet: { attack: 99 }, vault: { encounters: ['pack'] } });
    expect(bout.healths).toEqual([20, 11]);
    bout.play('attack', 'north');
    // 100 + 2 × 10 + 1 × 50 = 170%: health 17, attack 5.1. Speed doesn't scale. 1 + 2 ÷ 2 + 1 ÷ 1 = 3 rats.
    expect(bout.report.combat.monsters.vault).toMatchObject(
      Array(3).fill({ health: 17, stats: { attack: 5, speed: 5 } }),
    );
  });

  test('a counter can measure progress, and `scales: false` ignores it', () => {
    const parts = {
      game: { counters: [{ id: 'day', initial: 3 }] },
      combat: { scaling: { progress: 'day', statsPerProgress: 10 } },
    };
    expect(inDen(parts).healths).toEqual([20, 10 + 3]);
    expect(inDen({ ...parts, pack: { scales: false } }).healths).toEqual([20, 10]);
  });

  test.each([
    ['easy', [20 * 0.8, 40 * 0.8]],
    ['normal', [20, 20, 40]],
    ['hard', [20 * 1.25, 20 * 1.25, 40 * 1.25, 20 * 1.25]],
  ])('%s changes stats and size, but never the number of bosses', (difficulty, healths) => {
    const monsters = [
      { id: 'rat', health: 20 },
      { id: 'king', health: 40, boss: true },
    ];
    const bout = inHall({ monsters, pack: { monsters: ['rat', 'rat', 'king'] } });
    bout.play(`difficulty ${difficulty}`, 'north');
    expect(bout.healths.slice(1)).toEqual(healths);
    expect(bout.play('difficulty easy')).toContain('only before the first monsters');
  });
});

describe('a peek', () => {
  const sighting = (bout) => bout.game.play('peek north').events[0].sighting;

  test('shows 60 to 100% of those who are then met', () => {
    const results = overSeeds(100, { pack: { monsters: [{ monster: 'rat', count: 5 }] } }, (bout) => [
      sighting(bout).seen.length,
      met(bout).length,
    ]);
    expect(distinct(results.map(([seen]) => seen))).toEqual([3, 4, 5]);
    expect(distinct(results.map(([, there]) => there))).toEqual([5]);
  });

  // A rat falls in round 10 ÷ 5 = 2, having dealt twice its attack, out of 20 health.
  test.each([
    [2, 20, 'low'],
    [3, 30, 'moderate'],
    [5, 50, 'high'],
    [9, 90, 'deadly'],
  ])('rates attack %i as a threat of %i, which is %s', (attack, threat, rating) => {
    expect(sighting(inHall({ monsters: [{ id: 'rat', attack }] }))).toMatchObject({ threat, rating });
  });

  test('counts those of a kind, and the rounds that each lasts', () => {
    // 3 × 2 + 3 × 4 = 18 of 20.
    expect(inHall({ pack: { monsters: ['rat', 'rat'] } }).play('peek north')).toBe(
      'Peeking north, you make out rat ×2. Threat: deadly (90%).',
    );
  });

  test('sees nothing through a shut exit', () => {
    const bout = inHall({ hall: { exits: { north: { to: 'den', when: [{ visited: 'vault' }] } } } });
    expect(bout.play('peek north')).toBe('That way is shut, and you see nothing.');
    expect(bout.foes).toEqual([]);
  });
});
