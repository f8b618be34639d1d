import { describe, expect, test } from 'vitest';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { load, playable } from '../../support/worlds.ts';

function solve(format, { game, when, endings = [], ...world }, options = {}) {
  const loaded = load({
    ...world,
    game: { title: 'T', ...(format > 1 && { format }), ...game },
    endings: [...endings, ...(when ? [{ id: 'home', victory: true, when }] : [])],
  });
  playable(loaded);
  return solveWorld(loaded, options);
}

const told = ({ reason, address }) => [reason, [address.kind, address.id, ...address.path].join('/')];
const action = (phrase, effects, when) => ({ id: phrase.replace(/\W+/g, '_'), phrases: [phrase], effects, when });
const hall = (items, more) => ({ id: 'hall', items, ...more });
const cellar = (items, more) => ({ id: 'cellar', items, dark: true, exits: { up: 'hall' }, ...more });
const down = { exits: { down: 'cellar' } };
const ring = { when: [{ hasItem: 'ring' }] };

const PLANTED = {
  game: { counters: [{ id: 'score', max: 3 }] },
  rooms: [
    hall(['gem', 'statue', 'radio', 'box', 'bell', 'idol'], {
      npcs: ['cat'],
      exits: { down: 'cellar', east: 'garden' },
    }),
    cellar(['ring']),
    { id: 'garden', exits: { west: 'hall' } },
  ],
  items: [
    { id: 'gem' },
    { id: 'statue', portable: false },
    { id: 'radio', type: 'switchable', when: [{ flag: 'batteries' }] },
    { id: 'box', type: 'container', openWhen: [{ flag: 'unlocked' }], contains: ['pearl'] },
    { id: 'pearl' },
    { id: 'ring' },
    { id: 'bell', effects: [{ addCounter: 'score' }] },
    { id: 'idol', onTake: [{ block: true }] },
  ],
  npcs: [{ id: 'cat' }],
  endings: [{ id: 'outside', victory: true, when: [{ inRoom: 'garden' }] }],
};

