import { expect, test } from 'vitest';
import { aroundOf, NOTHING_UNFOLDED } from '../../../shared/graph/around/around.ts';
import { endOfPart } from '../../../shared/graph/around/parts.ts';
import { placeSignposts } from '../../../shared/graph/drawing/signposts.ts';
import { contains, overlap } from '../../../shared/graph/layout/rect.ts';
import { DrawnWorld } from './drawn-world.ts';

const HOUSE = {
  game: { format: 2, counters: [{ id: 'proof' }] },
  rooms: [
    {
      id: 'hall',
      name: 'Hall',
      npcs: ['ann'],
      items: ['vial'],
      exits: { east: { to: 'yard', when: [{ flag: 'told' }] } },
    },
    { id: 'yard' },
  ],
  items: [{ id: 'vial', name: 'Vial', on: [{ verb: ['smell'], effects: [{ addCounter: 'proof' }] }] }],
  npcs: [
    {
      id: 'ann',
      name: 'Ann',
      topics: [
        { id: 'rain', text: 'Wet.', effects: [{ setFlag: 'met' }] },
        { id: 'night', prompt: 'Where were you?', when: [{ flag: 'met' }], effects: [{ setFlag: 'told' }] },
      ],
      accepts: [{ item: 'vial', effects: [{ if: [{ flag: 'told' }], then: [{ addCounter: 'proof', by: 2 }] }] }],
    },
  ],
  scenes: [{ id: 'talk', choices: [{ id: 'push', prompt: 'Out with it.', effects: [{ setFlag: 'told' }] }] }],
  quests: [{ id: 'case', stages: [{ objective: 'Look round.' }, { objective: 'Ask.', when: [{ flag: 'told' }] }] }],
  endings: [
    {
      id: 'solved',
      when: [
        { counter: 'proof', atLeast: 3 },
        { any: [{ flag: 'told' }, { hasItem: 'vial' }] },
        { not: [{ inRoom: 'yard' }] },
      ],
    },
  ],
};

const keysOf = (column) => column.neighbours.map(({ entry }) => entry.key);
const rowsOf = (column) =>
  column.neighbours.flatMap(({ entry, rows }) =>
    rows.map(({ part, tag, needs }) => [entry.name, part.title, tag, needs]),
  );
const linesOf = (band) =>
  band.clauses.map(({ depth, lead, words }) => `${'  '.repeat(depth)}${`${lead} ${words}`.trim()}`);

test('an ending says what it needs, with its bounds, its "or" and its "not", and each line has its cause', () => {
  const { bands, links } = aroundOf(DrawnWorld.of(HOUSE).graph, 'ending:solved');
  expect(linesOf(bands[1])).toEqual([
    'when proof is at least 3',
    'and any of these holds',
    '  told is set',
    '  or the player holds Vial',
    'and it is not so that: the player is in yard',
  ]);
  expect(keysOf(bands[1].causes)).toEqual(['counter:proof', 'flag:told', 'item:vial', 'room:yard']);
  expect(links.map(({ to }) => bands[1].clauses.findIndex(({ id }) => id === to.id))).toEqual([0, 2, 3, 4]);
  expect(bands[1].causes.neighbours[2].hint).toBe('starts in Hall');
});

test('a wire starts at the topic, choice, gift or answer that writes it, and ends at the exit or stage that tests it', () => {
  const { graph } = DrawnWorld.of(HOUSE);
  const { bands, links } = aroundOf(graph, 'flag:told');
  expect(rowsOf(bands[0].causes)).toEqual([
    ['Ann', 'Topic “Where were you?”', 'set', 'met is set'],
    ['talk', 'Choice “Out with it.”', 'set', ''],
  ]);
  expect(
    rowsOf(bands[0].effects)
      .map(([, title]) => title)
      .sort(),
  ).toEqual(['', '2. Ask.', 'Exit east', 'Given Vial']);
  expect(links[0].from.id).toBe(bands[0].causes.neighbours[0].rows[0].id);
  expect(rowsOf(aroundOf(graph, 'counter:proof').bands[0].causes).sort()).toEqual([
    ['Ann', 'Given Vial', '+2', 'told is set'],
    ['Vial', 'On smell', '+1', ''],
  ]);
});

