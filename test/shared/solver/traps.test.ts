import { describe, expect, test } from 'vitest';
import { adventure, PLANTED_TRAPS } from '../../../bench/adventure.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { huntAlong, planWay } from '../../../shared/solver/methods/by-planning.ts';
import { Solving } from '../../../shared/solver/methods/solving.ts';
import { Subject } from '../../../shared/solver/model/subject.ts';
import { groupedTraps } from '../../../shared/solver/model/trap-groups.ts';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { load, play, sampleTexts, sources } from '../../support/worlds.ts';

const unaided = (sample) =>
  loadWorld(
    sources(Object.fromEntries(Object.entries(sampleTexts(sample)).filter(([path]) => !path.startsWith('playtests/')))),
  );
const breaks = { text: 'It shatters.', effects: [{ removeItem: 'vase' }] };
const gallery = (game = {}, more = {}) =>
  load({
    game: { format: 2, title: 'T', ...game },
    rooms: [
      { id: 'hall', items: ['vase'], exits: { down: 'cellar' } },
      { id: 'cellar', items: ['plinth'], exits: { down: 'pit' } },
      { id: 'pit', onEnter: ['lose-game'] },
    ],
    items: [
      { id: 'vase', name: 'the Ming vase', on: [{ verb: ['throw', 'attack'], ...breaks }] },
      { id: 'plinth', scenery: true },
    ],
    endings: [{ id: 'home', victory: true, when: [{ hasItem: 'vase' }, { inRoom: 'cellar' }] }],
    ...more,
  });

