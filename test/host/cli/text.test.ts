import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, writeFiles } from '../support/scratch.ts';

const rooms = (name, description) => `- id: hall\r\n  name: ${name} # short\r\n  description: "${description}"\r\n`;

test('a sheet goes out and comes back, and a conflict waits to be chosen', () => {
  const { run, folder } = scratch({ 'game.yaml': 'title: T\n', 'rooms.yaml': rooms('Hall', 'Dusty.') });
  const [sheet, now] = [join(dirname(folder), 's.csv'), () => readFileSync(join(folder, 'rooms.yaml'), 'utf8')];
  expect(run(['text', 'world', '--out', 's.csv', '--json']).json()).toMatchObject({ texts: 3, words: 3 });
  writeFileSync(
    sheet,
    readFileSync(sheet, 'utf8').replace('"Hall"\r', '"Foyer"\r').replace('"Dusty."\r', '"Clean."\r'),
  );
  writeFiles(folder, { 'rooms.yaml': rooms('Lobby', 'Dusty.') });

  expect(run(['text', 'world', '--in', 's.csv'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/conflict: row 3, room:hall\/name.*Hall.*Lobby.*Foyer.*Nothing was changed/s),
  });
  expect(now()).toBe(rooms('Lobby', 'Dusty.'));
  expect(run(['text', 'world', '--in', 's.csv', '--conflicts', 'sheet', '--dry-run']).stdout).toContain(
    'Would change 2',
  );
  expect(run(['text', 'world', '--in', 's.csv', '--conflicts', 'world', '--json']).json()).toMatchObject({
    applied: true,
    files: ['rooms.yaml'],
    changes: [{ row: 4, key: 'room:hall/description', world: 'Dusty.', sheet: 'Clean.' }],
  });
  expect(now()).toBe(rooms('Lobby', 'Clean.'));
});

test('a file of another kind is refused', () => {
  expect(scratch().run(['text', 'world', '--out', 's.xlsx'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.csv'),
  });
});
