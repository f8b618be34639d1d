import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sha256 } from '../../../host/digest.ts';
import { installedPath } from '../../../host/installation.ts';
import { readPack } from '../../../shared/exchange/pack.ts';
import { CLI, SMALL_WORLD, scratch, writeFiles } from '../support/scratch.ts';

const BROKEN = { ...SMALL_WORLD, 'rooms.yaml': '- id: hall\n  exits: { north: hal }\n' };
const TYPO = { severity: 'error', code: 'unknown-room', file: 'rooms.yaml', line: 2, column: 19 };

test.each([
  [[], 'Usage'],
  [['chek', 'world'], 'Did you mean check'],
  [['check'], 'WORLD'],
  [['check', 'nowhere'], 'no such file or folder'],
  [['check', 'world/notes.txt'], 'is not a world'],
  [['export', 'world'], '--out'],
  [['export', 'world', '--out', 'a.zip'], '.worldpack'],
  [['export', 'world', '--out', 'no/a.worldpack'], 'its folder does not exist'],
  [['edit', 'world', '--port', 'x'], 'whole number'],
  [['schema', 'rom'], 'rooms'],
  [['new', 'world'], 'already holds files'],
  [['maze', 'world'], 'already holds files'],
  [['maze', 'other', '--size', '6'], 'such as 6x5'],
  [['maze', 'other', '--size', '3x3', '--loops', '5'], 'from 0 to 4'],
  [['new', 'world/game.yaml'], 'is a file'],
  [['new', 'other', '--template', '../samples'], 'locked-door'],
])('%j is wrong usage, and says why', (args, words) => {
  const { run, root } = scratch({ ...SMALL_WORLD, 'notes.txt': '' });
  const { status, stdout, stderr } = run(args);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(fs.readdirSync(root)).toEqual(['world']);
});