// With no head start for the search of every state, the diagram gets there first.
describe.each([undefined, 0])('with a head start of %s', (headStart) => {
  const solve = (loaded, options = {}) => solveWorld(loaded, options, headStart);

  test('each rule is one trap, and a move that ends the game is none', () => {
    const { traps, trapsComplete, winnable } = solve(gallery());
    expect([winnable, trapsComplete]).toEqual(['yes', true]);
    expect(
      traps.map(({ move, address, byDropping }) => [move.replace('attack', 'throw'), address, byDropping]).sort(),
    ).toEqual([
      ['go down', { kind: 'room', id: 'hall', path: ['exits', 'down'] }, false],
      ['throw vase', { kind: 'item', id: 'vase', path: ['on', 0] }, false],
    ]);
  });

  test('a timer is one trap, whatever is done as it runs out', () => {
    const triggers = [{ id: 'crumble', when: [{ test: 'turns >= 3' }], effects: [{ removeItem: 'vase' }] }];
    const { groups } = groupedTraps(solve(gallery({}, { triggers })).traps);
    expect(groups).toMatchObject([
      { title: 'Time runs out', traps: [{ address: { kind: 'trigger', id: 'crumble' } }] },
    ]);
  });

  test('a trap is shown with a seed in which the game is still open just before it', () => {
    const fall = { chance: 90, then: [{ removeItem: 'vase' }] };
    const rooms = [
      { id: 'hall', items: ['vase'], exits: { down: { to: 'stair', effects: [fall] } } },
      { id: 'stair', exits: { down: 'cellar', west: { to: 'chute', effects: [{ removeItem: 'vase' }] } } },
      { id: 'chute', exits: { down: 'cellar' } },
      { id: 'cellar', items: ['plinth'] },
    ];
    const loaded = gallery({}, { rooms });
    const { walkthrough, seed } = solve(loaded).traps.find(({ move }) => move === 'go west');
    expect(solve(loaded, { after: { seed, inputs: walkthrough.slice(0, -1) } }).winnable).toBe('yes');
  });

  test('a move that can set off either of two triggers is two traps', () => {
    const triggers = [
      { id: 'cat', when: [{ flag: 'rung' }, { hasItem: 'vase' }], effects: [{ removeItem: 'vase' }] },
      { id: 'thief', when: [{ flag: 'rung' }, { itemIn: 'vase', room: 'hall' }], effects: [{ removeItem: 'vase' }] },
    ];
    const actions = [{ id: 'chime', phrases: ['chime'], effects: [{ setFlag: 'rung' }] }];
    const { traps } = solve(gallery({}, { triggers, actions }));
    expect(traps.flatMap(({ move, address }) => (move === 'chime' ? address.id : [])).sort()).toEqual(['cat', 'thief']);
  });

  test('a trap in a scene is its choice, in the words that a player sees', () => {
    const choices = (prompt, goto) => [
      { id: 'kind', prompt: 'Bow', effects: [{ addCounter: 'trust' }], goto },
      { id: 'rude', prompt, goto },
    ];
    const scenes = [
      { id: 'door', choices: choices('Tell a lie', 'stair') },
      { id: 'stair', choices: choices('Sneer', 'throne') },
      {
        id: 'throne',
        choices: [
          { id: 'ask', prompt: 'Ask', when: [{ test: 'trust >= 2' }], effects: ['win-game'] },
          { id: 'go', prompt: 'Go', effects: ['lose-game'] },
        ],
      },
    ];
    const { traps } = solve(
      load({ game: { format: 2, title: 'T', startScene: 'door', counters: [{ id: 'trust' }] }, scenes }),
    );
    expect(traps.map(({ move, address }) => [move, address.id, address.path])).toEqual([
      ['Tell a lie', 'door', ['choices', 1]],
      ['Sneer', 'stair', ['choices', 1]],
    ]);
  });

  test('where someone walks out of reach in time, that is named before a later deadline', () => {
    const { traps } = solve(
      gallery(
        {},
        {
          rooms: [
            { id: 'hall', items: ['vase', 'plinth'], exits: { east: 'gate' } },
            { id: 'gate', npcs: ['guard'], exits: { west: 'hall', east: { to: 'road', when: [{ flag: 'paid' }] } } },
            { id: 'road' },
          ],
          npcs: [
            {
              id: 'guard',
              moves: [{ when: [{ test: 'turns >= 6' }], toward: 'road' }],
              accepts: [{ item: 'vase', effects: [{ setFlag: 'paid' }] }],
            },
          ],
          endings: [
            { id: 'home', victory: true, when: [{ inRoom: 'road' }] },
            { id: 'dusk', when: [{ test: 'turns >= 12' }] },
          ],
        },
      ),
    );
    expect(traps.find(({ byTimer }) => byTimer).address).toMatchObject({ kind: 'npc', id: 'guard' });
  });

  test('a trap that is meant says so', () => {
    const meantBy = (line) =>
      solve(gallery({ meantTraps: [line] })).traps.flatMap(({ meant, move }) => (meant ? move : []));
    expect(['Go Down', 'go #down in hall', 'go down in cellar'].map(meantBy)).toEqual([['go down'], ['go down'], []]);
  });

  test.each([
    [['take vase'], 'yes', ['go #down']],
    [['throw vase'], 'no', undefined],
    [['take vase', 'down'], 'yes', []],
    [['down', 'down'], 'no', undefined],
  ])('after %j winnable is %s', (inputs, winnable, walkthrough) => {
    const solution = solve(gallery(), { after: { seed: 1, inputs } });
    expect([solution.winnable, solution.endings[0].walkthrough]).toEqual([winnable, walkthrough]);
  });
});

