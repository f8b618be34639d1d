import { expect, test } from 'vitest';
import { distinct, inDen, overSeeds, PAIR } from '../arena.ts';

const TRIO = { players: ['ada', 'bo', 'cy'] };
const rat = (...tactics) => ({ id: 'rat', health: 20, tactics });
const allWait = (bout) => bout.play(...bout.game.players.map((name) => `${name}: wait`));

test.each([
  ['weakest', [10 - 3, 20, 30]],
  ['mostHurt', [10, 20 - 3, 30]],
  ['strongest', [10, 20, 30 - 3]],
])('a monster aims at the %s', (target, healths) => {
  const sheet = [{ health: 10 }, { health: 40 }, { health: 30, attack: 9 }];
  const bout = inDen({ sheet, monsters: [rat({ target })] }, TRIO);
  bout.game.change(1, { damage: 20 });
  allWait(bout);
  expect(bout.healths.slice(0, 3)).toEqual(healths);
});

test('by default it aims at anyone', () => {
  const struck = (bout) => bout.play('ada: n', 'bo: n', 'cy: n') && allWait(bout) && bout.healths.indexOf(20 - 3);
  expect(distinct(overSeeds(20, {}, struck, TRIO))).toEqual([0, 1, 2]);
});

test('those who focus keep to one target, though another becomes the weakest', () => {
  const bout = inDen(
    {
      sheet: [{ health: 30 }, { health: 25 }],
      monsters: [rat({ target: 'focus' })],
      pack: { monsters: ['rat', 'rat'] },
    },
    PAIR,
  );
  allWait(bout);
  bout.game.change(0, { damage: 25 });
  allWait(bout);
  expect(bout.healths.slice(0, 2)).toEqual([30 - 25, 25 - 4 * 3]);
});

test('a tactic aims only at the players for whom it holds', () => {
  const bout = inDen(
    { sheet: [{}, { magic: 1 }], monsters: [rat({ when: [{ stat: 'magic', atLeast: 1 }], target: 'weakest' })] },
    PAIR,
  );
  allWait(bout);
  expect(bout.healths.slice(0, 2)).toEqual([20, 20 - 3]);
});

test("a boss's spells go in their order, as mana and cooldowns allow", () => {
  const bout = inDen({
    sheet: { health: 50 },
    abilities: [
      { id: 'nova', type: 'magical', power: 9, mana: 2, cooldown: 1 },
      { id: 'spark', type: 'magical', power: 4, mana: 1 },
    ],
    monsters: [{ ...rat({ use: ['nova', 'spark'] }), boss: true, mana: 5 }],
  });
  const healths = [1, 2, 3, 4].map(() => allWait(bout) && bout.me.health);
  expect(healths).toEqual([50 - 9, 41 - 4, 37 - 9, 28 - 3]);
});

test('a healer tends the most hurt ally, and attacks while nobody is hurt', () => {
  const bout = inDen({
    abilities: [{ id: 'mend', type: 'healing', power: 2 }],
    monsters: [
      { id: 'rat', attack: 0 },
      { id: 'priest', abilities: ['mend'] },
    ],
  });
  bout.play('wait', 'attack rat');
  expect(bout.healths).toEqual([20 - 3, 10 - 5 + 2, 10]);
});

test('one that flees at low health is not defeated and leaves no loot, but the fight is won', () => {
  const low = [{ stat: 'health', of: 'monster', percent: true, atMost: 50 }];
  const bout = inDen({ items: [{ id: 'gem' }], monsters: [{ ...rat({ when: low, do: 'flee' }), drops: ['gem'] }] });
  // 15 of 20 is 75%, and 10 of 20 is 50%.
  expect(bout.play('attack', 'attack')).toContain('rat runs away.\nVictory!');
  expect(bout.report).toMatchObject({ items: { gem: null }, combat: { defeated: { rat: 0 }, cleared: { pack: 1 } } });
});

test('one retreats only behind another, and one advances', () => {
  const rowsAfter = (...monsters) => {
    const bout = inDen({ monsters });
    allWait(bout);
    return bout.foes.map(({ row }) => row);
  };
  expect(rowsAfter(rat('retreat'))).toEqual(['front']);
  expect(rowsAfter(rat('retreat'), { id: 'ogre' })).toEqual(['back', 'front']);
  expect(rowsAfter({ ...rat('advance'), row: 'back' }, { id: 'ogre' })).toEqual(['front', 'front']);
});

test('one defends until its next go, in the round that its tactic names', () => {
  const bout = inDen({ monsters: [rat({ when: [{ fight: 'round', equals: 1 }], do: 'defend' })] });
  bout.play('attack', 'attack', 'attack');
  expect(bout.healths).toEqual([20 - 2 * 3, 20 - 5 - 2 - 5]);
});

test('a player in the back row is safe from close combat while another stands in front', () => {
  const bout = inDen({ sheet: [{ health: 9, row: 'back' }, {}], monsters: [rat({ target: 'weakest' })] }, PAIR);
  expect(bout.play('ada: attack')).toContain('From the back row you reach nobody.');
  bout.play('ada: wait', 'bo: wait', 'ada: row front', 'bo: wait');
  expect(bout.healths.slice(0, 2)).toEqual([9 - 3, 20 - 3]);
});
