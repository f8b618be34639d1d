import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { installedPath } from '../../../host/installation.ts';
import { findOnPath } from '../../../scripts/find-programs.ts';
import { CLI, SMALL_WORLD, scratch } from '../support/scratch.ts';

const MANOR = installedPath('samples/manor');
const WIN = 'go south\nuse generator\ngo north\ntake lamp\ngive lamp old_man\n';
const WON = { status: 'over', outcome: 'won', ending: 'victory', turns: 5 };

function start(args: string[], { root, env } = scratch()) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd: root, env });
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

test.each([
  ['plain', WIN],
  ['with no last line end', WIN.trim()],
  ['with a mark, CRLF and blank lines', `\uFEFF${WIN.replaceAll('\n', '\r\n\r\n')}`],
  ['in UTF-16', Buffer.from(`\uFEFF${WIN}`, 'utf16le')],
  ['with more after the ending', `${WIN}undo\n`],
])('piped lines %s win the manor', (_how, lines) => {
  expect(scratch().run(['play', MANOR, '--json'], lines).json()).toMatchObject(WON);
});

test('a pack plays as its folder does', () => {
  const { run } = scratch();
  run(['export', MANOR, '--out', 'a.worldpack']);
  expect(run(['play', 'a.worldpack', '--json'], WIN).json()).toEqual(run(['play', MANOR, '--json'], WIN).json());
});

test('each piped command is echoed, and a lost game exits with 0', () => {
  const { status, stdout } = scratch().run(['play', MANOR], 'use front_door\n');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/\n> use front_door\n.*Turns: 1\n/s)]);
  expect(scratch().run(['play', 'world', '--players', 'ada, bo'], 'bo: north\n').stdout).toContain('\nbo> north\n');
});

test.each([
  ['locked-door', 'examine coat\nnorth\nuse key\nnorth\n', 'out'],
  ['choices', '1\n1\n1\n1\n', 'duet'],
  ['quest', 'east\nnorth\ntake flour\nsouth\nwest\ngive flour to baker\n', 'fresh_bread'],
  ['quest', 'wait\n'.repeat(10), 'cold_oven'],
])('the template %s plays as its comments say', (template, lines, ending) => {
  expect(
    scratch()
      .run(['play', installedPath('templates', template), '--json'], lines)
      .json().ending,
  ).toBe(ending);
});

test.each(['a,b', 'a,a,b', 'a,,b'])('the roster %s is wrong usage in a world for three', (players) => {
  expect(scratch().run(['play', installedPath('samples/last-boat'), '--players', players]).status).toBe(2);
});

test('a world with errors, or one that never gets past turn 0, exits with 1 and its problems', () => {
  for (const rooms of ['- { id: a, exits: { north: b } }', '- { id: a, onEnter: [{ moveTo: a }] }']) {
    const { status, json } = scratch({ ...SMALL_WORLD, 'rooms.yaml': rooms }).run(['play', 'world', '--json']);
    expect([status, json().problems]).toMatchObject([1, [{ severity: 'error' }]]);
  }
});

test('a saved game outlives the process, outside the world, and a newer or damaged one is named', () => {
  const { run, dataFolder, folder } = scratch();
  run(['play', 'world'], 'north\nsave\n');
  expect(run(['play', 'world', '--json'], 'load\n').json()).toMatchObject({ turns: 1, players: [{ room: 'yard' }] });
  expect(fs.readdirSync(folder)).toEqual(['game.yaml', 'rooms.yaml']);
  const saved = join(dataFolder, 'saves', fs.readdirSync(join(dataFolder, 'saves'))[0]!);
  for (const [text, words] of [
    ['{"format":2}', 'newer Worldwright'],
    ['{', 'is damaged'],
  ]) {
    fs.writeFileSync(saved, text!);
    expect(run(['play', 'world'], 'load\n').stdout).toContain(words);
  }
});

test("a world's text can't send control codes to the terminal", () => {
  const { run } = scratch({ ...SMALL_WORLD, 'game.yaml': 'welcomeMessage: "a\\e[2Jb"' });
  expect(run(['play', 'world']).stdout).toContain('a\uFFFD[2Jb');
});

test('piped play ends with the game, though the pipe stays open', async () => {
  const child = start(['play', MANOR]);
  child.stdout.resume();
  child.stdin.write(WIN);
  expect((await once(child, 'exit'))[0]).toBe(0);
});

test('a reader that stops reading is no fault', async () => {
  const child = start(['play', 'world']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.write('look\n'.repeat(1000));
  const [[code], said] = await Promise.all([once(child, 'exit'), child.stderr.toArray()]);
  expect([code, said]).toEqual([0, []]);
});

test.runIf(process.platform === 'linux' && findOnPath('script'))('on a terminal, play goes on after an ending', () => {
  const env = { ...scratch().env, NODE: process.execPath, CLI, MANOR, SHELL: '/bin/sh' };
  const line = ['-qec', '"$NODE" "$CLI" play "$MANOR"', '/dev/null'];
  const { status, stdout } = spawnSync('script', line, {
    env,
    input: 'use front_door\nundo\nquit\n',
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining('Turn 1 is taken back.')]);
});