describe('hunting alone', () => {
  function huntedIn(data, players = ['ada']) {
    const loaded = load({ ...data, game: { format: 2, title: 'T', ...data.game } });
    const solving = new Solving(new PlayableWorld(loaded), new Subject(loaded.world, players), {});
    const finished = (work) => {
      for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
    };
    finished(huntAlong(solving, finished(planWay(solving, 'home')), 'unwinnable', new Map()));
    return solving.findings.solution(0, null);
  }
  const movesOf = (data) => huntedIn(data).traps.map(({ move, address }) => `${move}: ${address.kind} ${address.id}`);
  const home = (...when) => [{ id: 'home', victory: true, when }];

  test('it goes behind a door that the winning way never opens', () => {
    const rooms = [
      { id: 'hall', items: ['key'], exits: { north: 'yard', down: { to: 'cellar', when: [{ hasItem: 'key' }] } } },
      { id: 'cellar', exits: { up: 'hall', down: 'pit' } },
      { id: 'yard' },
      { id: 'pit' },
    ];
    expect(movesOf({ rooms, items: [{ id: 'key' }], endings: home({ inRoom: 'yard' }) })).toContain(
      'go down: room cellar',
    );
  });

  test('it takes what a trigger guards', () => {
    const moves = movesOf({
      rooms: [
        { id: 'hall', items: ['idol'], exits: { north: { to: 'yard', when: [{ notFlag: 'fallen' }] } } },
        { id: 'yard' },
      ],
      items: [{ id: 'idol' }],
      triggers: [{ id: 'roof', when: [{ hasItem: 'idol' }], effects: [{ setFlag: 'fallen' }] }],
      endings: home({ inRoom: 'yard' }),
    });
    expect(moves).toEqual(['take idol: trigger roof']);
  });

  test('it finds the last turn in which a thing could be saved', () => {
    const { traps } = huntedIn({
      rooms: ['a', 'b', 'c', 'd'].map((id, i) => ({
        id,
        items: i === 3 ? ['vase'] : [],
        exits: i < 3 ? { east: 'bcd'[i] } : {},
      })),
      items: [{ id: 'vase' }],
      triggers: [
        { id: 'cat', when: [{ test: 'turns = 20' }, { not: [{ inRoom: 'd' }] }], effects: [{ removeItem: 'vase' }] },
      ],
      endings: home({ hasItem: 'vase' }),
    });
    expect(traps.map(({ walkthrough, byTimer, address }) => [walkthrough.length, byTimer, address.id])).toEqual([
      [20, true, 'cat'],
    ]);
  });

  test('it counts the gifts that a score needs', () => {
    const fruit = ['fig', 'plum', 'pear'];
    const moves = movesOf({
      game: { counters: [{ id: 'score' }] },
      rooms: [{ id: 'hall', items: fruit, npcs: ['cook'] }],
      items: fruit.map((id) => ({ id, on: id === 'fig' ? [{ verb: 'eat', effects: [{ removeItem: id }] }] : [] })),
      npcs: [{ id: 'cook', accepts: fruit.map((item) => ({ item, effects: [{ addCounter: 'score' }] })) }],
      endings: home({ test: 'score >= 3' }),
    });
    expect(moves).toEqual(['eat fig: item fig']);
  });

  test('it buys ale until too little is left for the fare', () => {
    const costs = (by, more = []) => ({
      when: [{ test: `gold >= ${by}` }],
      effects: [{ addCounter: 'gold', by: -by }, ...more],
    });
    const { traps } = huntedIn({
      game: { counters: [{ id: 'gold', initial: 10 }] },
      rooms: [{ id: 'inn' }],
      actions: [
        { id: 'ale', phrases: ['carouse'], ...costs(2) },
        { id: 'fare', phrases: ['embark'], ...costs(5, [{ setFlag: 'aboard' }]) },
      ],
      endings: home({ flag: 'aboard' }),
    });
    expect(traps.map(({ move, walkthrough }) => [move, walkthrough.length])).toEqual([['carouse', 3]]);
  });

  test('a game that somebody has won is no dead end for the others', () => {
    const { traps, unwinnable } = huntedIn(
      {
        rooms: [{ id: 'hall', items: ['oar', 'bell'] }],
        items: [
          {
            id: 'oar',
            on: [
              {
                verb: 'push',
                effects: [{ removeItem: 'oar' }, { type: 'win-game', ending: 'home', endScope: 'players' }],
              },
            ],
          },
          { id: 'bell', type: 'switchable', portable: false, when: [{ hasItem: 'oar' }] },
        ],
        endings: [{ id: 'home' }],
      },
      ['ada', 'bo'],
    );
    expect([traps, unwinnable.verdict]).toEqual([[], 'unknown']);
  });
});