test('a step further shows what leads to that very topic, and not the rest of its speaker', () => {
  const around = aroundOf(DrawnWorld.of(HOUSE).graph, 'flag:told', { ...NOTHING_UNFOLDED, all: true });
  expect(keysOf(around.bands[0].causes.neighbours[0].further)).toEqual(['flag:met', 'room:hall']);
});

test('a wire that is drawn from a row is written in that part', () => {
  const world = DrawnWorld.of(HOUSE);
  const { centre, bands } = aroundOf(world.graph, 'npc:ann');
  const end = endOfPart(world.graph, centre, bands.find(({ part }) => part?.title === 'Asked about rain').part);
  world.wire(end, 'flag:told').wire('item:vial', end);
  expect(world.data('npc:ann').topics[0]).toMatchObject({
    when: [{ hasItem: 'vial' }],
    effects: [{ setFlag: 'met' }, { setFlag: 'told' }],
  });
});

test('a hub folds its neighbours, and gives them a page at a time', () => {
  const triggers = Array.from({ length: 100 }, (_, i) => ({ id: `t${i}`, when: [{ flag: 'hub' }] }));
  const { graph } = DrawnWorld.of({
    rooms: [{ id: 'a' }],
    triggers,
    endings: [{ id: 'end', when: [{ flag: 'hub' }] }],
  });
  const { effects } = aroundOf(graph, 'flag:hub').bands[0];
  expect([keysOf(effects)[0], effects.neighbours.length, effects.more]).toEqual(['ending:end', 12, 89]);
  const pages = new Map([[effects.id, 1]]);
  expect(aroundOf(graph, 'flag:hub', { ...NOTHING_UNFOLDED, pages }).bands[0].effects.more).toBe(65);
});

test.each(['salt-light', 'quince-supper', 'goblin-maze', 'ship-it'])(
  'in %s, Around can show every wire of every entry',
  (name) => {
    const { graph } = DrawnWorld.sample(name);
    const unfolded = { ...NOTHING_UNFOLDED, pages: { get: () => 100 } };
    for (const key of graph.nodes.keys()) {
      const { links, bands } = aroundOf(graph, key, unfolded);
      const drawn = new Set(links.flatMap(({ wires }) => wires));
      expect(
        graph.wiresAt(key).filter((wire) => wire.from !== wire.to && !drawn.has(wire)),
        key,
      ).toEqual([]);
      expect(new Set(links.map(({ id }) => id)).size, key).toBe(links.length);
      const words = bands.flatMap((band) => [band.part?.title, ...linesOf(band)]).join('\n');
      expect(words, key).not.toMatch(/undefined|\[object|NaN|faulty/);
    }
  },
);

test('signposts name every far end once, inside the view and clear of each other', () => {
  const view = { x: 0, y: 0, width: 600, height: 400 };
  const wires = Array.from({ length: 60 }, (_, i) => ({
    at: i % 2 ? { x: 600, y: 390 - i } : { x: 10 + 9 * i, y: 0 },
    far: { id: `n${i % 40}` },
  }));
  const posts = placeSignposts(wires, view, { widthOf: () => 120 });
  expect(posts.flatMap(({ fars }) => fars)).toHaveLength(40);
  expect(new Set(posts.map(({ edge }) => edge))).toEqual(new Set(['top', 'right']));
  for (const { rect } of posts) {
    expect(contains(view, rect)).toBe(true);
    expect(posts.filter((other) => overlap(other.rect, rect))).toHaveLength(1);
  }
});

test('a signpost whose name would cover a node shrinks to its arrow', () => {
  const node = { x: 400, y: 0, width: 150, height: 400 };
  const wires = [{ at: { x: 600, y: 200 }, far: { id: 'far' } }];
  const posts = placeSignposts(wires, { width: 600, height: 400 }, { widthOf: () => 120, nodes: [node] });
  expect(posts.map(({ rect }) => overlap(rect, node))).toEqual([false]);
});
