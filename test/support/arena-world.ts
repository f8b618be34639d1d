import { textsOf } from './worlds.ts';

/** Nothing is left to chance: a sword blow does 5 + 3 = 8, Fire Bolt 3 + 4 = 7, a goblin 3, and the troll kills. */
export const ARENA_WORLD = {
  game: {
    title: 'Arena',
    players: { min: 1, max: 2 },
    combat: {
      hitChance: 100,
      spread: 0,
      sheets: [{ health: 30, mana: 6, magic: 3, abilities: ['fire'], equipment: ['sword', 'potion', 'potion'] }],
    },
  },
  rooms: [
    { id: 'hall', exits: { north: 'den' } },
    { id: 'den', exits: { south: 'hall', down: 'pit' }, encounters: ['pack'] },
    { id: 'pit', exits: { up: 'den' }, encounters: ['lair'] },
  ],
  items: [
    { id: 'sword', name: 'Sword', gear: { type: 'weapon', attack: 3 } },
    { id: 'mail', name: 'Mail', gear: { type: 'armour', defense: 2 } },
    { id: 'potion', name: 'Potion', gear: 'consumable', effects: [{ heal: 10 }] },
  ],
  abilities: [{ id: 'fire', name: 'Fire Bolt', type: 'magical', power: 4, mana: 3, cooldown: 1 }],
  monsters: [
    { id: 'goblin', name: 'Goblin', health: 9, drops: ['mail'] },
    { id: 'troll', name: 'Troll', boss: true, health: 99, attack: 99 },
  ],
  encounters: [
    { id: 'pack', monsters: [{ monster: 'goblin', count: 2 }] },
    { id: 'lair', monsters: [{ monster: 'troll' }] },
  ],
};

export const ARENA = textsOf(ARENA_WORLD);
