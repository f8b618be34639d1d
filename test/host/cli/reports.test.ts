import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reportOfPlay } from '../../support/reports.ts';
import { load, textsOf } from '../../support/worlds.ts';
import { scratch } from '../support/scratch.ts';
import { hostTable, RACE } from '../support/table.ts';

const WORLD = { game: { title: 'T', format: 2 }, rooms: [{ id: 'hall', description: 'A mural.' }] };

test('it sums up a folder of reports as text, and goes on past a damaged one', () => {
  const { run, root } = scratch(textsOf(WORLD));
  fs.mkdirSync(join(root, 'in'));
  fs.writeFileSync(join(root, 'in/ann.report.json'), reportOfPlay(load(WORLD), [['x mural', '* \u001b[2Jodd']]));
  const text = run(['reports', 'world', 'in']);
  expect(text.status).toBe(0);
  expect(text.stdout).toMatch(/Not understood\n {2}hall\n +1× x mural +→ Make "mural" something to examine in hall/);
  expect(text.stdout).toContain('ann: \uFFFD[2Jodd');

  fs.writeFileSync(join(root, 'in/bo.json'), '{"form');
  const { status, stdout } = run(['reports', 'world', 'in', '--json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    reports: [{ name: 'ann', fit: 'same' }],
    wordings: [
      {
        typed: 'x mural',
        status: 'missed',
        first: { report: 'ann', game: 1, line: 1 },
        suggestion: { kind: 'detail' },
      },
    ],
    refused: [{ error: expect.stringContaining('cut off') }],
  });
});

test("it takes a table's stored games, once the table has stopped", async () => {
  const { run, folder, dataFolder } = scratch(RACE);
  const table = await hostTable(RACE, { dataFolder, source: folder });
  const { game, players } = await table.started();
  for (const line of ['frotz', 'north', 'north']) await players[0].move(game, line);
  await table.close();
  expect(run(['reports', 'world', '--table', '--json']).json()).toMatchObject({
    reports: [{ name: 'Friday', fit: 'same' }],
    wordings: [{ typed: 'frotz' }],
    endings: [{ id: 'out', testers: 1 }],
  });
});
