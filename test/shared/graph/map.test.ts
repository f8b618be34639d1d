import { describe, expect, test } from 'vitest';
import { annotationsOn, nodesIn } from '../../../shared/graph/drawing/annotations.ts';
import { Board } from '../../../shared/graph/drawing/board.ts';
import { DISTANCES, drawnRect } from '../../../shared/graph/drawing/distance.ts';
import { districtsOf, overviewLabels } from '../../../shared/graph/drawing/districts.ts';
import { curveOfLine } from '../../../shared/graph/drawing/line-curve.ts';
import { autoLayout } from '../../../shared/graph/layout/auto-layout.ts';
import { contains, grown, overlap } from '../../../shared/graph/layout/rect.ts';
import { Sheet } from '../../../shared/graph/layout/sheet.ts';
import { pictureOf } from '../../../shared/graph/picture/svg.ts';
import { linesAt } from '../../../shared/graph/wiring/lines.ts';
import { generatedWorld } from '../../support/generated-world.ts';
import { DrawnWorld } from './drawn-world.ts';

async function mapOf({ graph }, { aspect = 1.5, pins = new Map() } = {}) {
  return new Board(graph, new Sheet(graph, 'world', await autoLayout(graph, 'world', aspect), pins), 'map', new Set());
}

const overlapping = (rects) => rects.filter((a, i) => rects.some((b, j) => i < j && overlap(a, b)));