const IN_BOTH_FORMATS = [
  [
    {
      rooms: [hall(['ring'], down), cellar([])],
      items: [{ id: 'ring', onTake: [{ when: [{ inRoom: 'hall' }], block: true }] }],
      ...ring,
    },
    '"the player holds ring" never holds while the game runs, and `onTake` entry 1 of ring can keep it from being taken',
    'item/ring/onTake/0',
  ],
  ...[
    [{ hasItem: 'statue' }, 'needs statue, but statue has `portable: false`', 'item/statue/portable'],
    [
      { itemOn: 'radio' },
      'needs "radio is on"; for that, `use radio` needs `batteries`, which nothing sets',
      'item/radio/when/0',
    ],
    [
      { hasItem: 'pearl' },
      'needs pearl; for that, opening box needs `unlocked`, which nothing sets',
      'item/box/openWhen/0',
    ],
    [
      { hasItem: 'ring' },
      'needs ring, but ring is in cellar, which is dark, and there is no light: no item has `light: true`',
      'room/cellar/dark',
    ],
    [{ npcIn: 'cat', room: 'cellar' }, 'needs "cat is in cellar", but nothing moves cat to cellar', 'npc/cat'],
    [{ counter: 'score', atLeast: 5 }, 'needs "score is at least 5", but `score` has `max: 3`', 'counter/score/max'],
    [{ hasItem: 'idol' }, 'needs idol, but the `onTake` of idol always blocks `take idol`', 'item/idol/onTake/0/block'],
    [
      { itemIn: 'statue', room: 'cellar' },
      'needs "statue lies in cellar", but statue has `portable: false`',
      'item/statue/portable',
    ],
    [
      { itemIn: 'gem', room: 'garden' },
      'needs "gem lies in garden", but ending outside ends the game as soon as "the player is in garden"',
      'ending/outside/when/0',
    ],
    [{ any: [{ flag: 'a' }, { flag: 'b' }] }, 'needs `a` or `b`, but nothing sets `a`', 'ending/home/when/0/any/0'],
  ].map(([condition, ...rest]) => [{ ...PLANTED, when: [condition] }, ...rest]),
  [
    { game: { counters: [{ id: 'heat', min: 0 }] }, when: [{ counter: 'heat', atMost: -1 }] },
    'needs "heat is at most -1", but `heat` has `min: 0`',
    'counter/heat/min',
  ],
  [
    {
      game: { counters: ['heat'] },
      actions: [action('blow', [{ addCounter: 'heat', by: -1 }])],
      when: [{ counter: 'heat', atLeast: 1 }],
    },
    'needs "heat is at least 1", but nothing raises `heat`',
    'counter/heat',
  ],
  [
    { quests: [{ id: 'hunt', autoStart: false, stages: [{ when: [{ inRoom: 'hall' }] }] }], when: [{ quest: 'hunt' }] },
    'needs "quest hunt is completed", but quest hunt has `autoStart: false`, and nothing starts it',
    'quest/hunt/autoStart',
  ],
  [
    { npcs: [{ id: 'ghost', dialogue: [{ effects: [{ setFlag: 'met' }] }] }], when: [{ flag: 'met' }] },
    'needs `met`, which comes from `talk to ghost`, but ghost is placed nowhere, and no effect brings it into play',
    'npc/ghost',
  ],
  [
    { items: [{ id: 'ring' }], ...ring },
    'needs ring, but ring is placed nowhere, and no effect brings it into play',
    'item/ring',
  ],
  [
    {
      actions: [{ id: 'mumble', phrases: ['hum', 'pray'] }, action('pray', [{ setFlag: 'heard' }])],
      when: [{ flag: 'heard' }],
    },
    'needs `heard`, which comes from `pray`, but action `mumble` comes before `pray` with the same phrase, and always takes the line',
    'action/mumble/phrases/1',
  ],
  [
    { rooms: [hall(['ring'])], items: [{ id: 'ring' }], actions: [{ id: 'grab', phrases: ['take <ring>'] }], ...ring },
    'needs ring, but action `grab` always takes the line `take ring`',
    'action/grab/phrases',
  ],
  [
    {
      rooms: [hall([], { npcs: ['dog'] })],
      npcs: [{ id: 'dog', dialogue: [{ text: 'Woof.' }, { effects: [{ setFlag: 'spoke' }] }] }],
      when: [{ flag: 'spoke' }],
    },
    'needs `spoke`, but `dialogue` entry 1 of dog has no `when`, and always answers `talk to dog` first',
    'npc/dog/dialogue/0',
  ],
  [
    {
      rooms: [hall(['ring'], { npcs: ['dog'] })],
      items: [{ id: 'ring', scenery: true }],
      npcs: [{ id: 'dog', accepts: [{ item: 'ring', effects: [{ setFlag: 'paid' }] }] }],
      when: [{ flag: 'paid' }],
    },
    'needs `paid`, which comes from `give ring to dog`, but ring has `scenery: true`',
    'item/ring/scenery',
  ],
  [
    {
      rooms: [hall(['ring'])],
      items: [{ id: 'ring', portable: false }],
      actions: [action('wish', [{ giveItem: 'ring' }], [{ flag: 'luck' }])],
      ...ring,
    },
    'needs ring; for that, `wish` needs `luck`, which nothing sets',
    'action/wish/when/0',
  ],
  [
    {
      rooms: [hall(['lamp'], down), cellar(['ring'])],
      items: [{ id: 'ring' }, { id: 'lamp', type: 'switchable', light: true, when: [{ flag: 'oil' }] }],
      ...ring,
    },
    'needs ring; for that, seeing in cellar, which is dark, needs a light; for that, `use lamp` needs `oil`, which nothing sets',
    'item/lamp/when/0',
  ],
  [
    {
      rooms: [hall(['lamp'], down), cellar(['ring'])],
      items: [{ id: 'ring' }, { id: 'lamp', light: true, portable: false }],
      ...ring,
    },
    'needs ring; for that, seeing in cellar, which is dark, needs a light, but lamp has `portable: false`',
    'item/lamp/portable',
  ],
  [
    { rooms: [hall([]), cellar(['ring'], { dark: false })], items: [{ id: 'ring' }], ...ring },
    'needs ring, but ring is in cellar, and no exit or effect leads to cellar',
    'room/cellar',
  ],
  [
    {
      rooms: [hall([], down), cellar(['ring'], { dark: false, onEnter: ['lose-game'] })],
      items: [{ id: 'ring' }],
      ...ring,
    },
    'needs ring, but ring is in cellar, and entering cellar ends the game',
    'room/cellar/onEnter',
  ],
  [
    {
      rooms: [hall([], { ...down, instead: [{ only: ['down'], text: 'No.' }] }), cellar([])],
      when: [{ inRoom: 'cellar' }],
    },
    'needs "the player is in cellar", but `instead` entry 1 of hall has no `when`, and always answers `go down` from hall first',
    'room/hall/instead/0',
  ],
  [
    {
      actions: [action('rob', [{ setFlag: 'rich' }, { setFlag: 'alarm' }])],
      when: [{ flag: 'rich' }, { notFlag: 'alarm' }],
    },
    'needs `rich`, which comes from `rob`, but `rob` spoils "alarm is clear" for good',
    'action/rob',
  ],
];

