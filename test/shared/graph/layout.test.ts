import Elk from 'elkjs/lib/elk.bundled.js';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readLayout } from '../../../shared/edits/layout-file.ts';
import { DIRECTIONS } from '../../../shared/graph/compass.ts';
import { Board } from '../../../shared/graph/drawing/board.ts';
import { curveOfLine } from '../../../shared/graph/drawing/line-curve.ts';
import { placeTags } from '../../../shared/graph/drawing/tags.ts';
import { autoLayout } from '../../../shared/graph/layout/auto-layout.ts';
import { centreOf, contains, hull, overlap } from '../../../shared/graph/layout/rect.ts';
import { Sheet } from '../../../shared/graph/layout/sheet.ts';
import { Space } from '../../../shared/graph/layout/space.ts';
import { linesAt } from '../../../shared/graph/wiring/lines.ts';
import { generatedWorld } from '../../support/generated-world.ts';
import { sampleTexts } from '../../support/worlds.ts';
import { DrawnWorld } from './drawn-world.ts';

const engine = new Elk();
const elk = (graph) => engine.layout(graph);
const PANE = { width: 650, height: 380 };
const NO_PINS = new Map();

async function sheetOf({ graph }, { name = 'world', pins = NO_PINS, layOut = elk } = {}) {
  return new Sheet(graph, name, await autoLayout(graph, name, PANE.width / PANE.height, layOut), pins);
}

function overlaps({ space }) {
  return [...space.rects].flatMap(([key, rect]) =>
    [...space.within(rect)].filter((other) => other !== key).map((other) => `${key} ${other}`),
  );
}

const someWorld = fc
  .record({
    rooms: fc.array(
      fc.record({
        region: fc.option(fc.constantFrom('hill', 'shore', '__proto__'), { nil: undefined }),
        exits: fc.dictionary(fc.constantFrom(...DIRECTIONS.map(({ label }) => label), 'N', 'in', 'row out'), fc.nat(), {
          maxKeys: 4,
        }),
      }),
      { minLength: 1, maxLength: 40, size: 'max' },
    ),
    homes: fc.array(fc.nat(6), { maxLength: 25, size: 'max' }),
    rules: fc.array(fc.tuple(fc.nat(5), fc.nat(5), fc.nat(3)), { maxLength: 8 }),
  })
  .map(({ rooms, homes, rules }) => ({
    rooms: rooms.map(({ region, exits }, i) => ({
      id: `r${i}`,
      region,
      items: homes.flatMap((home, item) => (home === i ? `i${item}` : [])),
      exits: Object.fromEntries(Object.entries(exits).map(([label, to]) => [label, `r${to % rooms.length}`])),
    })),
    items: homes.map((home, i) => ({ id: `i${i}`, effects: i % 3 ? [] : [{ setFlag: `f${home}` }] })),
    triggers: rules.map(([read, set], i) => ({
      id: `t${i}`,
      when: [{ flag: `f${read}` }],
      effects: [{ setFlag: `f${set}` }],
    })),
    quests: rules.map(([read, , stages], i) => ({
      id: `q${i}`,
      stages: Array(stages).fill({ when: [{ flag: `f${read}` }] }),
    })),
    endings: rules.map(([, read], i) => ({ id: `e${i}`, when: [{ flag: `f${read}` }] })),
  }));

test('any world lays itself out without overlap and with its endings in order, with elk or without', async () => {
  const property = fc.asyncProperty(
    someWorld,
    fc.constantFrom('world', 'logic'),
    fc.boolean(),
    async (data, name, hasElk) => {
      const world = DrawnWorld.of(data);
      const failures = [];
      const watched = (graph) => elk(graph).catch((error) => Promise.reject(failures.push(error)));
      const sheet = await sheetOf(world, {
        name,
        layOut: hasElk ? watched : () => Promise.reject(new Error('No worker')),
      });
      expect(failures).toEqual([]);
      expect(overlaps(sheet)).toEqual([]);
      if (name === 'world') expect(sheet.space.rects.size).toBe(data.rooms.length + data.items.length);
      const tops = name === 'logic' ? world.graph.endings.map((key) => sheet.rectOf(key).y) : [];
      expect(tops).toEqual(tops.toSorted((a, b) => a - b));
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 30 });
}, 120_000);

