import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { Charts } from '../../../shared/chart/charts.ts';
import { listedSteps } from '../../../shared/chart/listing.ts';
import { stepsBefore, stepsOpen } from '../../../shared/chart/model/chart.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { load, playable, sampleTexts, sources } from '../../support/worlds.ts';
import { expectInOrder } from './in-order.ts';

const WIN = { kind: 'ending', id: 'win' };
const action = (id, when, ...effects) => ({ id, phrases: [id], ...(when.length && { when }), effects });
const flag = (id) => ({ flag: id });
const sets = (id) => ({ setFlag: id });
const winning = (...when) => [{ id: 'win', victory: true, when }];

/** Each step's text, with those of its needs. */
function needsIn({ steps }) {
  const textOf = (id) => steps.find((step) => step.id === id).text;
  const inWords = ({ ways, count }) => (count > 1 ? `${count} of ` : '') + ways.map(textOf).sort().join(' | ');
  return Object.fromEntries(steps.map(({ text, needs }) => [text, needs.map(inWords).sort()]));
}

function chartOf(world, goal = WIN, solves = false) {
  const loaded = load(world);
  playable(loaded);
  return new Charts(loaded).chartOf(goal, solves ? solveWorld(loaded) : undefined);
}

/** So many rooms that no search of every state is tried. */
const corridor = Array.from({ length: 20 }, (_, i) => ({
  id: i ? `r${i}` : 'hall',
  exits: { ...(i < 19 && { east: `r${i + 1}` }), ...(i > 0 && { west: i > 1 ? `r${i - 1}` : 'hall' }) },
}));
const inHall = (...items) => [{ ...corridor[0], items }, ...corridor.slice(1)];

