import { afterEach, describe, expect, test, vi } from 'vitest';
import { switchRow, wings } from '../../../bench/solver-worlds.ts';
import { defineNativeEffect } from '../../../shared/engine/compiler/native.ts';
import { mapping, required, text } from '../../../shared/format/fields.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { ruleKinds } from '../../../shared/rules/kinds/catalogue.ts';
import { findWay } from '../../../shared/solver/find-way.ts';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { inputsOf } from '../../support/playtests.ts';
import { format1Texts, load, play, sampleTexts, sources } from '../../support/worlds.ts';

const loadTexts = (texts) => loadWorld(sources(texts));
const solve = (world, options) => solveWorld(load(world), options);
const verdictsOf = ({ endings, unwinnable, stuck }) =>
  [...endings, unwinnable, stuck].map(({ verdict }) => verdict).join();
const action = (id, effects, more) => ({ id, phrases: [id], effects, ...more });

afterEach(() => vi.restoreAllMocks());

test('the manor has both endings, by their shortest ways, and no dead end', () => {
  expect(solveWorld(loadTexts(sampleTexts('manor')))).toMatchObject({
    endings: [
      {
        id: 'victory',
        verdict: 'reachable',
        shortest: true,
        seed: 1,
        walkthrough: expect.objectContaining({ length: 5 }),
      },
      { id: 'fled', walkthrough: [expect.stringMatching(/^(open|use) #front_door$/)] },
    ],
    unwinnable: { verdict: 'none' },
    stuck: { verdict: 'none' },
    neverReached: [],
  });
});

test('the last boat has all its verdicts, for three players', () => {
  const loaded = loadTexts(sampleTexts('last-boat'));
  const players = ['ada', 'bo', 'cy'];
  const solution = solveWorld(loaded, { players });
  expect(verdictsOf(solution)).toBe(`${'reachable,'.repeat(5)}found,none`);
  for (const { id, walkthrough } of solution.endings)
    expect(play(loaded, walkthrough, { players }).players.map(({ ending }) => ending)).toContain(id);
});

test('--exhaustive counts a state for each room and each way the switches stand', () => {
  expect(solveWorld(loadTexts(switchRow(6)), { exhaustive: true }).states).toBe(6 * (2 ** 6 - 1));
});

test('a world too large to search gets a walkthrough, a proof and a dead end', () => {
  const loaded = loadTexts(wings(12));
  const solution = solveWorld(loaded, { seconds: 30 });
  expect(verdictsOf(solution)).toBe('unreachable,reachable,found,found');
  expect(play(loaded, solution.endings[1].walkthrough).ending).toBe('out');
  expect(solution.unwinnable).toMatchObject({
    byDropping: true,
    reason: expect.stringMatching(/^`go west` in w\d+r0 leaves key\d+ behind, which `go east` from w\d+r\d+ needs/),
  });
}, 150_000);

test("there, an ending that asks for a door's far side without its key's room is ruled out at once", () => {
  const texts = { ...wings(12), 'endings.yaml': '- { id: e, when: [{ inRoom: w9r0 }, { not: { visited: w6r5 } }] }\n' };
  expect(solveWorld(loadTexts(texts), { seconds: 0.01 }).endings[0]).toMatchObject({
    verdict: 'unreachable',
    reason: expect.stringContaining('w6r5'),
  });
});

test('there, a dead end that needs no dropping comes first', () => {
  const texts = { ...wings(12), 'actions.yaml': '- { id: eat, phrases: eat <key7>, effects: { removeItem: key7 } }\n' };
  expect(solveWorld(loadTexts(texts), { seconds: 30 }).unwinnable).toMatchObject({
    move: 'eat key7',
    byDropping: false,
  });
}, 150_000);

describe('what is not proved is unknown, with how much was searched', () => {
  const loaded = loadTexts(switchRow(26));

  test.each([
    ['time', { seconds: 0.2 }],
    ['memory', { megabytes: 1 }],
  ])('when the %s runs out', (limit, options) => {
    const solution = solveWorld(loaded, { exhaustive: true, ...options });
    expect([verdictsOf(solution), solution.stoppedBy]).toEqual(['unknown,unknown,unknown', limit]);
    expect(solution.endings[0].reason).toBe(
      `the ${limit} ran out after ${solution.states.toLocaleString('en')} states`,
    );
  });
});

describe('reasons', () => {
  const late = [{ counter: 'turns', atLeast: 1 }];
  const rooms = [
    { id: 'hall', name: 'Hall', exits: { north: { to: 'vault', when: [{ hasItem: 'key' }] } } },
    { id: 'vault', name: 'Vault', items: ['key'] },
  ];

  test.each([
    [{ endings: [{ id: 'e', when: [{ flag: 'lamp_lit' }] }] }, 'needs `lamp_lit`, which nothing sets'],
    [
      {
        endings: [
          { id: 'wreck', title: 'The Wreck', when: late },
          { id: 'e', when: late },
        ],
      },
      'always outranked by The Wreck',
    ],
    [{ endings: [{ id: 'e' }] }, 'it has no "when", and no effect names it'],
    [
      { rooms, items: [{ id: 'key', name: 'Key' }], endings: [{ id: 'e', when: [{ inRoom: 'vault' }] }] },
      'needs "the player is in Vault"; for that, `go north` from Hall needs Key, but Key is in Vault, which nobody can get to',
    ],
    [
      {
        actions: [action('pray', [{ type: 'win-game', ending: 'e' }], { when: [{ flag: 'faith' }] })],
        endings: [{ id: 'e' }],
      },
      '`pray` needs `faith`, which nothing sets',
    ],
    [
      {
        game: { counters: ['coins'] },
        triggers: [{ id: 't', effects: [{ addCounter: 'coins' }] }],
        endings: [{ id: 'e', when: [{ counter: 'coins', atLeast: 2 }] }],
      },
      'needs "coins is at least 2", but all the rules that can raise `coins` bring it only to 1',
    ],
  ])('%#', (world, reason) => {
    expect(solve(world).endings.at(-1)).toMatchObject({ verdict: 'unreachable', reason });
  });

  test('rooms, quests and triggers that are never reached are listed', () => {
    const triggers = [
      {
        id: 'both',
        when: [
          { counter: 'turns', equals: 1 },
          { counter: 'turns', equals: 2 },
        ],
      },
      { id: 'fine' },
    ];
    const { neverReached } = solve({
      rooms,
      items: [{ id: 'key' }],
      quests: [{ id: 'hunt', stages: [{ when: [{ hasItem: 'key' }] }] }],
      triggers,
    });
    expect(neverReached.map(({ kind, id }) => `${kind}:${id}`)).toEqual(['room:vault', 'quest:hunt', 'trigger:both']);
  });
});

describe('dead ends', () => {
  const crypt = {
    rooms: [
      { id: 'nave', items: ['key'], exits: { north: { to: 'crypt', when: [{ hasItem: 'key' }] } } },
      { id: 'crypt', name: 'the Crypt', exits: { south: 'nave', down: 'tomb' } },
      { id: 'tomb' },
    ],
    items: [{ id: 'key' }],
    endings: [{ id: 'found', victory: true, when: [{ inRoom: 'tomb' }] }],
  };

  test('one that only dropping causes says so, and names its moves', () => {
    expect(solve(crypt).unwinnable).toMatchObject({
      onlyByDropping: true,
      walkthrough: ['take key', 'go north', 'drop key', 'go south'],
      reason: '`go south` in the Crypt leaves key behind, which `go north` from nave needs',
    });
  });

  test('its reason is what was lost, not an ending that never could be reached', () => {
    const endings = [{ id: 'lamplight', victory: true, when: [{ flag: 'lit' }] }, ...crypt.endings];
    expect(solve({ ...crypt, endings }).unwinnable.reason).toMatch(
      /leaves key behind, which `go north` from nave needs/,
    );
  });

  test('one that any player may meet comes first', () => {
    const { unwinnable } = solve({ ...crypt, actions: [action('melt', [{ removeItem: 'key' }])] });
    expect(unwinnable).toMatchObject({
      onlyByDropping: false,
      move: 'melt',
      others: expect.arrayContaining([expect.objectContaining({ byDropping: true })]),
    });
  });

  test('a lamp left unlit in the dark is named as the cause', () => {
    const rooms = [
      { id: 'hall', items: ['lamp'], exits: { down: 'pit' } },
      { id: 'pit', dark: true, exits: { up: 'hall' } },
    ];
    const endings = [{ id: 'lit', victory: true, when: [{ itemOn: 'lamp' }] }];
    const { unwinnable } = solve({ rooms, items: [{ id: 'lamp', type: 'switchable', light: true }], endings });
    expect(unwinnable.reason).toMatch(/^`drop lamp` in pit leaves lamp out of reach.*needs "lamp is on"/);
  });

  test('a game that can still be lost is unwinnable, but not stuck', () => {
    expect(verdictsOf(solve({ ...crypt, actions: [action('despair', ['lose-game'])] }))).toBe(
      'reachable,reachable,found,none',
    );
  });

  test("a world that can't be won has no unwinnable state, and one with no ending is stuck from the start", () => {
    expect(solve({})).toMatchObject({
      unwinnable: { verdict: 'none' },
      stuck: { verdict: 'found', walkthrough: [], move: null },
    });
  });
});

describe('chance', () => {
  const gamble = (chance) => ({ actions: [action('bet', [{ chance, then: ['win-game'], else: ['lose-game'] }])] });

  test('each branch gets a seed that replays it, and an effect that names no ending gets an id', () => {
    const { endings } = solve(gamble(0.1));
    expect(endings.map(({ id }) => id)).toEqual(['action:bet:won', 'action:bet:lost']);
    for (const { walkthrough, seed, outcome } of endings)
      expect(play(load(gamble(0.1)), walkthrough, { seed }).outcome).toBe(outcome);
  });

  test('a way that no seed replays is unknown', () => {
    expect(solve(gamble(1e-12), { seconds: 0.5 }).endings[0]).toMatchObject({
      verdict: 'unknown',
      reason: expect.stringContaining('no seed'),
    });
  });

  test('where the shortest way needs absurd luck, a patient one is found', () => {
    const world = {
      game: { counters: ['fish'] },
      actions: [action('cast', [{ chance: 20, then: [{ addCounter: 'fish' }] }])],
      endings: [{ id: 'full', victory: true, when: [{ counter: 'fish', atLeast: 30 }] }],
    };
    const [full] = solve(world).endings;
    expect(full).toMatchObject({ verdict: 'reachable', shortest: false });
    expect(play(load(world), full.walkthrough, full).ending).toBe('full');
  });
});

describe('every line that a player could type counts', () => {
  const guarded = (phrases) => ({
    rooms: [{ id: 'hall', items: ['gem'] }],
    items: [{ id: 'gem', aliases: ['jewel'] }],
    actions: [{ id: 'guard', phrases }],
    endings: [{ id: 'rich', when: [{ hasItem: 'gem' }] }],
  });

  test("an alias gets round an action's phrase, but not round a slot", () => {
    expect(solve(guarded(['take gem'])).endings[0].walkthrough).toEqual(['take jewel']);
    expect(solve(guarded(['take <gem>'])).endings[0].verdict).toBe('unreachable');
  });

  test("a topic's prompt gets round an action that takes its id", () => {
    const { endings } = solve({
      rooms: [{ id: 'hall', npcs: ['monk'] }],
      npcs: [{ id: 'monk', topics: [{ id: 'sea', prompt: 'the deep', effects: ['win-game'] }] }],
      actions: [{ id: 'hush', phrases: ['ask <monk> about sea'] }],
    });
    expect(endings[0].walkthrough).toEqual(['ask monk about deep']);
  });

  test('things called "the", "it" and "all" can be taken', () => {
    const ids = ['the', 'it', 'all'];
    const items = ids.map((id) => ({ id, aliases: id === 'all' ? ['awl'] : [] }));
    const { endings } = solve({
      rooms: [{ id: 'hall', items: ids }],
      items,
      endings: [{ id: 'e', when: ids.map((hasItem) => ({ hasItem })) }],
    });
    expect(endings[0].walkthrough).toEqual(['take the', 'take it', 'take awl']);
  });

  test('a command that names nothing can still set off an "instead"', () => {
    const { endings } = solve({ rooms: [{ id: 'hall', instead: [{ only: ['put'], effects: ['win-game'] }] }] });
    expect(endings).toMatchObject([{ verdict: 'reachable', walkthrough: [expect.stringMatching(/^put /)] }]);
  });
});

test('a kind of rule that the solver has never heard of is not pruned, and leaves a proof unknown', () => {
  // It sets a flag without saying that it writes one.
  const magic = defineNativeEffect({
    key: 'magic',
    schema: mapping({ magic: required(text, '') }),
    sentence: 'magic {magic}',
    compile: (rule, { layout }) => {
      const { slot } = layout.flag(rule.magic);
      return (machine) => machine.set(slot, 1);
    },
  });
  // The count never ends, so only a pass that reads the rules could prove that it never falls.
  const loaded = load({
    game: { counters: [{ id: 'casts' }] },
    actions: [action('cast', []), action('count', [{ addCounter: 'casts' }])],
    endings: [
      { id: 'wonder', when: [{ flag: 'charmed' }] },
      { id: 'debt', when: [{ counter: 'casts', atMost: -1 }] },
    ],
  });
  const debt = solveWorld(loaded, { seconds: 1 }).endings[1];
  expect(debt.verdict).toBe('unreachable');
  loaded.world.actions[0].effects.push({ magic: 'charmed' });
  const known = ruleKinds.effect.of.bind(ruleKinds.effect);
  vi.spyOn(ruleKinds.effect, 'of').mockImplementation((rule) => ('magic' in rule ? magic : known(rule)));
  expect(solveWorld(loaded, { seconds: 1 }).endings).toMatchObject([
    { verdict: 'reachable', walkthrough: ['cast'] },
    { verdict: 'unknown' },
  ]);
});

describe('"Get me here"', () => {
  const manor = loadTexts(format1Texts('manor'));
  const way = (loaded, lines, condition, seed = 1) =>
    findWay(loaded, { script: { players: null, seed, inputs: inputsOf(lines) }, seat: 0, condition, seconds: 50 });
  const commandsOf = ({ inputs }) => inputs.map(({ command }) => command);

  test('starts from the present state, changes by hand included', () => {
    expect(commandsOf(way(manor, ['take lamp', { setFlag: 'power_on' }, 'south'], 'flag: lamp_given'))).toEqual([
      'go north',
      'give lamp to old_man',
    ]);
    expect(way(manor, [{ moveItem: 'generator', to: 'kitchen' }], 'itemOn: generator')).toMatchObject({
      inputs: [{ command: 'use generator' }],
      shortest: true,
    });
  });

  test('is no way at all where the condition holds, and counts rooms visited before', () => {
    expect(way(manor, ['south', 'north'], 'visited: generator_room').inputs).toEqual([]);
  });

  test('says why there is none', () => {
    expect(way(manor, [{ removeItem: 'lamp' }], 'hasItem: lamp')).toEqual({
      verdict: 'unreachable',
      reason: expect.stringContaining('out of play'),
    });
    expect(way(manor, [], 'inRoom: attic').verdict).toBe('faulty');
  });

  test("follows the game's own seed", () => {
    const loaded = load({
      actions: [
        action('dig', [
          { chance: 50, then: [{ say: 'Mud.' }] },
          { chance: 10, then: [{ setFlag: 'gold' }] },
        ]),
      ],
    });
    const lines = commandsOf(way(loaded, ['dig'], 'flag: gold', 5));
    expect(lines.length).toBeGreaterThan(0);
    expect(play(loaded, ['dig', ...lines], { seed: 5 }).flags).toEqual(['gold']);
  });

  test('crosses a world too large to search', () => {
    const loaded = loadTexts(wings(8));
    expect(play(loaded, ['east', ...commandsOf(way(loaded, ['east'], 'inRoom: w6r3'))]).players[0].room).toBe('w6r3');
  });
});
