import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readDiskFiles } from '../../../host/folder/read-files.ts';
import { saveChanges } from '../../../host/folder/save-changes.ts';
import { SMALL_WORLD, scratch, writeFiles } from '../support/scratch.ts';

test('upgrade writes the format, keeps the encoding, and is harmless the second time', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const { run, folder } = scratch({ ...SMALL_WORLD, 'game.yaml': utf16('title: Café\n') });
  expect(run(['upgrade', 'world'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no longer takes a turn'),
  });
  expect(readFileSync(join(folder, 'game.yaml'))).toEqual(utf16('format: 2\ntitle: Café\n'));
  expect(run(['upgrade', 'world', '--json']).json()).toEqual({ format: 2, changed: [], notices: [] });
});

test('a world with errors and a pack are refused', () => {
  const { run, folder } = scratch();
  run(['export', 'world', '--out', 'w.worldpack']);
  expect(run(['upgrade', 'w.worldpack'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("A pack can't be changed"),
  });
  writeFiles(folder, { 'items.yaml': '- id: a\n  colour: red\n' });
  expect(run(['upgrade', 'world'])).toMatchObject({ status: 1, stderr: expect.stringContaining('items.yaml:2:3') });
  expect(readFileSync(join(folder, 'game.yaml'), 'utf8')).toBe(SMALL_WORLD['game.yaml']);
});

test('where one file has changed meanwhile, the others are put back', async () => {
  const { folder } = scratch();
  const files = await readDiskFiles(folder);
  writeFiles(folder, { 'rooms.yaml': '- id: other\n' });
  const changes = Object.keys(SMALL_WORLD).map((path) => ({ path, splices: [{ start: 0, end: 0, text: '# new\n' }] }));
  await expect(saveChanges(folder, files, changes)).rejects.toThrow(
    /rooms\.yaml could not be saved.*Nothing was changed/,
  );
  expect(readFileSync(join(folder, 'game.yaml'), 'utf8')).toBe(SMALL_WORLD['game.yaml']);
});