describe.each([1, 2])('format %i', (format) => {
  const game = { title: 'T', format };

  test('walking, timers, idle rules and implied arrows are left out, and carrying is not', () => {
    const chart = chartOf({
      game,
      rooms: [
        {
          id: 'hall',
          items: ['key', 'coal', 'lamp'],
          exits: { north: { to: 'forge', when: [{ hasItem: 'key' }, flag('day')] } },
        },
        { id: 'forge', dark: true, items: ['stove'], exits: { south: 'hall' } },
      ],
      items: [{ id: 'key' }, { id: 'coal' }, { id: 'lamp', light: true }, { id: 'stove', portable: false }],
      actions: [
        { ...action('stoke', [], sets('hot')), phrases: ['stoke <stove> with <coal>'] },
        action('hum', [], sets('hummed')),
      ],
      triggers: [
        { id: 'dawn', when: [{ counter: 'turns', atLeast: 3 }], effects: [sets('day')] },
        { id: 'glow', when: [flag('hot')], effects: [sets('warm')] },
      ],
      endings: winning(flag('warm'), { hasItem: 'key' }),
    });
    expect(needsIn(chart)).toEqual({
      'take key': [],
      'take coal': [],
      'take lamp': [],
      'stoke stove with coal': ['take coal', 'take key', 'take lamp'],
      win: ['stoke stove with coal'],
    });
    expect(chart.stages).toEqual([3, 1]);
    expect(chart.steps.find(({ isBottleneck }) => isBottleneck)).toMatchObject({
      id: 'step:stoke_stove_with_coal',
      room: 'forge',
      address: { kind: 'action', id: 'stoke', path: [] },
    });
  });

  test.each([
    ['sets what the ending needs clear', [sets('alarm')], {}],
    ['destroys what is needed later', [{ removeItem: 'rope' }], {}],
    ['ends the game', [{ type: 'lose-game' }], {}],
    ['leads where there is no way back from', [{ moveTo: 'pit' }], {}],
    ['brings on another ending first', [sets('noise')], { endings: [{ id: 'caught', when: [flag('noise')] }] }],
    [
      'sets off a fatal trigger',
      [sets('noise')],
      { triggers: [{ id: 'guard', when: [flag('noise')], effects: [{ type: 'lose-game' }] }] },
    ],
  ])('a way that %s is none', (_, harm, { endings = [], triggers = [] }) => {
    const chart = chartOf({
      game,
      rooms: [...inHall('rope'), { id: 'pit' }],
      items: [{ id: 'rope' }],
      actions: [
        action('pick', [], sets('open')),
        action('coax', [{ inRoom: 'r1' }], sets('open')),
        action('smash', [], sets('open'), ...harm),
        action('descend', [flag('open'), { hasItem: 'rope' }, { inRoom: 'r2' }], sets('down')),
      ],
      triggers,
      endings: [...endings, ...winning(flag('down'), { notFlag: 'alarm' })],
    });
    expect(needsIn(chart).descend).toEqual(['coax | pick', 'take rope']);
    expect(listedSteps(chart).find(({ text }) => text === 'descend')).toMatchObject({
      needs: ['step:take_rope'],
      needsOneOf: ['step:pick', 'step:coax'],
    });
  });

  test('a harm that can be undone, or that comes late enough, spoils nothing', () => {
    const chart = chartOf({
      game,
      rooms: inHall('rope'),
      items: [{ id: 'rope' }],
      actions: [
        action('pick', [], sets('open')),
        action('smash', [], sets('open'), sets('alarm'), { removeItem: 'rope' }),
        action('hush', [], { clearFlag: 'alarm' }),
        action('knot', [{ hasItem: 'rope' }], sets('tied')),
      ],
      endings: winning(flag('open'), flag('tied'), { notFlag: 'alarm' }),
    });
    expect(needsIn(chart).win).toEqual(['knot', 'pick | smash']);
  });

  test('a score takes the steps that it cannot do without, and so many of the rest', () => {
    const scoring = (id, by) => action(id, [{ notFlag: id }], sets(id), { addCounter: 'score', by });
    const chart = chartOf({
      game: { ...game, counters: [{ id: 'score' }] },
      actions: [scoring('feat', 5), scoring('one', 1), scoring('two', 1), scoring('three', 1)],
      endings: winning({ counter: 'score', atLeast: 7 }),
    });
    expect(needsIn(chart).win).toEqual(['2 of one | three | two', 'feat']);
    expect(listedSteps(chart).at(-1)).toMatchObject({ needs: ['step:feat'], needsCount: 2 });
  });

  test('unequal scores are told as the sets that are enough', () => {
    const scoring = (id, by) => action(id, [{ notFlag: id }], sets(id), { addCounter: 'score', by });
    const chart = chartOf({
      game: { ...game, counters: [{ id: 'score' }] },
      actions: [scoring('dance', 10), scoring('bow', 2), scoring('hum', 1), scoring('clap', 1)],
      endings: winning({ counter: 'score', atLeast: 12 }),
    });
    expect(needsIn(chart)).toMatchObject({ win: ['bow | hum and clap', 'dance'], 'hum and clap': ['clap', 'hum'] });
  });

  test('what the opening sets has to be undone, and an ending that cannot be reached gets no invented order', () => {
    const chart = chartOf({
      game,
      rooms: [{ id: 'hall', items: ['coin'], onEnter: [sets('cloaked')] }],
      items: [{ id: 'coin' }],
      actions: [
        action('hang', [], { clearFlag: 'cloaked' }),
        ...['ann', 'bob'].map((id) => action(id, [{ hasItem: 'coin' }], sets(id), { removeItem: 'coin' })),
      ],
      endings: winning({ notFlag: 'cloaked' }, flag('ann'), flag('bob')),
    });
    expect(needsIn(chart)).toMatchObject({ win: ['ann', 'bob', 'hang'], ann: ['take coin'], bob: ['take coin'] });
  });

  test('what has too many ways to draw is one step, which a game ticks off', () => {
    const loaded = load({
      game: { ...game, counters: [{ id: 'coins' }] },
      actions: [
        action('wake', [], sets('up')),
        ...[...'abcdefghijklm'].map((id) => action(`beg${id}`, [flag('up')], { addCounter: 'coins' })),
      ],
      endings: winning({ counter: 'coins', atLeast: 2 }),
    });
    const charts = new Charts(loaded);
    expect(needsIn(charts.chartOf(WIN))).toEqual({ wake: [], 'get coins ≥ 2': ['wake'], win: ['get coins ≥ 2'] });
    expect(
      [...charts.doneBy(WIN, { seed: 1, inputs: ['wake', 'bega', 'begb'] }).values()].map(({ line }) => line),
    ).toEqual([1, 3, 3]);
  });

  test('ways that can each come first make no circle', () => {
    const { steps } = chartOf({
      game,
      actions: [
        action('first', [], sets('a')),
        action('second', [], sets('b')),
        action('across', [flag('a')], sets('b')),
        action('astern', [flag('b')], sets('a')),
      ],
      endings: winning(flag('a'), flag('b')),
    });
    for (const [i, { needs }] of steps.entries())
      expect(steps.slice(0, i).map(({ id }) => id)).toEqual(expect.arrayContaining(needs.flatMap(({ ways }) => ways)));
    expect(steps.map(({ text }) => text)).toEqual(expect.arrayContaining(['first', 'second']));
  });

  test('with no way, it draws what the rules say and marks the break', () => {
    const { steps } = chartOf(
      {
        game,
        actions: [action('pray', [], sets('blessed')), action('fly', [flag('blessed'), flag('wings')], sets('up'))],
        endings: winning(flag('up')),
      },
      WIN,
      true,
    );
    expect(needsIn({ steps })).toEqual({ pray: [], wings: [], fly: ['pray', 'wings'], win: ['fly'] });
    expect(steps.find(({ kind }) => kind === 'missing')).toMatchObject({ fault: { reason: 'nothing sets `wings`' } });
    expect(steps.at(-1).fault).toMatchObject({ isProved: true });
  });

  test('where only a search shows that there is no way, the break is the first step that it cannot do', () => {
    const { steps } = chartOf(
      {
        game,
        actions: [
          action('heat', [], sets('hot'), { clearFlag: 'cold' }),
          action('chill', [], sets('cold'), { clearFlag: 'hot' }),
          action('temper', [flag('hot'), flag('cold')], sets('steel')),
          action('forge', [flag('steel')], sets('sword')),
        ],
        endings: winning(flag('sword')),
      },
      WIN,
      true,
    );
    expect(steps.filter(({ fault }) => fault?.isProved).map(({ text }) => text)).toEqual(['temper', 'win']);
  });

  test('a trap is marked on the step that it spoils', () => {
    const { steps } = chartOf(
      {
        game,
        rooms: [{ id: 'hall', items: ['cake'] }],
        items: [{ id: 'cake' }],
        actions: [
          action('gobble', [{ hasItem: 'cake' }], { removeItem: 'cake' }),
          action('bribe', [{ hasItem: 'cake' }], sets('past')),
        ],
        endings: winning(flag('past')),
      },
      WIN,
      true,
    );
    expect(steps.flatMap(({ text, traps }) => traps.map(({ move }) => [move, text]))).toEqual([['gobble', 'bribe']]);
  });
});

