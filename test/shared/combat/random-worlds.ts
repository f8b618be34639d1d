import { drawOf, nextState, seedState } from '../../../shared/engine/machine/random.ts';

const IDS = {
  room: ['hall', 'den', 'pit', 'vault'],
  item: ['axe', 'bow', 'mail', 'ring', 'potion', 'bomb', 'seal'],
  monster: ['rat', 'imp', 'ogre'],
  ability: ['jab', 'zap', 'mend'],
  status: ['wet', 'hot'],
  encounter: ['pack', 'herd'],
};

/** A small world with combat whose effects reach into fights from every side, and lines to play in it. */
export function randomCombat(seed: number) {
  let state = seedState(seed);
  const int = (min, max) => {
    state = nextState(state);
    return min + Math.floor(drawOf(state) * (max - min + 1));
  };
  const pick = (...options) => options[int(0, options.length - 1)];
  const id = (kind) => pick(...IDS[kind]);
  const some = (most, make) => Array.from({ length: int(0, most) }, make);
  const rarely = (value) => pick(value, undefined, undefined);
  const target = () => pick('player', 'party', 'monster', 'monsters');
  const of = () => pick('player', 'monster', 'ally');
  const condition = () =>
    pick(
      { inCombat: pick(true, false) },
      { stat: pick('health', 'mana', 'attack'), of: of(), atMost: int(0, 9) },
      { hasStatus: id('status'), of: of() },
      { defeated: id('monster') },
      { fight: pick('round', 'monsters', 'players'), atLeast: int(1, 3) },
      { carries: id('item'), atLeast: 1 },
      { equipped: 'axe' },
    );
  const effect = () =>
    pick(
      { damage: int(0, 12), target: target() },
      { damage: int(5, 30), target: pick('monster', 'monsters') },
      { heal: int(1, 9), target: target() },
      { restoreMana: int(-3, 3), target: target() },
      { giveStatus: id('status'), target: target() },
      { cureStatus: id('status'), target: target() },
      { raiseStat: pick('health', 'mana', 'speed'), by: int(-9, 4) },
      { spawn: id('monster'), count: int(1, 5), room: rarely(id('room')) },
      { spawnEncounter: id('encounter'), room: rarely(id('room')) },
      { moveTo: id('room') },
      pick({ giveItem: id('item') }, { removeItem: id('item') }, { moveItem: id('item'), to: id('room') }),
      pick({ learn: id('ability') }, { chance: 20, then: [{ type: 'end-game', endScope: 'players' }] }),
    );
  const effects = (most = 2) => some(most, () => pick(effect(), effect(), { if: [condition()], then: [effect()] }));
  const told = () => [{ when: [condition()], text: 'Now.' }, { text: 'Else.' }];
  const stats = (health) => ({
    health,
    mana: int(0, 5),
    speed: int(0, 9),
    attack: int(0, 8),
    defense: int(0, 3),
    magic: int(0, 3),
    row: rarely('back'),
  });
  const changes = () => ({ health: rarely(int(-9, 9)), mana: rarely(int(-3, 3)), speed: rarely(int(-5, 5)) });
  const tactic = () => ({
    when: some(1, condition),
    target: pick('random', 'weakest', 'mostHurt', 'strongest', 'focus'),
    ...pick({ do: pick('attack', 'defend', 'flee', 'advance', 'retreat') }, { use: [id('ability'), id('ability')] }),
  });
  const gear = {
    axe: { type: 'weapon', attack: 4 },
    bow: { type: 'weapon', ranged: true },
    mail: { type: 'armour', defense: 2, ...changes() },
    ring: { type: 'accessory', abilities: ['zap'], ...changes() },
    potion: 'consumable',
    bomb: 'consumable',
    seal: 'quest',
  };

  const world = {
    game: {
      players: { turnOrder: pick('free', 'free', 'rotate') },
      combat: {
        difficulty: pick('easy', 'normal', 'hard'),
        hitChance: pick(60, 100),
        fleeChance: pick(0, 60, 100),
        sheets: [1, 2].map(() => ({
          ...stats(int(10, 90)),
          abilities: some(3, () => id('ability')),
          equipment: some(4, () => id('item')),
        })),
        wandering: { chance: 70, table: IDS.encounter },
        scaling: { statsPerProgress: 10, depthPerMonster: 2 },
      },
    },
    rooms: IDS.room.map((room) => ({
      id: room,
      exits: Object.fromEntries(
        ['north', 'south'].map((way) => [
          way,
          { to: id('room'), when: rarely([condition()]), effects: rarely(effects()) },
        ]),
      ),
      encounters: rarely(some(2, () => ({ encounter: id('encounter'), when: some(1, condition) }))),
      onEnter: rarely(effects(1)),
      instead: rarely([{ only: [pick('attack', 'go', 'wait', 'look')], when: [condition()], effects: effects() }]),
    })),
    items: IDS.item.map((item) => ({
      id: item,
      gear: gear[item],
      copies: int(1, 4),
      effects: gear[item] === 'consumable' ? effects(3) : undefined,
    })),
    monsters: IDS.monster.map((monster) => ({
      id: monster,
      name: told(),
      ...stats(int(1, 12)),
      boss: rarely(true),
      variation: pick(0, 40),
      tactics: some(3, tactic),
      drops: some(1, () => id('item')),
      loot: some(2, () => ({ item: id('item'), max: 3 })),
      onDefeat: effects(),
    })),
    abilities: IDS.ability.map((ability) => ({
      id: ability,
      type: pick('physical', 'magical', 'healing'),
      target: pick('foe', 'foes', 'self', 'ally', 'allies'),
      power: pick(undefined, 2, 9),
      mana: int(0, 2),
      cooldown: int(0, 2),
      status: rarely(id('status')),
      statusChance: 70,
      text: told(),
      effects: effects(),
    })),
    statuses: IDS.status.map((status) => ({
      id: status,
      damage: rarely(4),
      heal: rarely(2),
      stun: rarely(true),
      ...changes(),
    })),
    encounters: IDS.encounter.map((encounter) => ({
      id: encounter,
      text: told(),
      monsters: [id('monster')],
      extras: IDS.monster,
      minExtras: 0,
      maxExtras: pick(1, 2, 7),
      effects: effects(),
    })),
    actions: [{ id: 'pray', phrases: ['pray'], effects: effects(3) }],
    triggers: some(2, (_, i) => ({
      id: `t${i}`,
      scope: pick('game', 'player'),
      recurring: rarely(true),
      when: [condition()],
      effects: effects(),
    })),
  };
  const players = ['ada', 'bo', 'cy'].slice(0, int(1, 3));
  const line = () =>
    pick(
      ...[
        'north',
        'south',
        'attack',
        'attack',
        'attack',
        `attack ${id('monster')}`,
        `cast ${id('ability')}`,
        `cast ${id('ability')} on bo`,
      ],
      pick(
        'defend',
        'flee',
        'wait',
        'pray',
        'look',
        'peek north',
        'peek south',
        'row back',
        'row front',
        'examine rat',
      ),
      pick(
        'pray',
        'flee',
        'use potion',
        'use bomb',
        `${pick('take', 'drop', 'equip', 'unequip')} ${id('item')}`,
        `give ${id('item')} to ada`,
      ),
    );
  return {
    world,
    players,
    inputs: Array.from({ length: 60 }, () => ({ seat: int(0, players.length - 1), command: line() })),
  };
}
