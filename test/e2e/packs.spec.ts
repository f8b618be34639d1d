import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installedPath } from '../../host/installation.ts';
import { findElectron, sandboxArguments } from '../../scripts/find-programs.ts';
import { CLI, expect, inElectron, test } from './support/app.ts';
import { play, transcript } from './support/playtest.ts';
import { button, opened, replaceEverywhere, runFromPalette, saveState } from './support/shell.ts';

test.skip(!inElectron, 'Only the desktop app opens packs.');

const MANOR = installedPath('samples/manor');
const files = { 'game.yaml': 'title: Mine\n', 'rooms.yaml': '- id: hall\n  name: Hall\n' };
const offer = (page) => page.getByRole('dialog', { name: /^Open “/ });

function manorPack(app) {
  const path = join(app.scratch, 'a manor.worldpack');
  expect(spawnSync(process.execPath, [CLI, 'export', MANOR, '--out', path]).status).toBe(0);
  return path;
}

async function drop({ page, running }, path) {
  const input = await running.context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 400,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
}

test('a dropped pack plays in a window with no editor, and unsaved work stays', async ({ launch }) => {
  const app = await launch({ files });
  await replaceEverywhere(app.page, 'name: Hall', 'name: Lobby');
  await drop(app, manorPack(app));
  const [player] = await Promise.all([app.electron.waitForEvent('window'), button(offer(app.page), 'Play').click()]);
  await play(player, 'go south', 'use generator', 'go north', 'take lamp', 'give lamp old_man');
  await expect(transcript(player)).toContainText('Keeper of the Manor');
  expect(await player.evaluate(() => typeof worldwrightBridge)).toBe('undefined');
  expect(existsSync(join(app.profile, 'packs'))).toBe(false);
  await expect(saveState(app.page)).toContainText('Unsaved');
});

test('a pack unpacks byte for byte into a new folder, and never into one that holds files', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await opened(page);
  await app.answerFileDialogs(manorPack(app));
  await runFromPalette(page, 'Open World Pack…');
  await expect(offer(page)).toBeVisible();
  await app.answerFileDialogs(app.folder);
  await button(offer(page), 'Unpack…').click();
  await expect(offer(page).getByRole('alert')).toContainText('already holds files');
  expect([readdirSync(app.folder), app.read('game.yaml')]).toEqual([Object.keys(files), files['game.yaml']]);

  const folder = join(app.scratch, 'unpacked');
  await app.answerFileDialogs(folder);
  await button(offer(page), 'Unpack…').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Manor');
  await expect(offer(page)).toBeHidden();
  for (const path of readdirSync(MANOR, { recursive: true }).filter((name) => name.endsWith('.yaml')))
    expect(readFileSync(join(folder, path))).toEqual(readFileSync(join(MANOR, path)));
});

test('a second launch and the Finder both hand their pack to the open window', async ({ launch }) => {
  const app = await launch({ files });
  const pack = manorPack(app);
  const line = [...sandboxArguments(), installedPath(), `--user-data-dir=${app.profile}`, pathToFileURL(pack).href];
  await once(spawn(findElectron(), line, { stdio: 'ignore' }), 'exit');
  await button(offer(app.page), 'Cancel').click();
  await expect
    .poll(() => app.page.evaluate(async () => (await worldwrightBridge.requests.offeredPack(null)).value))
    .toBeNull();
  await app.electron.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), pack);
  await expect(offer(app.page)).toContainText(pack);
  expect(app.electron.windows()).toHaveLength(1);
});

test('a cut-off pack is refused by name', async ({ launch }) => {
  const app = await launch({ files });
  const pack = manorPack(app);
  writeFileSync(pack, readFileSync(pack).subarray(0, 300));
  await opened(app.page);
  await drop(app, pack);
  await expect(app.page.getByRole('alert').filter({ hasText: 'a manor.worldpack' })).toContainText('cut off');
  await expect(offer(app.page)).toBeHidden();
});