test('a key in a tin is had once the tin is open', () => {
  const chart = chartOf({
    game: { title: 'T', format: 2 },
    rooms: [
      { id: 'hall', items: ['tin'], exits: { north: 'mill' } },
      { id: 'mill', items: ['safe'] },
    ],
    items: [
      { id: 'tin', type: 'container', portable: true, openable: true, contains: ['key'] },
      { id: 'safe', type: 'container', locked: true, key: 'key', contains: ['deed'] },
      { id: 'key' },
      { id: 'deed' },
    ],
    endings: winning({ hasItem: 'deed' }),
  });
  expect(needsIn(chart)['take key']).toEqual(['open tin']);
  expect(needsIn(chart)['unlock safe with key']).toEqual(['take key | tin and tin open']);
});

test('a way back to the previous scene is no way on', () => {
  const choice = (id, goto, more) => ({ id, prompt: id, goto, ...more });
  const chart = chartOf({
    game: { title: 'T', format: 2, startScene: 'foyer' },
    rooms: [],
    scenes: [
      {
        id: 'foyer',
        choices: [
          choice('look', 'mirror'),
          choice('hang', 'mirror', { effects: [sets('bare')] }),
          choice('bar', 'bar', { when: [flag('bare')] }),
        ],
      },
      { id: 'mirror', choices: [choice('back', '$previous')] },
      { id: 'bar', choices: [{ id: 'read', prompt: 'read', effects: [{ type: 'win-game', ending: 'win' }] }] },
    ],
    endings: [{ id: 'win' }],
  });
  expect(needsIn(chart)).toMatchObject({ '“read”': ['“hang”'] });
});

test("a room's answer to a verb is one step, whatever it is done to", () => {
  const loaded = load({
    game: { title: 'T', format: 2 },
    rooms: [{ id: 'hall', items: ['vase', 'urn'], on: [{ verb: ['push'], effects: [{ startScene: 'dream' }] }] }],
    items: [{ id: 'vase' }, { id: 'urn' }],
    scenes: [{ id: 'dream', lines: ['You dream.'] }],
    endings: winning({ seen: 'dream' }),
  });
  playable(loaded);
  expect(new Charts(loaded).chartOf(WIN).steps.map(({ text }) => text.split(' ')[0])).toEqual(['push', 'win']);
});

