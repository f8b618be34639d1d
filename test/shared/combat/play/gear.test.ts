import { describe, expect, test } from 'vitest';
import { surroundingsOf } from '../../../../shared/seats/surroundings.ts';
import { inDen, inHall, PAIR } from '../arena.ts';

const items = [
  { id: 'axe', gear: { type: 'weapon', attack: 4, speed: -2 } },
  { id: 'knife', gear: { type: 'weapon', attack: 1 } },
  { id: 'mail', gear: { type: 'armour', defense: 2, speed: -9, resist: { fire: 50 } } },
  { id: 'ring', gear: { type: 'accessory', health: 5, abilities: ['mend'] } },
  { id: 'potion', gear: 'consumable', effects: [{ heal: 10 }] },
  { id: 'seal', gear: 'quest' },
];
const kit = { items, abilities: [{ id: 'mend', type: 'healing', power: 1 }] };

describe('sheets and equipment', () => {
  test('sheets repeat over the seats, and fill in the defaults', () => {
    const { party } = inHall({ sheet: [{ health: 30 }, { magic: 2 }] }, { players: ['a', 'b', 'c'] });
    expect(party.map(({ health }) => health)).toEqual([30, 20, 30]);
    expect(party[1].stats).toEqual({ health: 20, mana: 0, speed: 5, attack: 5, defense: 0, magic: 2 });
  });

  test('the first of each kind of starting gear is equipped, and effective stats add it to the base', () => {
    const bout = inHall({ ...kit, sheet: { equipment: ['axe', 'knife', 'mail', 'ring'] } });
    expect(bout.me).toMatchObject({
      equipment: { weapon: 'axe', armour: 'mail', accessory: 'ring' },
      health: 20 + 5,
      // Speed 5 − 2 − 9 stops at 0.
      stats: { attack: 5 + 4, defense: 0 + 2, speed: 0 },
      abilities: ['mend'],
    });
    expect(bout.play('stats')).toContain('attack 9 (base 5)');
    expect(bout.report.turns).toBe(0);
  });

  test('equipping takes a thing from the floor, and replaces what was in its slot', () => {
    const bout = inHall({ ...kit, sheet: { equipment: ['knife'] }, hall: { items: ['axe'] } });
    bout.play('equip axe');
    expect(bout.me).toMatchObject({ inventory: ['axe', 'knife'], stats: { attack: 5 + 4, speed: 5 - 2 } });
    bout.play('unequip axe');
    expect(bout.me).toMatchObject({ inventory: ['axe', 'knife'], stats: { attack: 5, speed: 5 } });
  });

  test.each([1, 2])('in format %i, gear with no other use is not offered "use" beside "unequip"', (format) => {
    const bout = inHall({ ...kit, game: { format }, sheet: { equipment: ['knife'] }, hall: { items: ['potion'] } });
    bout.play('take potion');
    const offered = surroundingsOf(bout.game.machine, 0).things.flatMap(({ commands }) => commands);
    expect(offered.filter((line) => /^(use|unequip) /.test(line)).sort()).toEqual(['unequip knife', 'use potion']);
  });

  test('what is dropped takes its health and abilities with it, and is not equipped by being taken again', () => {
    const bout = inHall({ ...kit, sheet: { equipment: ['ring'] } });
    bout.play('drop ring', 'take ring');
    expect(bout.me).toMatchObject({ health: 20, abilities: [], equipment: { accessory: null } });
  });

  test('gear can be put on and taken off, and a potion used on oneself', () => {
    const bout = inHall({ ...kit, hall: { items: ['mail'] }, sheet: { equipment: ['potion'] } });
    expect(bout.play('put on mail')).toContain('Equipped: mail');
    expect(bout.play('take off mail')).toBe('Unequipped: mail.');
    bout.play('use potion on me');
    expect(bout.me.inventory).toEqual(['mail']);
  });

  test('a quest item is one of a kind, and cannot be equipped', () => {
    const bout = inHall({ ...kit, sheet: { equipment: ['seal'] } }, PAIR);
    expect(bout.party.map(({ inventory }) => inventory)).toEqual([['seal'], []]);
    expect(bout.play('equip seal')).toBe('seal is not a weapon, armour or an accessory.');
  });

  test('a consumable is used up, heals no more than is missing, and costs the round', () => {
    const bout = inDen({ ...kit, sheet: { equipment: ['potion', 'potion'] } });
    expect(bout.play('attack', 'drink potion')).toContain('You regain 3 health.');
    expect(bout.me.inventory).toEqual(['potion']);
    expect(bout.healths).toEqual([20 - 3 + 3 - 3, 10 - 5]);
  });

  test('a consumable is judged by its `when` while it is still held, and kept if that refuses', () => {
    const used = (when) => {
      const tonic = { id: 'tonic', gear: 'consumable', when, effects: [{ raiseStat: 'attack' }] };
      const bout = inHall({ items: [tonic], sheet: { equipment: ['tonic'] } });
      bout.play('use tonic');
      return [bout.me.stats.attack, bout.me.inventory];
    };
    expect(used([{ hasItem: 'tonic' }])).toEqual([5 + 1, []]);
    expect(used([{ inCombat: true }])).toEqual([5, ['tonic']]);
  });
});

