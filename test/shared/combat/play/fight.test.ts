import { describe, expect, test } from 'vitest';
import { distinct, inDen, overSeeds, percentOf } from '../arena.ts';

const rat = (more) => ({ monsters: [{ id: 'rat', ...more }] });

describe('a round', () => {
  test('damage is attack less defense, and never below 0', () => {
    const bout = inDen({ sheet: { attack: 7, defense: 4 }, ...rat({ defense: 2 }) });
    bout.play('attack');
    expect(bout.healths).toEqual([20 - 0, 10 - (7 - 2)]);
  });

  test.each([
    [4, 20],
    [5, 20],
    [6, 20 - 3],
  ])('the faster goes first, and of equals the player: against speed %i, %i health is left', (speed, health) => {
    const bout = inDen(rat({ speed, health: 5 }));
    bout.play('attack');
    expect(bout.healths).toEqual([health]);
  });

  test('defending halves damage, rounded down, for that round only and however slow one is', () => {
    const bout = inDen(rat({ attack: 7, speed: 9 }));
    bout.play('defend', 'attack');
    expect(bout.me.health).toBe(20 - 3 - 7);
  });

  test('resistances add up and come after defense, and a weakness adds damage', () => {
    const bout = inDen({
      items: [
        { id: 'mail', gear: { type: 'armour', defense: 2, resist: { fire: 50 } } },
        { id: 'icicle', gear: { type: 'weapon', element: 'cold' } },
      ],
      sheet: { equipment: ['mail', 'icicle'], resist: { fire: 25 } },
      ...rat({ attack: 14, element: 'fire', resist: { cold: -60 } }),
    });
    const hits = bout.game.play('attack').events.filter(({ kind }) => kind === 'hit');
    expect(bout.healths).toEqual([20 - (14 - 2) * 0.25, 10 - 5 * 1.6]);
    expect(hits[1].spans[1].working).toEqual(['attack 14', '− defense 2 = 12', '−75% fire resistance = 3']);
  });

  test('one against many: all strike, and the player keeps to the chosen target', () => {
    const bout = inDen({ pack: { monsters: [{ monster: 'rat', count: 3 }] } });
    bout.play('attack rat 2');
    expect(bout.healths).toEqual([20 - 3 * 3, 10, 10 - 5, 10]);
    bout.play('attack');
    expect(bout.healths).toEqual([20 - 3 * 3 - 2 * 3, 10, 10]);
  });

  test('looking about and naming nothing give nobody a go', () => {
    const bout = inDen();
    bout.play('look', 'i', 'examine rat', 'take moon', 'attack moon', 'stats', 'peek north');
    expect(bout.healths).toEqual([20, 10]);
  });

  test('the back row is struck only by magic and ranged weapons, until the front falls', () => {
    const bout = inDen({
      monsters: [
        { id: 'rat', health: 5 },
        { id: 'imp', row: 'back', health: 30 },
      ],
      items: [{ id: 'bow', gear: { type: 'weapon', ranged: true } }],
      abilities: [{ id: 'zap', type: 'magical', power: 2 }],
      sheet: { abilities: ['zap'], equipment: ['bow'] },
    });
    bout.play('attack imp', 'zap imp', 'unequip bow');
    expect(bout.play('attack imp')).toBe('imp is in the back row, behind the others.');
    // Only the rat has struck, in each of the three rounds.
    expect(bout.healths).toEqual([20 - 3 * 3, 5, 30 - 5 - 2]);
    bout.play('attack rat', 'attack imp');
    expect(bout.healths).toEqual([11 - 2 * 3, 23 - 5]);
  });
});

