import fs from 'node:fs';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';

test('a maze has no problems, and the command in its first line makes it again', () => {
  const { run, root } = scratch();
  const read = (path) => fs.readFileSync(`${root}/${path}`, 'utf8');
  expect(run(['maze', 'a', '--size', '3x2', '--seed', '-4', '--encounter-chance', '100', '--json']).json()).toEqual({
    folder: expect.stringMatching(/a$/),
    ...{ width: 3, height: 2, loops: 2, seed: -4, encounterChance: 100, rooms: 6, encounters: 4, stepsToWayOut: 3 },
  });
  expect(run(['check', 'a', '--json']).json()).toEqual({ problems: [] });
  const again = /^# Made by: worldwright (.*)/.exec(read('a/game.yaml'))[1].split(' ');
  expect(run(again).stdout).toContain('6 rooms, 4 with an encounter');
  expect(read('DIR/rooms.yaml')).toBe(read('a/rooms.yaml'));
});
