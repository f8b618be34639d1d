import { spawnSync } from 'node:child_process';
import { findChromium } from '../../scripts/find-programs.ts';
import { CLI, expect, test } from './support/app.ts';
import { button, replaceEverywhere } from './support/shell.ts';

test.skip(!findChromium(), 'This needs a Chromium on PATH.');

test('the browser editor downloads a pack with the unsaved edits, which the command line plays', async ({ launch }) => {
  const app = await launch({ sample: 'manor', browser: true });
  await replaceEverywhere(app.page, 'The Kitchen', 'The Scullery');
  const pack = await app.exportedPack(() => button(app.page, 'Export').click());
  const { stdout } = spawnSync(process.execPath, [CLI, 'play', pack, '--json'], {
    input: 'use front_door',
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout)).toMatchObject({ ending: 'fled', transcript: expect.stringContaining('The Scullery') });
});