test("the manual's page has the commands and options of --help, and no others", () => {
  const { run } = scratch();
  const page = fs.readFileSync(installedPath('docs/command-line.md'), 'utf8');
  const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
  const commands = all(run(['--help']).stdout, /^ {2}(\w+) \[options\]/gm);
  const usages = all(page, /^\| \[`(.+?)`\]/gm);
  expect(usages.map((usage) => usage.split(' ')[0])).toEqual(commands);
  for (const [i, command] of commands.entries()) {
    const section = page.split(/^## /m).find((each) => each.startsWith(`${command}\n`)) ?? '';
    const listed = new Set([...all(usages[i], /(--[\w-]+)/g), ...all(section, /^\| `(--[\w-]+)/gm), '--json']);
    expect(listed, command).toEqual(new Set(all(run([command, '--help']).stdout, /^ {2}(--[\w-]+)/gm)));
  }
}, 60_000);

test('with --json, wrong usage is JSON too', () => {
  expect(scratch().run(['check', 'nowhere', '--json']).json()).toEqual({ error: expect.stringContaining('nowhere') });
});

test.each(fs.readdirSync(installedPath('templates')))(
  'the template %s has no problem, and leaves its summary behind',
  (template) => {
    const { run, root } = scratch();
    expect(run(['new', 'a/новый мир', '--template', template]).status).toBe(0);
    expect(run(['check', 'a/новый мир', '--json']).json()).toEqual({ problems: [] });
    expect(fs.readFileSync(`${root}/a/новый мир/game.yaml`, 'utf8')).not.toContain('x-summary');
  },
);

describe('check', () => {
  test('a file whose name is nearly right is pointed out, and is no problem', () => {
    const strays = { 'Ending.yml': '', 'items.yaml.txt': '', 'mkdocs.yml': '', 'rooms.yaml.bak': '' };
    const { status, stderr, json } = scratch({ ...SMALL_WORLD, ...strays }).run(['check', 'world', '--json']);
    expect([status, json()]).toEqual([0, { problems: [] }]);
    expect(stderr.match(/"[^"]+"/g)).toEqual(['"Ending.yml"', '"endings.yaml"', '"items.yaml.txt"', '"items.yaml"']);
  });

  test('a file a folder too deep and a conflicted copy are warnings', () => {
    const strays = { 'rooms/act1/a.yaml': '- id: a', 'rooms (conflicted copy).yaml': '', 'rooms/.old/a.yaml': '' };
    const { status, json } = scratch({ ...SMALL_WORLD, ...strays }).run(['check', 'world', '--json']);
    expect([status, json().problems]).toMatchObject([
      0,
      [
        { code: 'unread-file', file: 'rooms (conflicted copy).yaml', message: expect.stringContaining('sync tool') },
        { code: 'unread-file', file: 'rooms/act1/a.yaml', message: expect.stringContaining('"rooms/act1-a.yaml"') },
      ],
    ]);
  });

  test('an error has its place, its line and a mark, and exits with 1', () => {
    const { run } = scratch(BROKEN);
    const { status, stdout } = run(['check', 'world']);
    expect(status).toBe(1);
    expect(stdout).toContain(`${join('world', 'rooms.yaml')}:2:19: error: `);
    expect(stdout).toContain('\n      exits: { north: hal }\n                      ^^^\n1 error, 0 warnings.');
    expect(run(['check', 'world', '--json']).json().problems).toMatchObject([TYPO]);
  });

  test('a warning exits with 0', () => {
    const { status, json } = scratch({ ...SMALL_WORLD, 'rooms.yaml': '- id: a\n- id: b\n' }).run([
      'check',
      'world',
      '--json',
    ]);
    expect([status, json().problems]).toMatchObject([0, [{ severity: 'warning' }]]);
  });

  test('a file over the limit is refused by name', () => {
    const { run, folder } = scratch();
    fs.truncateSync(join(folder, 'rooms.yaml'), 33 * 2 ** 20);
    for (const command of [['check'], ['export', '--out', 'a.worldpack']]) {
      expect(run([...command, 'world', '--json']).json().problems).toMatchObject([{ code: 'file-too-large' }]);
    }
  });
});

describe('export', () => {
  test("a pack holds the world's own files and nothing else, and serves as WORLD", () => {
    const { run, root, folder } = scratch({
      ...SMALL_WORLD,
      'assets/a/b.png': 'png',
      'assets/.DS_Store': '',
      '.git/config': '',
      'todo.txt': '',
    });
    if (process.platform !== 'win32') {
      writeFiles(root, { 'private/key': 'secret' });
      fs.symlinkSync(join(root, 'private/key'), join(folder, 'assets/key'));
      fs.symlinkSync(join(root, 'private'), join(folder, 'assets/all'));
      expect(run(['export', 'world', '--out', 'a.worldpack']).stderr).toContain('assets/key was left out');
    }
    expect(run(['export', 'world', '--out', 'a.worldpack']).status).toBe(0);
    const pack = fs.readFileSync(join(root, 'a.worldpack'));
    const { manifest, files } = readPack(pack, sha256);
    expect(files.map(({ path }) => path)).toEqual(['assets/a/b.png', 'game.yaml', 'rooms.yaml']);
    expect(manifest).toMatchObject({ title: 'Small', author: 'A. Writer' });
    expect(run(['check', 'a.worldpack']).stdout).toBe('No problems in 2 rooms.\n');
    run(['export', 'a.worldpack', '--out', 'b.worldpack']);
    expect(fs.readFileSync(join(root, 'b.worldpack'))).toEqual(pack);
  });

  test('a world with errors is refused, and the old pack stays', () => {
    const { run, root } = scratch(BROKEN);
    writeFiles(root, { 'a.worldpack': 'old' });
    const { status, json } = run(['export', 'world', '--out', 'a.worldpack', '--json']);
    expect([status, json().problems]).toMatchObject([1, [TYPO]]);
    expect(fs.readFileSync(join(root, 'a.worldpack'), 'utf8')).toBe('old');
  });

  test.each(['check', 'edit'])('%s refuses a pack that is cut off, and writes nothing', (command) => {
    const { run, root, dataFolder } = scratch();
    run(['export', 'world', '--out', 'a.worldpack']);
    fs.truncateSync(join(root, 'a.worldpack'), 200);
    const { status, json } = run([command, 'a.worldpack', '--json']);
    expect([status, json().problems, fs.existsSync(dataFolder)]).toMatchObject([1, [{ code: 'damaged-pack' }], false]);
  });
});

test('edit serves a copy of a pack, and stops cleanly', async () => {
  const { run, root, env, dataFolder } = scratch();
  run(['export', 'world', '--out', 'a.worldpack']);
  const server = spawn(process.execPath, [CLI, 'edit', 'a.worldpack', '--json'], { cwd: root, env });
  onTestFinished(() => void server.kill('SIGKILL'));
  const { link, folder } = JSON.parse((await once(server.stdout, 'data'))[0]);
  expect((await fetch(link)).status).toBe(200);
  expect([folder.startsWith(dataFolder), fs.readdirSync(folder)]).toEqual([true, ['game.yaml', 'rooms.yaml']]);
  server.kill('SIGINT');
  if (process.platform !== 'win32') expect((await once(server, 'exit'))[0]).toBe(0);
});

test('schema takes a kind in the singular or the plural', () => {
  const { run } = scratch();
  expect(run(['schema', 'room']).json()).toEqual(run(['schema', 'rooms']).json());
  expect(run(['schema']).json().properties).toHaveProperty('endings');
});