test('placed nodes are where layout.json says, and the rest keep clear of them', async () => {
  const spots = fc.array(fc.tuple(fc.nat(), fc.nat(4)), { maxLength: 30, size: 'max' });
  const property = fc.asyncProperty(someWorld, spots, async (data, chosen) => {
    const world = DrawnWorld.of(data);
    const keys = [...world.graph.nodes.keys()].filter((key) => /^(room|item):/.test(key));
    const pins = new Map(chosen.map(([n, x], i) => [keys[n % keys.length], { x: x * 210, y: i * 110 }]));
    const sheet = await sheetOf(world, { pins, layOut: null });
    for (const [key, point] of pins) expect(sheet.rectOf(key)).toMatchObject(point);
    expect(overlaps(sheet)).toEqual([]);
  });
  await fc.assert(property, { seed: 12, numRuns: 40 });
}, 120_000);

test('rooms that were drawn out to the north and west are still beside their neighbours when the world is opened again', async () => {
  const rooms = [{ id: 'quay', exits: { north: 'hill' } }, { id: 'hill' }];
  const hill = (await sheetOf(DrawnWorld.of({ rooms }))).rectOf('room:hill');
  const pins = new Map([
    ['room:peak', { x: hill.x, y: hill.y - 180 }],
    ['room:tarn', { x: hill.x - 260, y: hill.y }],
  ]);
  const grown = [rooms[0], { id: 'hill', exits: { north: 'peak', west: 'tarn' } }, { id: 'peak' }, { id: 'tarn' }];
  expect((await sheetOf(DrawnWorld.of({ rooms: grown }), { pins })).rectOf('room:hill')).toEqual(hill);
});

test('in a consistent map every room lies the way its exit says, across regions too', async () => {
  for (const world of [DrawnWorld.sample('last-boat'), DrawnWorld.of(generatedWorld(120))]) {
    const sheet = await sheetOf(world);
    for (const key of world.graph.nodes.keys()) {
      for (const { from, to, exit } of world.graph.wiresIn(key).filter(({ sort }) => sort === 'exit')) {
        const [a, b] = [sheet.rectOf(from), sheet.rectOf(to)];
        const { x, y } = DIRECTIONS.find(({ label }) => label === exit.label);
        expect([Math.sign(b.x - a.x), Math.sign(b.y - a.y)]).toEqual([x, y]);
      }
    }
  }
});

