import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_MAZE, mazeFault, mostLoops } from '../../../../shared/combat/maze/options.ts';
import { planMaze } from '../../../../shared/combat/maze/plan.ts';
import { writeMaze } from '../../../../shared/combat/maze/write-maze.ts';
import { loadWorld } from '../../../../shared/load/load-world.ts';
import { play, sources } from '../../../support/worlds.ts';

const STEPS = { north: [0, -1, 'south'], east: [1, 0, 'west'], south: [0, 1, 'north'], west: [-1, 0, 'east'] };
const side = fc.integer({ min: 2, max: 8 });
const mazes = fc.record({ width: side, height: side }).chain((size) =>
  fc.record({
    width: fc.constant(size.width),
    height: fc.constant(size.height),
    loops: fc.integer({ min: 0, max: mostLoops(size) }),
    seed: fc.integer({ min: -1e14, max: 1e14 }),
    encounterChance: fc.integer({ min: 0, max: 100 }),
  }),
);
const forAll = (check) =>
  fc.assert(
    fc.property(mazes, (options) => void check(options)),
    { seed: 7, numRuns: 30 },
  );
const filesOf = (options) => writeMaze(planMaze({ ...DEFAULT_MAZE, ...options }));
const loaded = (options) => loadWorld(sources(filesOf(options)));
const exitsOf = (room) => Object.entries(room.exits).map(([heading, ways]) => [heading, ways[0].to]);

/** Walks the written world from its start, and gives each room reached its place and the shortest way there. */
function survey({ game, rooms }) {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const reached = new Map([[game.startRoom, { x: 0, y: 0, way: [] }]]);
  for (const [id, { x, y, way }] of reached)
    for (const [heading, to] of exitsOf(byId.get(id))) {
      const [dx, dy, back] = STEPS[heading];
      if (!reached.has(to)) reached.set(to, { x: x + dx, y: y + dy, way: [...way, heading] });
      expect(reached.get(to)).toMatchObject({ x: x + dx, y: y + dy });
      expect(exitsOf(byId.get(to))).toContainEqual([back, id]);
    }
  return reached;
}

test('a maze has no problems, fills its grid with rooms joined both ways, and has the loops asked for', () =>
  forAll((options) => {
    const { problems, world } = loaded(options);
    const count = options.width * options.height;
    expect(problems).toEqual([]);
    expect(world.rooms).toHaveLength(count);
    expect(new Set([...survey(world).values()].map(({ x, y }) => `${x},${y}`)).size).toBe(count);
    expect(world.rooms.flatMap(exitsOf).length / 2).toBe(count - 1 + options.loops);
    expect(new Set(world.rooms.map((room) => room.description)).size).toBe(count);
  }));

test('the way out is the furthest room, and walking there wins', () =>
  forAll((options) => {
    const maze = loaded({ ...options, encounterChance: 0 });
    const reached = survey(maze.world);
    const { way } = reached.get(maze.world.rooms.find((room) => room.wayOut).id);
    expect(way.length).toBe(Math.max(...[...reached.values()].map((room) => room.way.length)));
    expect(planMaze(options).wayOut.depth).toBe(way.length);
    expect(play(maze, way)).toMatchObject({ outcome: 'won', turns: way.length });
  }));

test('the same options give the same files, and another seed gives other passages', () => {
  forAll((options) => expect(filesOf(options)).toEqual(filesOf({ ...options })));
  const passages = (seed) => planMaze({ ...DEFAULT_MAZE, seed }).cells.map(({ exits }) => [...exits.keys()].sort());
  expect(new Set([0, 1, 2, -1, 2 ** 32].map((seed) => passages(seed).join(' '))).size).toBe(5);
});

test('more loops only add passages, and a higher chance only adds encounters', () =>
  forAll((options) => {
    const { cells } = planMaze(options);
    const fewer = planMaze({ ...options, loops: options.loops >> 1 }).cells;
    const safer = planMaze({ ...options, encounterChance: options.encounterChance >> 1 }).cells;
    expect(fewer.filter(({ exits }, i) => [...exits.keys()].some((way) => !cells[i].exits.has(way)))).toEqual([]);
    expect(safer.filter((cell, i) => cell.hasEncounter && !cells[i].hasEncounter)).toEqual([]);
  }));

test('rooms get encounters by the chance given, but for the start and the way out', () => {
  const spared = (options) => loaded(options).world.rooms.flatMap((room) => (room.encounters ? [] : room.id));
  expect(spared({ encounterChance: 0 })).toHaveLength(30);
  expect(spared({ encounterChance: 100 })).toEqual(['entrance', 'way_out']);
  // 30% of 898 is 269, with a standard deviation of 14. These are also more rooms than there are pairs of words.
  const { world, problems } = loaded({ width: 30, height: 30, encounterChance: 30 });
  expect(Math.abs(world.rooms.filter((room) => room.encounters).length - 269)).toBeLessThan(42);
  expect(problems).toEqual([]);
});

test.each([
  [{ width: 1 }, 'The width must be a whole number from 2 to 50.'],
  [{ height: 2.5 }, 'The height must be a whole number from 2 to 50.'],
  [{ loops: 21 }, 'In a maze of 6x5, the number of loops must be a whole number from 0 to 20.'],
  [{ seed: Number.NaN }, 'The seed must be a whole number of 15 digits at most.'],
  [{ encounterChance: 101 }, 'The encounter chance must be a whole number from 0 to 100.'],
])('%o is refused by name', (wrong, message) => {
  expect(mazeFault({ ...DEFAULT_MAZE, ...wrong })).toEqual({ option: Object.keys(wrong)[0], message });
  expect(() => filesOf(wrong)).toThrow(message);
});