/** Points along a path of M, L, Q and C. */
function pointsOn(path) {
  const between = (a, b, t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
  const at = (controls, t) =>
    controls.length === 1
      ? controls[0]
      : at(
          controls.slice(1).map((point, i) => between(controls[i], point, t)),
          t,
        );
  const points = [];
  for (const [, command, numbers] of path.matchAll(/([A-Za-z])([^A-Za-z]*)/g)) {
    const given = [...numbers.matchAll(/(\S+) (\S+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
    for (const controls of command === 'L' ? given.map((point) => [point]) : [given]) {
      const all = command === 'M' ? controls : [points.at(-1), ...controls];
      for (let step = 1; step <= 60; step++) points.push(at(all, step / 60));
    }
  }
  return points;
}

/** The lines that run through a node other than a door. */
function trespassers(board) {
  const around = { board, rectOf: (id) => board.rectOf(id), steers: true };
  const lines = board.all().flatMap((key) => linesAt(board.graph, key).filter(({ from }) => from.key === key));
  const drawn = lines.filter((line) => board.shows(line) && board.nodeFor(line.to.key) && !board.isQuiet(line));
  const isInNode = (point) =>
    board
      .within({ ...point, width: 0, height: 0 })
      .some((id) => !board.doors.has(id) && contains(grown(board.rectOf(id), -3), { ...point, width: 0, height: 0 }));
  expect(drawn.length).toBeGreaterThan(1);
  return drawn.filter((line) => pointsOn(curveOfLine(line, around).path).some(isInNode)).map(({ id }) => id);
}

describe('floors', () => {
  const HOUSE = {
    rooms: [
      { id: 'hall', exits: { north: 'kitchen', up: 'landing', climb: 'landing', east: 'terrace' } },
      { id: 'kitchen', exits: { down: 'cellar' } },
      { id: 'terrace', exits: { down: 'lawn', south: 'lawn' } },
      { id: 'lawn' },
      { id: 'landing', exits: { down: 'hall', west: 'bedroom' } },
      { id: 'bedroom', exits: { u: 'attic' } },
      { id: 'attic' },
      { id: 'cellar' },
    ],
  };
  const floorsOf = (board) =>
    board.floors
      .toSorted((a, b) => a.rect.y - b.rect.y)
      .map(({ name, rect }) => `${name}: ${board.within(rect).sort().join(' ').replaceAll('room:', '')}`);

  test('lie apart, one above the other, and a slope is no floor', async () => {
    const board = await mapOf(DrawnWorld.of(HOUSE));
    expect(floorsOf(board)).toEqual([
      '2 floors up: attic',
      '1 floor up: bedroom landing',
      'Starting floor: hall kitchen lawn terrace',
      '1 floor down: cellar',
    ]);
    expect(board.rectOf('room:landing').x).toBe(board.rectOf('room:hall').x);
    expect(trespassers(board)).toEqual([]);
  });

  test('of a tall tower are put in rows', async () => {
    const rooms = Array.from({ length: 30 }, (_, i) => ({ id: `r${i}`, exits: i ? { down: `r${i - 1}` } : {} }));
    const { bounds, floors } = await mapOf(DrawnWorld.of({ rooms }));
    expect(floors).toHaveLength(30);
    expect(bounds.height).toBeLessThan(bounds.width);
  });

  test('that the author has mixed up claim no room of another', async () => {
    const pins = new Map(HOUSE.rooms.map(({ id }, i) => [`room:${id}`, { x: ((i * 3) % 8) * 230, y: 0 }]));
    const board = await mapOf(DrawnWorld.of(HOUSE), { pins });
    expect(floorsOf(board).sort()).toEqual(['1 floor down: cellar', '2 floors up: attic']);
  });
});

describe('a story', () => {
  const scene = (id, ...tos) => ({
    id,
    lines: ['Words.'],
    choices: tos.map((to) => ({ id: to, prompt: `To ${to}`, goto: to })),
  });
  const storyOf = (scenes) =>
    DrawnWorld.of({ game: { format: 2, title: 'T', startScene: 's0' }, rooms: [], scenes: scenes.toReversed() });
  /** Forks that join again, with a menu that every scene leads to. */
  const LONG = [
    ...Array.from({ length: 50 }, (_, i) => [
      scene(`s${i}`, `a${i}`, `b${i}`, 'menu'),
      scene(`a${i}`, `s${i + 1}`, 'menu'),
      scene(`b${i}`, `s${i + 1}`, `s${Math.max(0, i - 3)}`, 'menu'),
    ]).flat(),
    scene('s50'),
    scene('menu'),
  ];

  test.each([0.8, 2.4])('is in reading order, wrapped to proportions of %d', async (aspect) => {
    const board = await mapOf(storyOf(LONG), { aspect });
    const steps = Array.from({ length: 51 }, (_, i) => board.rectOf(`scene:s${i}`));
    expect(steps).toEqual(steps.toSorted((a, b) => a.y - b.y || a.x - b.x));
    expect(board.home).toMatchObject({ x: board.bounds.x, y: board.bounds.y });
    expect(board.rectOf('scene:a0').y).toBeLessThan(board.rectOf('scene:b0').y);
    expect(Math.abs(Math.log(board.bounds.width / board.bounds.height / aspect))).toBeLessThan(0.3);
    expect([...board.hubs]).toEqual([['scene:menu', 150]]);
    expect(trespassers(board)).toEqual([]);
  });

  test('keeps the positions that it has', async () => {
    const pins = new Map([['scene:s0', { x: 500, y: -70 }]]);
    const board = await mapOf(storyOf([scene('s0', 's1'), scene('s1')]), { pins });
    expect(board.rectOf('scene:s0')).toMatchObject({ x: 500, y: -70 });
  });
});

test.each(['salt-light', 'waterworks', 'goblin-maze', 'ship-it'])(
  'no line on the map of %s runs through a node, and places that grow stay apart',
  async (name) => {
    const board = await mapOf(DrawnWorld.sample(name));
    expect(trespassers(board)).toEqual([]);
    const places = board.all().filter((id) => !board.isDetail(id));
    expect(overlapping(places.map((id) => drawnRect(board, id, DISTANCES.farthest.place)))).toEqual([]);
  },
);

test('a thing whose name grows pushes down those under it, and no room moves', async () => {
  const world = DrawnWorld.of({
    rooms: [{ id: 'a', items: ['x', 'y'], exits: { south: 'b' } }, { id: 'b' }],
    items: [{ id: 'x' }, { id: 'y' }],
  });
  const { sheet } = await mapOf(world);
  const [room, under] = [sheet.rectOf('room:b'), sheet.rectOf('item:y')];
  world.apply([{ do: 'set', at: { kind: 'item', id: 'x', path: ['name'] }, value: 'a rather long name' }]);
  sheet.update(world.change, new Map());
  expect([sheet.rectOf('room:b'), sheet.rectOf('item:y')]).toEqual([room, { ...under, y: under.y + 18 }]);
});

test.each([true, false])(
  'from afar, at any zoom, a few names cover all of a large map (regions: %s)',
  async (regions) => {
    const board = await mapOf(DrawnWorld.of(generatedWorld(900, { regions })));
    for (const scale of [0.27, 0.12, 0.05, 0.02]) {
      const districts = districtsOf(board, scale);
      const labels = overviewLabels(board, districts, scale);
      expect(districts.reduce((sum, { size }) => sum + size, 0)).toBe(900);
      expect(labels.length / districts.length).toBeGreaterThan(0.7);
      for (const { bounds } of districts) expect(bounds.width * scale).toBeLessThan(640);
    }
  },
);

test('a frame holds the nodes in it, and notes and frames are in the picture of their own view', async () => {
  const board = await mapOf(DrawnWorld.sample('manor'));
  const frame = { ...grown(board.rectOf('room:kitchen'), 120, 56), text: 'Act <one>' };
  const note = { x: -900, y: 0, width: 100, height: 10, text: 'Is this too hard & slow?' };
  const shown = annotationsOn(
    board,
    new Map([
      ['frame:a', frame],
      ['note:b', note],
      ['logic/note:c', { ...note, text: 'Elsewhere' }],
    ]),
  );
  expect(nodesIn(board, frame)).toEqual(['room:kitchen']);
  expect(shown.get('note:b').height).toBeGreaterThan(70);
  const palette = {
    ground: '#fff',
    card: '#fff',
    text: '#000',
    muted: '#555',
    note: '#ffd',
    ofKind: () => '#00f',
    ofRegion: () => '#0f0',
  };
  const { svg } = pictureOf(board, shown, 'Manor', palette);
  expect(svg).toMatch(/viewBox="-932 .*Act &lt;one&gt;.*Is this too.*hard &amp;.*slow\?/s);
  expect(svg).not.toContain('Elsewhere');
});