describe('copies', () => {
  const coin = { id: 'coin', copies: 3 };
  const act = (id, ...effects) => ({ id, phrases: [id], effects });

  test('they are listed as one stack, never ambiguous, and `take all` takes each', () => {
    const bout = inHall({ items: [coin], hall: { items: ['coin', 'coin', 'coin'] } });
    expect(bout.play('take coin', 'look')).toContain('You see: coin ×2.');
    expect(bout.play('take all', 'i')).toBe('You are carrying coin ×3.');
    bout.play('drop all');
    expect(bout.me.inventory).toEqual([]);
  });

  test('give, put and an NPC who accepts each move one copy', () => {
    const bout = inHall(
      {
        items: [coin, { id: 'tin', type: 'container' }],
        npcs: [{ id: 'beggar', accepts: [{ item: 'coin', text: 'Bless you.' }] }],
        hall: { items: ['tin'], npcs: ['beggar'] },
        sheet: [{ equipment: ['coin', 'coin', 'coin'] }, {}],
      },
      PAIR,
    );
    expect(bout.play('give coin to bo', 'put coin in tin', 'give coin to beggar')).toBe('Bless you.');
    expect(bout.party.map(({ inventory }) => inventory)).toEqual([[], ['coin']]);
    expect(bout.play('examine tin')).toContain('It holds coin.');
  });

  test("any copy fills an action's slot, gives light and satisfies a condition", () => {
    const when = [
      { hasItem: 'coin' },
      { inReach: 'coin' },
      { itemIn: 'coin', room: 'vault' },
      { carries: 'coin', equals: 1 },
    ];
    const bout = inHall({
      items: [{ ...coin, light: true }],
      hall: { dark: true, description: 'Bare.' },
      // The first copy lies far away.
      vault: { items: ['coin'] },
      sheet: { equipment: ['coin'] },
      actions: [{ id: 'toss', phrases: ['toss <coin>'], when, text: 'Heads.' }],
    });
    expect(bout.play('toss coin')).toBe('Heads.');
    expect(bout.play('look')).toContain('Bare.');
  });

  test('giveItem and moveItem bring fresh copies until all are in play, and removeItem frees a held one first', () => {
    const bout = inHall({
      items: [coin],
      actions: [
        act('earn', { giveItem: 'coin' }),
        act('spill', { moveItem: 'coin', to: 'hall' }),
        act('pay', { removeItem: 'coin' }),
      ],
    });
    const after = (...lines) => [/You see: (.*)\./.exec(bout.play(...lines, 'look'))?.[1], bout.me.inventory.length];
    expect(after('spill', 'earn', 'earn')).toEqual(['coin', 2]);
    expect(after('earn', 'spill')).toEqual(['coin', 2]);
    expect(after('pay', 'spill')).toEqual(['coin ×2', 1]);
    expect(after('pay', 'pay')).toEqual(['coin', 0]);
  });

  test('loot stops coming once all its copies are in play', () => {
    const bout = inDen({ items: [coin], monsters: [{ id: 'rat', health: 1, loot: [{ item: 'coin', min: 5 }] }] });
    expect(bout.play('attack')).toContain('Left behind: coin ×3.');
  });
});
