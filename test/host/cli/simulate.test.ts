import { expect, test } from 'vitest';
import { installedPath } from '../../../host/installation.ts';
import { SMALL_WORLD, scratch } from '../support/scratch.ts';

const BOAT = installedPath('samples/last-boat');
const SLOW = { timeout: 60_000 };

test('the results are the same on any number of cores', SLOW, () => {
  const { run } = scratch();
  const [one, ...others] = ['1', '2', '5'].map((cores) =>
    run(['simulate', BOAT, '--runs', '300', '--cores', cores, '--json']),
  );
  expect(one.status).toBe(0);
  expect(one.json()).toMatchObject({ runs: 300, outcomes: { unfinished: 0 }, turns: { median: 30 } });
  expect(Object.keys(one.json().endings)).toEqual(['escaped', 'stranded', 'betrayal', 'truce', 'drowned']);
  for (const other of others) expect(other.stdout).toBe(one.stdout);
});

test('ranges of seeds that are played apart add up to the whole', SLOW, () => {
  const { run } = scratch();
  const part = (runs, seed) =>
    run([
      'simulate',
      installedPath('samples/manor'),
      '--bot=random',
      `--runs=${runs}`,
      `--seed=${seed}`,
      '--json',
    ]).json();
  const [whole, first, second] = [part(100, -10), part(30, -10), part(70, 20)];
  expect(whole.endings).toEqual({
    victory: first.endings.victory + second.endings.victory,
    fled: first.endings.fled + second.endings.fled,
  });
  expect(whole.rooms.kitchen.arrivals).toBe(first.rooms.kitchen.arrivals + second.rooms.kitchen.arrivals);
});

test('people are told of games cut off, endings never met and rooms never seen', SLOW, () => {
  const { run } = scratch({
    ...SMALL_WORLD,
    'rooms/more.yaml': '- id: attic\n',
    'endings.yaml': '- { id: far, title: "Far\\e Off" }\n',
  });
  const { status, stdout, stderr } = run([
    'simulate',
    'world',
    '--runs',
    '4',
    '--max-turns',
    '7',
    '--players',
    'ada,bo',
  ]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('4 runs by the explorer bot in 2 seats, seeds 1 to 4');
  expect(stdout).toContain('100%  4  unfinished (the turn limit is 7)');
  expect(stdout).toContain('0%  0  Far\uFFFD Off (far)');
  expect(stdout).toContain('Never visited  attic');
});

test.each([
  [[], '--runs'],
  [['--runs', '0'], 'whole number'],
  [['--runs', '1', '--bot', 'clever'], 'explorer, random'],
  [['--runs', '1', '--max-turns', '0'], 'whole number'],
  [['--runs', '1', '--players', 'ada'], 'for 3 players, not 1'],
])('wrong usage exits with 2: %j', SLOW, (args, words) => {
  expect(scratch().run(['simulate', BOAT, ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});

test.each([
  ['- { id: hall, exits: { north: nowhere } }\n', 'unknown-room'],
  ['- { id: hall, onEnter: [{ moveTo: hall }] }\n', 'cannot-start'],
])('a world that can not be played exits with 1: %s', SLOW, (rooms, code) => {
  const { status, json } = scratch({ ...SMALL_WORLD, 'rooms.yaml': rooms }).run([
    'simulate',
    'world',
    '--runs=3',
    '--json',
  ]);
  expect([status, json().problems[0].code]).toEqual([1, code]);
});

test('a world with combat is played by the adventurer and has its deaths counted, and no other is', SLOW, () => {
  const { run } = scratch();
  const maze = run(['simulate', installedPath('samples/goblin-maze'), '--runs=12', '--retreat=999', '--json']).json();
  expect(maze).toMatchObject({ bot: 'adventurer', retreat: 999, deaths: { runs: maze.outcomes.lost } });
  expect(maze.deaths.players).toBeGreaterThan(0);
  expect(Object.values(maze.deaths.rooms).reduce((sum, deaths) => sum + deaths)).toBe(maze.deaths.players);
  const refused = run(['simulate', BOAT, '--runs=1', '--bot=adventurer']);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('only worlds with combat')]);
});

test("a room's share is of all deaths, as in the editor", SLOW, () => {
  const { stdout } = scratch().run(['simulate', installedPath('samples/goblin-maze'), '--runs', '20']);
  const [, ...rows] = stdout.slice(stdout.indexOf('Deaths')).split('\n\n')[0].trim().split('\n');
  expect(rows.reduce((sum, row) => sum + Number(/([\d.]+)%/.exec(row)[1]), 0)).toBeCloseTo(100, 0);
});
