import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SMALL_WORLD, scratch, writeFiles } from '../support/scratch.ts';

const roomsWith = (culprit: string) => ({
  'rooms.yaml': `- { id: hall, exits: { north: yard } }\n- { id: yard, description: It was the ${culprit}. }\n`,
});
const WORLD = {
  ...SMALL_WORLD,
  ...roomsWith('doctor'),
  'playtests/clue.yaml': 'commands: [wait, north]\n',
  'playtests/short.yaml': 'name: Straight There\ncommands: [north]\n',
};

test('once approved, a changed clue fails in the terminal, JSON, JUnit and a pack, until it is accepted', () => {
  const { run, root, folder } = scratch(WORLD);
  expect(run(['test', 'world', '--approve'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 transcripts written'),
  });
  writeFiles(folder, roomsWith('captain'));

  const { status, stdout } = run(['test', 'world', '--junit', 'out.xml']);
  const diff = /Turn 2 \(north\) reads differently:(\n|&#10;)[^:]*It was the \[-doctor-\]\{\+captain\+\}\./;
  expect([status, stdout, readFileSync(join(root, 'out.xml'), 'utf8')]).toEqual([
    1,
    expect.stringMatching(diff),
    expect.stringMatching(diff),
  ]);

  expect(run(['test', 'world', '--approve', 'straight there']).status).toBe(0);
  run(['export', 'world', '--out', 'a.worldpack']);
  const change = {
    kind: 'changed',
    turn: 2,
    command: 'north',
    diff: expect.arrayContaining([{ kind: 'added', text: 'captain' }]),
  };
  expect(run(['test', 'a.worldpack', '--json']).json().playtests).toMatchObject([
    { passed: false, turn: 2, transcript: { file: 'playtests/clue.approved.txt', written: false, changes: [change] } },
    { passed: true, transcript: { changes: [] } },
  ]);
});

test('a playtest that fails is not approved, and a misspelt name approves nothing', () => {
  const { run, folder } = scratch({ ...WORLD, 'playtests/clue.yaml': 'commands: [north]\nexpect: { turns: 9 }\n' });
  const approved = () => ['clue', 'short'].map((name) => existsSync(join(folder, `playtests/${name}.approved.txt`)));
  expect(run(['test', 'world', '--approve', 'short', 'clu'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "clue"?'),
  });
  expect(approved()).toEqual([false, false]);
  expect(run(['test', 'world', '--approve'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Not approved'),
  });
  expect(approved()).toEqual([false, true]);
});
