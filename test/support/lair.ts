/** A small world with combat: a goblin with a key, a king behind a locked door, and three endings. */
export function lair() {
  return {
    game: {
      title: 'The Lair',
      death: { ending: 'slain', instructions: 'Be grim.' },
      combat: {
        hitChance: 100,
        spread: 0,
        sheets: [{ health: 30, mana: 4, attack: 6, defense: 1, speed: 5, equipment: ['potion', 'potion'] }],
      },
    },
    rooms: [
      { id: 'gate', name: 'Gate', exits: { north: 'den' }, items: ['sword'] },
      {
        id: 'den',
        name: 'Den',
        exits: { south: 'gate', north: [{ to: 'throne', when: [{ hasItem: 'key' }] }] },
        encounters: ['guard'],
      },
      {
        id: 'throne',
        name: 'Throne Room',
        exits: { south: 'den' },
        encounters: [{ encounter: 'court', when: [{ notFlag: 'truce' }] }],
      },
    ],
    items: [
      { id: 'sword', name: 'Sword', gear: { type: 'weapon', attack: 3 } },
      { id: 'potion', name: 'Potion', gear: 'consumable', effects: [{ heal: 10 }] },
      { id: 'key', name: 'Key' },
    ],
    monsters: [
      { id: 'goblin', name: 'Goblin', health: 10, attack: 3, defense: 0, speed: 1, drops: ['key'] },
      {
        id: 'king',
        name: 'Goblin King',
        health: 20,
        attack: 5,
        defense: 0,
        speed: 1,
        mana: 2,
        tactics: [
          { when: [{ stat: 'health', of: 'monster', atMost: 8 }], do: 'defend' },
          { use: ['bite'] },
          { do: 'attack' },
        ],
        onDefeat: [{ setFlag: 'free' }],
      },
    ],
    abilities: [{ id: 'bite', name: 'Bite', power: 1, mana: 2, status: 'poison' }],
    statuses: [{ id: 'poison', name: 'Poisoned', damage: 1 }],
    encounters: [
      { id: 'guard', monsters: ['goblin'] },
      { id: 'court', monsters: ['king'] },
    ],
    actions: [{ id: 'parley', phrases: ['parley'], when: [{ inRoom: 'gate' }], effects: [{ setFlag: 'truce' }] }],
    endings: [
      { id: 'crowned', outcome: 'won', when: [{ defeated: 'king' }, { flag: 'free' }] },
      { id: 'peace', outcome: 'ended', when: [{ flag: 'truce' }, { inRoom: 'throne' }, { equipped: 'sword' }] },
      { id: 'slain', outcome: 'lost' },
    ],
  };
}
