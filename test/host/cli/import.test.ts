import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SMALL_WORLD, scratch, writeFiles } from '../support/scratch.ts';

test('a pack, under any name, comes back byte for byte', () => {
  const files = { ...SMALL_WORLD, 'game.yaml': '\uFEFFtitle: Café\r\n', 'assets/a.png': Buffer.from([0, 255, 13, 10]) };
  const { run, root } = scratch(files);
  run(['export', 'world', '--out', 'a.worldpack']);
  fs.renameSync(join(root, 'a.worldpack'), join(root, 'a.html'));
  expect(run(['import', 'a.html', '--out', 'back', '--json']).json()).toMatchObject({
    kind: 'pack',
    counts: { file: 3 },
  });
  for (const [path, content] of Object.entries(files))
    expect(fs.readFileSync(join(root, 'back', path))).toEqual(Buffer.from(content));
});

test('a refused file writes nothing', () => {
  const { run, root } = scratch();
  run(['export', 'world', '--out', 'a.worldpack']);
  writeFiles(root, { 'cut.worldpack': fs.readFileSync(join(root, 'a.worldpack')).subarray(0, 99), 'a.twee': 'words' });
  for (const [file, code] of [
    ['cut.worldpack', 'damaged-pack'],
    ['a.twee', 'unknown-kind'],
  ]) {
    const { status, json } = run(['import', file, '--out', 'new', '--json']);
    expect([status, json().problems[0].code, fs.existsSync(join(root, 'new'))]).toEqual([1, code, false]);
  }
});

test('import lists each loss with its place, and never writes into a folder that holds files', () => {
  const { run, root, folder } = scratch();
  writeFiles(root, { 'tale.txt': ':: Start\nGo [[Away]]' });
  expect(run(['import', 'tale.txt', '--out', 'new']).stdout).toContain('tale.txt:2:4: warning: No passage');
  expect(run(['check', 'new']).status).toBe(0);
  expect(run(['import', 'tale.txt', '--out', 'world'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already holds files'),
  });
  expect(fs.readFileSync(join(folder, 'rooms.yaml'), 'utf8')).toBe(SMALL_WORLD['rooms.yaml']);
});