describe('chance', () => {
  test.each([
    [5, 60],
    [15, 60 - 2 * 10],
    [90, 5],
    [0, 60 + 2 * 5],
  ])('against speed %i, a base of 60 hits %i times in 100', (speed, chance) => {
    const texts = overSeeds(400, { combat: { hitChance: 60 }, ...rat({ speed }) }, (bout) => bout.play('n', 'attack'));
    expect(Math.abs(percentOf(texts.map((text) => text.includes('You hit'))) - chance)).toBeLessThan(6);
    expect(texts.find((text) => text.includes('You miss'))).toContain(`(${chance}% to hit)`);
  });

  test('a spread of 20 makes attack 10 a force of 8 to 12, before defense', () => {
    const parts = { combat: { spread: 20 }, sheet: { attack: 10 }, ...rat({ defense: 7 }) };
    const dealt = overSeeds(60, parts, (bout) => bout.play('n', 'attack') && 10 - bout.foes[0].health);
    expect(distinct(dealt)).toEqual([8 - 7, 2, 3, 4, 12 - 7]);
  });

  test.each([
    [7, 60 - 5 * 2],
    [50, 10],
  ])('from speed %i, a base of 60 flees %i times in 100', (speed, chance) => {
    const texts = overSeeds(400, { combat: { fleeChance: 60 }, ...rat({ speed }) }, (bout) => bout.play('n', 'flee'));
    expect(Math.abs(percentOf(texts.map((text) => text.includes('You flee'))) - chance)).toBeLessThan(6);
    expect(texts[0]).toContain(`(${chance}% to flee)`);
  });

  // Saved games depend on these. Each is a record of what the seed gave, and must never change.
  test('a seed gives the same fight in every release', () => {
    const parts = {
      combat: { hitChance: 70, spread: 30 },
      sheet: { health: 50 },
      monsters: [{ id: 'rat', health: 30, attack: 6, variation: 30 }],
      pack: { extras: ['rat'], minExtras: 0, maxExtras: 2 },
    };
    const healths = overSeeds(3, parts, (bout) => bout.play('peek north', 'n', 'attack', 'attack') && bout.healths);
    expect(healths).toEqual([
      [36, 25, 32],
      [29, 21, 39, 30],
      [12, 23, 34, 25],
    ]);
  });
});

describe('abilities and statuses', () => {
  const abilities = [
    { id: 'smash', power: 3, cooldown: 2 },
    { id: 'blast', type: 'magical', power: 4, target: 'foes', mana: 3 },
    { id: 'mend', type: 'healing', power: 1, mana: 2 },
    { id: 'sting', status: 'poisoned' },
    { id: 'daze', status: 'dazed' },
    { id: 'rage', status: 'raging', target: 'self' },
    { id: 'hex', type: 'magical', status: 'weak' },
  ];
  const statuses = [
    { id: 'poisoned', damage: 2, duration: 2 },
    { id: 'dazed', stun: true, duration: 2 },
    { id: 'raging', attack: 4, duration: 2 },
    { id: 'weak', attack: -2, duration: 1 },
  ];
  const sheet = { mana: 5, magic: 3, abilities: abilities.map(({ id }) => id) };
  const against = (monster, more?) =>
    inDen({ abilities, statuses, sheet, ...rat({ health: 50, ...monster }), ...more });

  test('a physical ability adds its power to attack, and sits out its cooldown', () => {
    const bout = against({ defense: 1 });
    expect(bout.play('smash', 'smash')).toBe('smash is ready again in 2 rounds.');
    bout.play('defend', 'defend', 'cast smash on rat');
    expect(bout.foes[0].health).toBe(50 - 2 * (5 + 3 - 1));
  });

  test('magic meets half the defense, never misses, and needs its mana', () => {
    const bout = against({ defense: 5, attack: 0 }, { combat: { hitChance: 0 }, pack: { monsters: ['rat', 'rat'] } });
    expect(bout.play('blast', 'blast')).toBe('blast needs 3 mana, and you have 2.');
    expect(bout.healths).toEqual([20, 50 - (3 + 4 - 2), 50 - (3 + 4 - 2)]);
  });

  test('healing is magic plus power, and works outside a fight too', () => {
    const bout = against({ attack: 6 });
    bout.play('attack', 'mend', 'flee', 'cast mend on me');
    expect(bout.me).toMatchObject({ health: 20 - 6 + (3 + 1) - 6 + (3 + 1), mana: 5 - 2 - 2 });
  });

  test('healing the unhurt says so', () => {
    expect(against({}).play('mend')).toContain('You use mend.\nYou are unhurt.');
  });

  test('poison hurts at each go for its duration, whatever the defense', () => {
    const bout = against({ defense: 9 });
    expect(bout.play('sting')).toContain('rat is poisoned for 2 rounds.\nrat takes 2 damage from being poisoned.');
    bout.play('defend', 'defend');
    expect(bout.foes[0]).toMatchObject({ health: 50 - 2 * 2, statuses: {} });
  });

  test('a status given again is renewed and not doubled, and goes on outside the fight', () => {
    const bout = against(
      { tactics: [{ use: ['sting'] }], attack: 0 },
      {
        actions: [
          {
            id: 'a',
            phrases: ['lick'],
            effects: [{ giveStatus: 'poisoned' }, { giveStatus: 'poisoned', duration: 3 }],
          },
        ],
      },
    );
    bout.play('lick', 'flee', 'look');
    expect(bout.me).toMatchObject({ room: 'hall', health: 20 - 2 * 2, statuses: { poisoned: 1 } });
    bout.play('wait', 'wait');
    expect(bout.me.health).toBe(20 - 3 * 2);
  });

  test('a stunned monster loses as many goes as the duration', () => {
    const bout = against({});
    bout.play('daze', 'attack', 'attack');
    expect(bout.me.health).toBe(20 - 0 - 0 - 3);
  });

  test('a stunned player can neither strike, defend nor flee', () => {
    const bout = against({ abilities: ['daze'] });
    bout.play('attack', 'flee', 'attack');
    expect(bout.me.room).toBe('den');
    // In the second round the rat attacks, and in the third it stuns again.
    expect(bout.healths).toEqual([20 - 3, 50 - 5]);
  });

  test('a buff and a debuff change the stat for their duration', () => {
    const bout = against({});
    bout.play('rage', 'attack', 'attack', 'attack', 'hex');
    expect(bout.healths).toEqual([20 - 4 * 3 - (3 - 2), 50 - 2 * (5 + 4) - 5]);
  });

  test('statusChance is the share of uses that give the status', () => {
    const parts = {
      statuses,
      abilities: [{ id: 'sting', status: 'poisoned', statusChance: 30 }],
      sheet: { abilities: ['sting'] },
    };
    const stung = overSeeds(400, parts, (bout) => bout.play('n', 'sting').includes('is poisoned'));
    expect(Math.abs(percentOf(stung) - 30)).toBeLessThan(6);
  });

  test('victory refills mana, and leaves loot to equip at once', () => {
    const bout = against(
      { health: 7, drops: ['axe'] },
      { items: [{ id: 'axe', gear: { type: 'weapon', attack: 4 } }] },
    );
    expect(bout.play('blast')).toContain('rat falls.\nVictory!\nLeft behind: axe.');
    bout.play('equip axe');
    expect(bout.me).toMatchObject({ mana: 5, inCombat: false, stats: { attack: 5 + 4 } });
    expect(bout.report.combat).toMatchObject({ victories: 1, defeated: { rat: 1 }, cleared: { pack: 1 } });
  });
});