const behindADoor = (door, ...items) => ({
  rooms: [hall([], { exits: { down: { to: 'cellar', door: 'hatch' } } }), { id: 'cellar' }],
  items: [{ id: 'hatch', locked: true, ...door }, ...items],
  when: [{ inRoom: 'cellar' }],
});

const IN_FORMAT_2 = [
  [
    { rooms: [hall(['ring'])], items: [{ id: 'ring', on: [{ verb: 'take', text: 'No.' }] }], ...ring },
    'needs ring, but `on` entry 1 of ring has no `when`, and always answers `take ring` first',
    'item/ring/on/0',
  ],
  [
    behindADoor({}),
    'needs "the player is in cellar", but hatch is locked and has no `key`, and nothing unlocks it',
    'item/hatch/locked',
  ],
  [
    behindADoor({ key: 'key' }, { id: 'key' }),
    'needs "the player is in cellar"; for that, unlocking hatch needs key, but key is placed nowhere, and no effect brings it into play',
    'item/key',
  ],
  [
    { scenes: [{ id: 'dream', lines: [{ text: 'Hush.' }] }], when: [{ seen: 'dream' }] },
    'needs "the player has seen dream", but nothing starts scene dream',
    'scene/dream',
  ],
];

describe.each([1, 2])('in format %i', (format) => {
  test.each([...IN_BOTH_FORMATS, ...(format > 1 ? IN_FORMAT_2 : [])].map(([world, ...rest]) => [...rest, world]))(
    '%s',
    (reason, address, world) => {
      expect(told(solve(format, world).endings.find(({ id }) => id === 'home'))).toEqual([reason, address]);
    },
  );

  test('several players get the same cause', () => {
    const { endings } = solve(format, { ...PLANTED, when: [{ hasItem: 'statue' }] }, { players: ['ada', 'bo'] });
    expect(told(endings[1])[1]).toBe('item/statue/portable');
  });

  test('an ending that comes later is not blamed for what could be done in the same turn', () => {
    const { endings } = solve(format, {
      game: { counters: ['coins'] },
      rooms: [hall([], down), cellar([])],
      triggers: [
        { id: 'tip', recurring: true, when: [{ counter: 'coins', atMost: 0 }], effects: [{ addCounter: 'coins' }] },
      ],
      endings: [{ id: 'rich', when: [{ inRoom: 'cellar' }, { counter: 'coins', atLeast: 2 }] }],
      when: [{ inRoom: 'cellar' }],
    });
    expect(endings[0].reason).toBe(
      '"the player is in cellar" and "coins is at least 2" never hold together while the game runs',
    );
  });

  test('what is never reached has its cause too, whichever search proves it', () => {
    const { neverReached } = solve(format, {
      rooms: [
        hall([], down),
        cellar([], { onEnter: ['lose-game'], exits: { down: 'crypt' } }),
        { id: 'crypt' },
        { id: 'attic' },
      ],
      quests: [{ id: 'hunt', autoStart: false, stages: [{ when: [{ inRoom: 'hall' }] }] }],
    });
    expect(neverReached.map(told)).toEqual([
      ['no exit or effect leads to attic', 'room/attic'],
      ['quest hunt has `autoStart: false`, and nothing starts it', 'quest/hunt/autoStart'],
      ['entering cellar ends the game', 'room/cellar/onEnter'],
    ]);
  });

  const spoil = [{ removeItem: 'honey' }];
  const anger = [{ setFlag: 'angry' }];
  const DEN = {
    rooms: [
      hall(['honey', 'bomb', 'egg', 'idol'], {
        npcs: ['bear', 'thief'],
        exits: { north: { to: 'ford', effects: spoil }, south: 'yard', east: 'mine', down: 'pit' },
      }),
      { id: 'ford', exits: { south: 'hall' } },
      { id: 'yard', onEnter: [{ removeNpc: 'bear' }], exits: { north: 'hall' } },
      { id: 'mine', exits: { west: { to: 'hall', when: [{ notFlag: 'fallen' }] } } },
      { id: 'pit' },
    ],
    items: [
      { id: 'honey', ...(format > 1 && { on: [{ verb: 'throw', effects: spoil }] }) },
      { id: 'bomb', effects: spoil },
      { id: 'egg', onDrop: [{ effects: anger }] },
      { id: 'idol', onTake: [{ effects: anger }] },
    ],
    npcs: [
      {
        id: 'bear',
        topics: [{ id: 'weight', effects: anger }],
        accepts: [{ item: 'honey', when: [{ notFlag: 'angry' }], effects: [{ setFlag: 'fed' }] }],
      },
      { id: 'thief', accepts: [{ item: 'honey' }] },
    ],
    actions: [{ id: 'eat', phrases: ['eat <honey>'], effects: spoil }],
    triggers: [{ id: 'fall', when: [{ inRoom: 'mine' }], effects: [{ setFlag: 'fallen' }] }],
    when: [{ flag: 'fed' }],
  };

  test('a trap says what it loses and what needed that, and leads to its own rule', () => {
    const usesUp = 'in hall uses up honey, which `give honey to bear` needs';
    const angers = 'in hall sets `angry`, but `give honey to bear` needs `angry` to be clear';
    expect(solve(format, DEN).traps.map(told).sort()).toEqual(
      [
        [`\`eat honey\` ${usesUp}`, 'action/eat/effects/0'],
        [`\`go north\` ${usesUp}`, 'room/hall/exits/north/0'],
        [`\`use bomb\` ${usesUp}`, 'item/bomb/effects/0'],
        [`\`give honey to thief\` ${usesUp}`, 'npc/thief/accepts/0'],
        ...(format > 1 ? [[`\`throw honey\` ${usesUp}`, 'item/honey/on/0']] : []),
        [`\`take idol\` ${angers}`, 'item/idol/onTake/0'],
        [`\`drop egg\` ${angers}`, 'item/egg/onDrop/0'],
        [`\`ask bear about weight\` ${angers}`, 'npc/bear/topics/0'],
        ['`go down` in hall leaves honey behind, which `give honey to bear` needs', 'room/hall/exits/down'],
        [
          'after `go south` in hall, entering yard takes bear out of play, which `give honey to bear` needs',
          'room/yard/onEnter/0',
        ],
        [
          'after `go east` in hall, trigger fall sets `fallen`, but `go west` from mine needs `fallen` to be clear',
          'trigger/fall/effects/0',
        ],
      ].sort(),
    );
  });

  test('an ending that a game under way has closed leads to the rule that the lost thing was for', () => {
    const { endings } = solve(format, DEN, { after: { seed: 1, inputs: ['eat honey'] } });
    expect(told(endings[0])).toEqual([
      'needs `fed`, which comes from `give honey to bear`, but honey is out of play for good',
      'npc/bear/accepts/0',
    ]);
  });

  test('a trap that only counting shows says what its move did', () => {
    const pay = (by) => [[{ addCounter: 'coins', by: -by }], [{ counter: 'coins', atLeast: by }]];
    const [[fare, hasFare], hat] = [pay(2), pay(1)];
    const { traps } = solve(format, {
      game: { counters: [{ id: 'coins', min: 0 }] },
      triggers: [{ id: 'wage', when: [{ flag: 'worked' }], effects: [{ addCounter: 'coins', by: 2 }] }],
      actions: [
        action('toil', [{ setFlag: 'worked' }]),
        action('buy hat', ...hat),
        action('buy ticket', [...fare, { setFlag: 'aboard' }], hasFare),
      ],
      when: [{ flag: 'aboard' }],
    });
    expect(traps.map(told)).toMatchObject([
      [expect.stringMatching(/^`buy hat` in hall lowers `coins` to 1, /), 'action/buy_hat/effects/0'],
    ]);
  });

  test('a move that only wastes a turn belongs to the timer', () => {
    const { traps } = solve(format, {
      rooms: [hall(['spade'])],
      items: [{ id: 'spade' }],
      actions: [
        action('delve', [{ setFlag: 'dug' }], [{ hasItem: 'spade' }]),
        action('hoist', [{ setFlag: 'out' }], [{ flag: 'dug' }, { hasItem: 'spade' }]),
      ],
      endings: [{ id: 'dawn', when: [{ counter: 'turns', atLeast: 6 }] }],
      when: [{ flag: 'out' }],
    });
    const dropping = traps.find(({ move }) => move === 'drop spade');
    expect([...told(dropping), dropping.byTimer, dropping.leavesBehind]).toEqual([
      '`drop spade` in hall takes a turn too many for ending dawn',
      'ending/dawn',
      true,
      false,
    ]);
  });
});