test("the manor's labels are legible in a small pane, and its logic runs left to right", async () => {
  const world = DrawnWorld.sample('manor');
  const sheet = await sheetOf(world, { name: 'logic' });
  const { width, height } = hull(sheet.space.rects.values());
  expect(Math.min(PANE.width / width, PANE.height / height)).toBeGreaterThan(0.74);
  const chain = ['item:generator', 'flag:power_on', 'quest:restore_power', 'flag:manor_secured', 'ending:victory'];
  const lefts = chain.map((key) => sheet.rectOf(key).x);
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

test("Map holds rooms and things alone, and a small world's Logic holds everything", async () => {
  const world = DrawnWorld.sample('manor');
  const [map, logic] = [await sheetOf(world), await sheetOf(world, { name: 'logic' })];
  expect([map.space.rects.size, logic.space.rects.size]).toEqual([7, world.graph.nodes.size]);
});

test('logic that an older layout.json has beside the map keeps its place in Logic, unless it has one there', async () => {
  const nodes = {
    'ending:fled': { x: 900, y: 40 },
    'ending:victory': { x: 900, y: -40 },
    'logic/ending:victory': { x: 700, y: 300 },
    'room:kitchen': { x: -900, y: -900 },
  };
  const pins = readLayout(JSON.stringify({ format: 1, nodes }));
  const sheet = await sheetOf(DrawnWorld.sample('manor'), { name: 'logic', pins });
  expect(sheet.rectOf('ending:fled')).toMatchObject(nodes['ending:fled']);
  expect(sheet.rectOf('ending:victory')).toMatchObject(nodes['logic/ending:victory']);
  expect(sheet.isPinned('room:kitchen')).toBe(false);
  expect(overlaps(sheet)).toEqual([]);
});

test('elk is never run on thousands of nodes, and they still do not overlap', async () => {
  const triggers = Array.from({ length: 1200 }, (_, i) => ({
    id: `t${i}`,
    when: [{ flag: `f${i}` }],
    effects: [{ setFlag: `f${i + 1}` }],
  }));
  const exits = Object.fromEntries(triggers.map((_, i) => [`door ${i}`, `r${i}`]));
  const world = DrawnWorld.of({
    rooms: [{ id: 'hub', exits }, ...triggers.map((_, i) => ({ id: `r${i}` }))],
    triggers,
  });
  const layOut = vi.fn();
  for (const name of ['world', 'logic']) {
    const sheet = await sheetOf(world, { name, layOut });
    const { width, height } = hull(sheet.space.rects.values());
    expect(overlaps(sheet)).toEqual([]);
    expect(Math.max(width / height, height / width)).toBeLessThan(8);
  }
  expect(layOut).not.toHaveBeenCalled();
}, 60_000);

test('wiring, typing and adding move no node that is there, and what is new lands beside its cause', async () => {
  const world = DrawnWorld.sample('manor');
  const sheet = await sheetOf(world);
  const before = new Map(sheet.space.rects);
  sheet.update(world.wire('item:letter', 'room:generator_room').change, NO_PINS);
  sheet.update(world.wire('trigger:thunder', 'flag:fled').change, NO_PINS);
  world.texts['rooms.yaml'] += '    west: pantry\n- id: pantry\n  name: A Pantry With a Very Long Name\n';
  sheet.update(world.reload().change, NO_PINS);
  for (const [key, rect] of before) expect(sheet.rectOf(key), key).toEqual(rect);
  expect(sheet.rectOf('room:pantry').y).toBe(sheet.rectOf('room:generator_room').y);
  expect(sheet.rectOf('room:pantry').x).toBeLessThan(sheet.rectOf('room:generator_room').x);
});

test('one new node of each kind leaves a small world readable in its pane', async () => {
  const world = DrawnWorld.of({ game: { title: 'T' }, rooms: [{ id: 'a' }] });
  const sheet = await sheetOf(world, { name: 'logic' });
  for (const kind of ['quest', 'trigger', 'flag', 'counter', 'action', 'ending', 'npc', 'item'])
    sheet.update(world.apply([{ do: 'add', kind, data: { id: `new_${kind}` } }]).change, NO_PINS);
  expect(overlaps(sheet)).toEqual([]);
  expect(PANE.width / hull(sheet.space.rects.values()).width).toBeGreaterThan(0.75);
});

test('a node keeps its spot while its id is typed', async () => {
  const world = DrawnWorld.sample('manor');
  const sheet = await sheetOf(world, { name: 'logic' });
  const { x, y } = sheet.rectOf('trigger:thunder');
  world.texts['triggers.yaml'] = world.texts['triggers.yaml'].replace('id: thunder', 'id: thunders');
  sheet.update(world.reload().change, NO_PINS);
  expect(sheet.rectOf('trigger:thunders')).toMatchObject({ x, y });
});

test('rooms that are pasted over the only room lie the way their exits say', async () => {
  const world = DrawnWorld.of({ game: { title: 'T' }, rooms: [{ id: 'start' }] });
  const sheet = await sheetOf(world);
  world.texts['rooms.yaml'] =
    '- { id: garden, exits: { east: shed, up: roof } }\n- { id: shed, exits: { west: garden } }\n- id: roof\n';
  sheet.update(world.reload().change, NO_PINS);
  const [garden, shed, roof] = ['garden', 'shed', 'roof'].map((id) => sheet.rectOf(`room:${id}`));
  expect(shed.x).toBeGreaterThan(garden.x + garden.width);
  expect(roof.y).toBeLessThan(garden.y);
});

test('endings trade places when their priority changes', async () => {
  const world = DrawnWorld.sample('manor');
  const sheet = await sheetOf(world, { name: 'logic' });
  const [first, second] = [sheet.rectOf('ending:victory'), sheet.rectOf('ending:fled')];
  sheet.update(world.apply([{ do: 'reorder', kind: 'ending', id: 'fled', before: 'victory' }]).change, NO_PINS);
  expect([sheet.rectOf('ending:fled'), sheet.rectOf('ending:victory')]).toEqual([first, second]);
});

test('a quest that gains stages covers nothing', async () => {
  const world = DrawnWorld.sample('manor');
  const sheet = await sheetOf(world, { name: 'logic' });
  const at = { kind: 'quest', id: 'restore_power', path: ['stages'] };
  sheet.update(world.apply(Array(5).fill({ do: 'insert', at, value: { objective: 'More' } })).change, NO_PINS);
  expect(overlaps(sheet)).toEqual([]);
});

test("a room's things go with it, and come back when its position is forgotten", async () => {
  const world = DrawnWorld.sample('manor');
  const sheet = await sheetOf(world);
  const [room, lamp] = [sheet.rectOf('room:kitchen'), sheet.rectOf('item:lamp')];
  sheet.update(world.reload().change, new Map([['room:kitchen', { x: room.x - 500, y: room.y }]]));
  expect(sheet.rectOf('item:lamp')).toEqual({ ...lamp, x: lamp.x - 500 });
  sheet.update(world.reload().change, NO_PINS);
  expect([sheet.rectOf('room:kitchen'), sheet.rectOf('item:lamp')]).toEqual([room, lamp]);
});

test("a region's ground stays off the node of an item that it only has a copy of", async () => {
  const world = DrawnWorld.sample('goblin-maze');
  const sheet = await sheetOf(world);
  const board = new Board(world.graph, sheet, 'map', new Set());
  const holdsSpoon = (region) =>
    board.groundOf(region).tiles.some((tile) => contains(tile, sheet.rectOf('item:spoon')));
  expect(board.openRegions().filter(holdsSpoon)).toHaveLength(1);
});

test("a region's ground holds its own rooms and no others, and folded it stands for them and their things", async () => {
  const world = DrawnWorld.sample('last-boat');
  const sheet = await sheetOf(world);
  const open = new Board(world.graph, sheet, 'map', new Set());
  const { tiles } = open.groundOf(open.regions.get('shore'));
  const isOn = (key) => tiles.some((tile) => contains(tile, { ...centreOf(sheet.rectOf(key)), width: 0, height: 0 }));
  expect(['jetty', 'boathouse', 'green', 'headland'].map((id) => isOn(`room:${id}`))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  const folded = new Board(world.graph, sheet, 'map', new Set(['shore']));
  expect(folded.all().sort()).toEqual(['item:beacon', 'region:shore', 'room:green', 'room:headland']);
  expect(folded.nodeFor('item:knife')).toBe('region:shore');
});

test('the spatial index finds exactly what meets an area', () => {
  const place = fc.integer({ min: -3000, max: 3000 });
  const rect = fc.record({ x: place, y: place, width: fc.nat(2500), height: fc.nat(2500) });
  const property = fc.property(fc.array(rect, { maxLength: 40, size: 'max' }), rect, (rects, area) => {
    const space = new Space();
    for (const [i, each] of rects.entries()) space.set(i % 30, each);
    expect(space.within(area)).toEqual(
      new Set([...space.rects.keys()].filter((i) => overlap(space.rects.get(i), area))),
    );
  });
  fc.assert(property, { seed: 13 });
});

test('the tags of long and of parallel exits cover no room and no other tag', async () => {
  const world = DrawnWorld.of({
    rooms: [
      { id: 'hall', exits: { east: 'yard', south: 'bar', 'turned around': 'bar', 'follow the wall': 'bar' } },
      { id: 'yard', exits: { 'go back the way that you came': 'hall' } },
      { id: 'bar' },
    ],
  });
  const board = new Board(world.graph, await sheetOf(world), 'map', new Set());
  const around = { board, rectOf: (id) => board.rectOf(id), linesAt: (key) => linesAt(world.graph, key), steers: true };
  const lines = linesAt(world.graph, 'room:hall').map((line) => [line, curveOfLine(line, around)]);
  const tags = [...placeTags(board, lines, (text) => text.length * 5.6 + 12).values()];
  expect(tags).toHaveLength(4);
  expect(tags.map(({ text }) => text)).toContain('south');
  const covers = ({ rect }) =>
    board.within(rect).length > 0 || tags.some((other) => other.rect !== rect && overlap(other.rect, rect));
  expect(tags.filter(covers)).toEqual([]);
});

test('tiles lie on the map as they do on the board', async () => {
  const world = new DrawnWorld(sampleTexts('ship-it'));
  const sheet = await sheetOf(world);
  const { rooms } = world.loaded.world;
  const across = ({ column, row }) => column + (row % 2) / 2;
  expect(rooms).toHaveLength(9);
  for (const a of rooms)
    for (const b of rooms) {
      const [one, other] = [a, b].map(({ id }) => sheet.rectOf(`room:${id}`));
      expect([one.x - other.x, one.y - other.y].map(Math.sign)).toEqual(
        [across(a.tile) - across(b.tile), a.tile.row - b.tile.row].map(Math.sign),
      );
    }
});