describe('the samples', () => {
  const SAMPLES = ['salt-light', 'waterworks', 'quince-supper', 'manor', 'last-boat'];
  const opened = new Map();
  const open = (name) => {
    const loaded = opened.get(name)?.loaded ?? loadWorld(sources(sampleTexts(name)));
    if (!opened.has(name)) opened.set(name, { loaded, charts: new Charts(loaded) });
    return opened.get(name);
  };
  const playtestOf = (name, path) => {
    const { commands, players, seed = 1 } = parse(sampleTexts(name)[path]);
    return { seed, players, inputs: commands.map(String) };
  };

  test.each(SAMPLES)("%s's playtests keep to the charts of their endings", (name) => {
    const { loaded } = open(name);
    const paths = Object.keys(sampleTexts(name)).filter((path) => /^playtests.*yaml$/.test(path));
    const ended = paths.flatMap((path) => {
      const game = playtestOf(name, path);
      const charts = game.players?.length > 1 ? new Charts(loaded, game.players) : open(name).charts;
      const ids = [...charts.doneBy({ kind: 'game' }, game).keys()].flatMap((id) => /^ending:(.*)/.exec(id)?.[1] ?? []);
      for (const id of ids)
        expectInOrder(charts.chartOf({ kind: 'ending', id }), charts.doneBy({ kind: 'ending', id }, game), id, path);
      return ids;
    });
    expect(ended.length).toBeGreaterThan(0);
  });

  test("salt-light's charts are of a size to read, and tell its bell from its horn", () => {
    const { charts } = open('salt-light');
    const sizes = charts.endings.map(({ id }) => listedSteps(charts.chartOf({ kind: 'ending', id })).length);
    expect(Math.max(...sizes)).toBeGreaterThanOrEqual(20);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(45);
    const chart = charts.chartOf({ kind: 'ending', id: 'salt_light' });
    expect(needsIn(chart)['The Salt Light']).toEqual(['“Ring in the night.”']);
    expect(needsIn(chart)['“Ring in the night.”']).toHaveLength(5);
    expect([...stepsBefore(chart, 'step:pour_vinegar_on_bin')]).toEqual(
      expect.arrayContaining(['step:move_beehives', 'step:take_vinegar']),
    );
    expect(needsIn(charts.chartOf({ kind: 'ending', id: 'first_star' }))['The First Star']).toEqual([
      'blow blasting horn',
    ]);
  });

  test('a game ticks steps off, and another way to what is done is no longer next', () => {
    const { charts } = open('format-1/salt-light');
    const goal = { kind: 'quest', id: 'true_salt' };
    const after = (...inputs) => charts.doneBy(goal, { seed: 1, inputs });
    expect([...stepsOpen(charts.chartOf(goal), after())]).toEqual(
      expect.arrayContaining(['step:talk_to_hester', 'step:take_jar']),
    );
    const done = after('n', 'n', 'w', 'talk to hester', 'take vinegar');
    expect([...done].map(([id, { line }]) => [id, line])).toEqual([
      ['step:talk_to_hester', 4],
      ['step:take_vinegar', 5],
    ]);
    expect([...stepsOpen(charts.chartOf(goal), done)].sort()).toEqual([
      'step:lift_beehives',
      'step:take_linen_sheet',
      'step:take_peat',
    ]);
  });
});

test('a tool that must meet a loose thing needs either carried, however many commands say so', () => {
  const chart = chartOf({
    game: { title: 'T', format: 2 },
    rooms: [
      { id: 'shed', items: ['smoker'], exits: { east: 'orchard' } },
      { id: 'orchard', items: ['swarm'], exits: { west: 'shed' } },
    ],
    items: [
      { id: 'smoker' },
      { id: 'swarm', on: [{ verb: ['use', 'puff'], with: 'smoker', effects: [sets('calm')] }] },
    ],
    actions: [{ id: 'puff', phrases: ['puff <any thing>', 'puff <any thing> with <any thing>'], text: 'No.' }],
    endings: winning(flag('calm')),
  });
  expect(needsIn(chart)).toEqual({
    'take smoker': [],
    'take swarm': [],
    'use smoker on swarm': ['take smoker | take swarm'],
    win: ['use smoker on swarm'],
  });
  expect(chart.steps.find(({ text }) => text.startsWith('use')).room).toBe('orchard');
});

test('a trap that is meant is not marked', () => {
  const marked = (meantTraps) =>
    chartOf(
      {
        game: { title: 'T', format: 2, meantTraps },
        actions: [action('spill', [], sets('spilt')), action('pour', [{ notFlag: 'spilt' }], sets('poured'))],
        endings: winning(flag('poured')),
      },
      WIN,
      true,
    ).steps.flatMap(({ traps }) => traps.map(({ move }) => move));
  expect([marked([]), marked(['spill'])]).toEqual([['spill'], []]);
});