test('a choice that is a trap leads to itself', () => {
  const choices = [
    { id: 'sneer', prompt: 'Sneer', effects: [{ setFlag: 'rude' }] },
    { id: 'ask', prompt: 'Ask', when: [{ notFlag: 'rude' }], effects: [{ setFlag: 'told' }] },
  ];
  const { traps } = solve(2, {
    game: { startScene: 'gate' },
    scenes: [{ id: 'gate', choices }],
    when: [{ flag: 'told' }],
  });
  expect(traps.map(told)).toEqual([
    [
      '`Sneer` in scene gate sets `rude`, but the choice "Ask" in scene gate needs `rude` to be clear',
      'scene/gate/choices/0',
    ],
  ]);
});

test('a trap is not put down to an NPC who walks in the same turn', () => {
  const { traps } = solve(2, {
    rooms: [
      hall(['ring'], { npcs: ['cat'], exits: { down: 'pit', east: 'yard' } }),
      { id: 'pit' },
      { id: 'yard', exits: { west: 'hall' } },
    ],
    items: [{ id: 'ring' }],
    npcs: [{ id: 'cat', moves: [{ follow: true }] }],
    when: [{ hasItem: 'ring' }, { npcIn: 'cat', room: 'pit' }],
  });
  expect(traps.map(told)).toEqual([
    ['`go down` in hall leaves ring behind, which ending home needs', 'room/hall/exits/down'],
  ]);
});

test('every one of hundreds of endings behind one door is led to that door', () => {
  const ids = Array.from({ length: 300 }, (_, i) => `r${i}`);
  const rooms = ids.map((id, i) => ({
    id,
    exits: {
      ...(i > 0 && { west: ids[i - 1] }),
      ...(ids[i + 1] && { east: { to: ids[i + 1], when: i ? [] : [{ flag: 'pass' }] } }),
    },
  }));
  const endings = ids
    .slice(1)
    .reverse()
    .map((id) => ({ id, when: [{ inRoom: id }] }));
  const solution = solve(1, { rooms, endings });
  const ends = [...solution.endings, ...solution.neverReached].map((each) =>
    [each.reason.split('for that, ').at(-1), told(each)[1]].join(' at '),
  );
  expect(new Set(ends)).toEqual(
    new Set(['`go east` from r0 needs `pass`, which nothing sets at room/r0/exits/east/0/when/0']),
  );
});
