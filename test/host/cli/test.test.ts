import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installedPath } from '../../../host/installation.ts';
import { SMALL_WORLD, scratch } from '../support/scratch.ts';

const PLAYTESTS = {
  'playtests/good.yaml': 'commands: [north]\nexpect: { players: [{ room: yard }] }\n',
  'playtests/wrong.yaml': 'name: "<b> & \\a"\ncommands: [wait, east]\nexpect:\n  players: [{ room: shed }]\n',
  'playtests/faulty.yaml': 'commands:\n\t- look\n',
};

test('playtests that pass exit with 0, from a folder and from its pack', () => {
  const { run } = scratch();
  run(['export', installedPath('samples/last-boat'), '--out', 'boat.worldpack']);
  for (const world of [installedPath('samples/last-boat'), 'boat.worldpack']) {
    expect(run(['test', world])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/endings +5 \/ 5\n\n4 passed, 0 failed\n$/),
    });
  }
});

test('a failure and a faulty file each have their line, and the others still run', () => {
  const { status, json } = scratch({ ...SMALL_WORLD, ...PLAYTESTS }).run(['test', 'world', '--json']);
  expect(status).toBe(1);
  expect(json()).toMatchObject({
    passed: 1,
    failed: 2,
    playtests: [
      {
        file: 'playtests/faulty.yaml',
        passed: false,
        failures: [{ line: 2, message: expect.stringContaining('tab') }],
      },
      { name: 'good', passed: true, turn: null },
      { passed: false, turn: 2, failures: [{ line: 4, message: expect.stringContaining('no room "shed"') }] },
    ],
    coverage: { rooms: { total: 2, missed: [] }, exits: { total: 2, missed: ['yard:south'] } },
  });
});

test('--junit has a case for each playtest, and their names stay text', () => {
  const { run, root } = scratch({ ...SMALL_WORLD, ...PLAYTESTS });
  run(['test', 'world', '--junit', 'out.xml']);
  const xml = readFileSync(join(root, 'out.xml'), 'utf8');
  expect(xml).toContain('<testsuite name="Small" tests="3" failures="2"');
  expect([xml.match(/<testcase /g).length, xml.match(/<failure /g).length]).toEqual([3, 2]);
  expect(xml).toContain('name="&lt;b&gt; &amp; \uFFFD"');
});

test('a world with no playtests says so, and passes', () => {
  expect(scratch().run(['test', 'world'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no saved playtests'),
  });
});