describe('a fight that nobody can win ends', () => {
  function roundsUntilOver(bout, line = 'attack') {
    let rounds = 0;
    for (; bout.me.inCombat && rounds < 300; rounds++) bout.play(line);
    return rounds;
  }
  const harmless = { sheet: { defense: 9 }, ...rat({ defense: 9 }) };

  test('after 10 rounds without damage, even where flight is forbidden', () => {
    const bout = inDen({ ...harmless, combat: { fleeChance: 0 } });
    expect(roundsUntilOver(bout)).toBe(10);
    expect([bout.me.room, bout.foes.length]).toEqual(['hall', 1]);
  });

  test('after 200 rounds in which every wound is healed', () => {
    const bout = inDen({ abilities: [{ id: 'mend', type: 'healing', power: 9 }], ...rat({ abilities: ['mend'] }) });
    for (let round = 1; round < 200; round++) bout.play('attack');
    expect(roundsUntilOver(bout)).toBe(1);
  });

  test('when the player is stunned for good', () => {
    const bout = inDen({
      statuses: [{ id: 'held', stun: true, duration: 1 }],
      abilities: [{ id: 'hold', status: 'held' }],
      ...rat({ speed: 9, abilities: ['hold'] }),
    });
    expect(roundsUntilOver(bout)).toBe(10);
  });

  test('with no way back the monsters leave: nothing is won, but the fallen leave their loot', () => {
    const bout = inDen({
      sheet: { defense: 9 },
      den: { exits: {} },
      items: [{ id: 'key' }, { id: 'gem' }],
      monsters: [
        { id: 'rat', health: 1, drops: ['key'] },
        { id: 'golem', defense: 9, drops: ['gem'] },
      ],
    });
    expect(roundsUntilOver(bout)).toBe(1 + 10);
    expect(bout.foes).toEqual([]);
    expect(bout.report).toMatchObject({ items: { key: 'room:den', gem: null }, combat: { victories: 0 } });
  });
});

test('a mistyped ability is called unknown, and the known ones are listed', () => {
  const bout = inDen({ sheet: { abilities: ['mend'] }, abilities: [{ id: 'mend', type: 'healing', power: 4 }] });
  expect(bout.play('cast mned')).toContain('You know no such ability. You know mend.');
  expect(bout.play('cast')).toContain('Cast what? You know mend.');
});