test('a score that one-time rules raise too little is ruled out, however many there are', () => {
  const ids = Array.from({ length: 40 }, (_, i) => `gem${i}`);
  const loaded = load({
    game: { title: 'T', counters: [{ id: 'score' }] },
    rooms: [{ id: 'hall', items: ids }],
    items: ids.map((id) => ({ id })),
    triggers: ids.map((id) => ({ id, when: [{ hasItem: id }], effects: [{ addCounter: 'score', by: 5 }] })),
    endings: [{ id: 'perfect', victory: true, when: [{ counter: 'score', atLeast: 205 }] }],
  });
  expect(solveWorld(loaded, { only: ['perfect'] })).toMatchObject({
    states: 0,
    endings: [{ reason: expect.stringContaining('all the rules that can raise `score` bring it only to 200') }],
  });
});

test('an earlier walkthrough counts before any search, unless an edit has broken it', () => {
  const options = { only: ['home'], earlier: [{ walkthrough: ['look', 'take vase', 'down'], seed: 1 }] };
  const rooms = [{ id: 'hall', items: ['vase'], exits: { east: 'cellar' } }, { id: 'cellar' }];
  const [same, edited] = [gallery(), gallery({}, { rooms })].map((loaded) => solveWorld(loaded, options));
  expect([same.states, same.endings[0].walkthrough.at(-1)]).toEqual([0, 'down']);
  expect(edited.endings[0].walkthrough).toEqual(['take #vase', 'go #east']);
});

test('a cave with a tight passage and a bottle to refill is won with no idle turn, and its traps are named', () => {
  const loaded = loadWorld(sources(adventure(1, 4)));
  const { endings, traps } = solveWorld(loaded, { seconds: 50, megabytes: 40 });
  const { walkthrough } = endings[0];
  const wins = (lines) => play(loaded, lines).outcome === 'won';
  expect([wins(walkthrough), walkthrough.filter((_, i) => wins(walkthrough.toSpliced(i, 1)))]).toEqual([true, []]);
  expect(traps.map(({ move }) => move)).toEqual(expect.arrayContaining(PLANTED_TRAPS));
});

test('the waterworks is won before its lamp runs out, and the honeycomb and the rope are traps', () => {
  const { winnable, traps } = solveWorld(unaided('waterworks'), { seconds: 50, megabytes: 40 });
  expect(winnable).toBe('yes');
  expect(traps.map(({ address }) => address.id)).toEqual(expect.arrayContaining(['honeycomb', 'well']));
});

test('all of salt-light is decided with no playtests', () => {
  const { endings, unwinnable, stuck, trapsComplete } = solveWorld(unaided('salt-light'), { seconds: 200 });
  expect([...new Set(endings.map(({ verdict }) => verdict)), unwinnable.verdict, stuck.verdict, trapsComplete]).toEqual(
    ['reachable', 'none', 'none', true],
  );
}, 240_000);

test('a turn with countless ways for chance to fall is cut short, and then proves nothing', () => {
  const effects = Array.from({ length: 30 }, () => ({ chance: 50, then: [{ addCounter: 'heads' }] }));
  const loaded = load({
    game: { title: 'T', counters: [{ id: 'heads' }] },
    rooms: [{ id: 'hall' }],
    actions: Array.from({ length: 200 }, (_, i) => ({ id: `toss${i}`, phrases: [`toss${i}`], effects })),
    endings: [{ id: 'rich', victory: true, when: [{ counter: 'heads', atLeast: 1000 }] }],
  });
  expect(solveWorld(loaded, { seconds: 0.5, exhaustive: true }).stuck.verdict).toBe('unknown');
});
