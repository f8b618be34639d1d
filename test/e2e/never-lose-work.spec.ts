import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type App, expect, inElectron, test } from './support/app.ts';
import { killProcess, startEditServer } from './support/launchers.ts';
import { button, opened, outlineRow, replaceEverywhere, runFromPalette, saveState } from './support/shell.ts';

const ROOMS = '- id: hall\n  name: Hall\n  exits: { north: yard }\n\n- id: yard\n  name: Yard\n';
const files = { 'game.yaml': 'title: Small\n', 'rooms.yaml': ROOMS };
const SAVE = 'ControlOrMeta+S';

function drafts(app: App): string {
  const store = join(app.profile, 'drafts');
  const names = existsSync(store) ? readdirSync(store, { recursive: true, encoding: 'utf8' }) : [];
  return names.flatMap((name) => (name.endsWith('.json') ? readFileSync(join(store, name), 'utf8') : [])).join();
}

test('unsaved work is offered back after a kill, and is written only by a save', async ({ launch }) => {
  const app = await launch({ files });
  await replaceEverywhere(app.page, 'name: Hall', 'name: Atrium');
  await expect(() => expect(drafts(app)).toContain('Atrium')).toPass();
  await app.kill();
  const page = await app.relaunch();
  await button(page.getByRole('dialog', { name: 'Restore unsaved work?' }), 'Restore').click();
  await expect(outlineRow(page, 'Atrium')).toBeVisible();
  expect(app.read('rooms.yaml')).toBe(ROOMS);
  await page.keyboard.press(SAVE);
  await expect(saveState(page)).toHaveText('Saved');
  expect([app.read('rooms.yaml'), drafts(app)]).toEqual([ROOMS.replace('Hall', 'Atrium'), '']);
});

test('a save that fails says why, keeps the edits, and can be tried again', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await replaceEverywhere(page, 'name: Hall', 'name: Atrium');
  renameSync(app.folder, `${app.folder}-away`);
  await page.keyboard.press(SAVE);
  await expect(page.getByRole('alert').filter({ hasText: 'Not saved.' })).toContainText('is gone');
  await expect(saveState(page)).toHaveText('Not saved');
  await expect(outlineRow(page, 'Atrium')).toBeVisible();
  renameSync(`${app.folder}-away`, app.folder);
  await button(page, 'Try Again').click();
  await expect(saveState(page)).toHaveText('Saved');
  expect(app.read('rooms.yaml')).toContain('Atrium');
});

test('files that change, appear and vanish on disk are shown at once', async ({ launch }) => {
  const app = await launch({ files });
  await opened(app.page);
  app.write('rooms.yaml', ROOMS.replace('Yard', 'Garden'));
  app.write('items/keys.yaml', '- id: brass_key\n');
  await expect(outlineRow(app.page, 'Garden')).toBeVisible();
  await expect(outlineRow(app.page, 'brass_key')).toBeVisible();
  rmSync(join(app.folder, 'items'), { recursive: true });
  await expect(outlineRow(app.page, 'brass_key')).toBeHidden();
  await expect(saveState(app.page)).toHaveText('Saved');
});

test("undo takes back the author's edit, and not another program's", async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await replaceEverywhere(page, 'name: Hall', 'name: Atrium');
  await page.keyboard.press(SAVE);
  await expect(saveState(page)).toHaveText('Saved');
  app.write('rooms.yaml', app.read('rooms.yaml').replace('Yard', 'Garden'));
  app.write('items.yaml', '- id: brass_key\n');
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText('Another program changed');
  await outlineRow(page, 'brass_key').click();
  for (let i = 0; i < 3; i++) await page.keyboard.press('ControlOrMeta+Z');
  await page.keyboard.press(SAVE);
  await expect.poll(() => app.read('rooms.yaml')).toBe(ROOMS.replace('Yard', 'Garden'));
  expect(app.read('items.yaml')).toBe('- id: brass_key\n');
});

test('a folder that is deleted is missed at once, and a save makes it anew', async ({ launch }) => {
  const app = await launch({ files });
  await opened(app.page);
  renameSync(app.folder, `${app.folder}-away`);
  await expect(app.page.getByRole('alert').filter({ hasText: 'folder is gone' })).toBeVisible();
  await expect(saveState(app.page)).toHaveText('Unsaved changes in 2 files');
  await app.page.keyboard.press(SAVE);
  await expect(saveState(app.page)).toHaveText('Saved');
  expect(app.read('rooms.yaml')).toBe(ROOMS);
});

test('a file that lies a folder too deep is a problem, and a click moves it', async ({ launch }) => {
  const app = await launch({ files: { ...files, 'rooms/act1/a.yaml': '- id: attic\n' } });
  await button(app.page.getByRole('contentinfo'), '1 warning').click();
  await app.page.getByRole('option', { name: /a folder too deep/ }).click();
  await button(app.page.getByRole('dialog'), 'Move it to rooms/act1-a.yaml').click();
  await expect.poll(() => existsSync(join(app.folder, 'rooms/act1-a.yaml'))).toBe(true);
  await expect(app.page.getByRole('option', { name: /a folder too deep/ })).toBeHidden();
});

test('the browser editor can compare and merge while its server is down', async ({ launch }) => {
  const app = await launch({ files, browser: true });
  const { page } = app;
  await replaceEverywhere(page, 'name: Hall', 'name: Atrium');
  app.write('rooms.yaml', ROOMS.replace('Yard', 'Garden'));
  await expect(button(page, 'Compare…')).toBeVisible();
  await killProcess(app.running.server!);
  await expect(page.getByText('The connection is lost.')).toBeVisible();
  await button(page, 'Compare…').click();
  await button(page, 'Decide Later').click();
  await button(page, 'Compare…').click();
  await button(page, 'Merge Both').click();
  for (const name of [/Atrium/, /Garden/]) await expect(outlineRow(page, name)).toBeVisible();
});

test('edits here and on disk are shown side by side, and merged only when the author says so', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await replaceEverywhere(page, 'name: Hall', 'name: Atrium');
  app.write('rooms.yaml', ROOMS.replace('Yard', 'Garden'));
  await button(page, 'Compare…').click();
  const dialog = page.getByRole('dialog', { name: 'rooms.yaml changed on disk' });
  await expect(dialog.getByRole('row', { name: /Atrium.*Hall/ })).toBeVisible();
  await expect(dialog.getByRole('row', { name: /Yard.*Garden/ })).toBeVisible();
  await button(dialog, 'Decide Later').click();
  await expect(outlineRow(page, 'Garden')).toBeHidden();
  await page.keyboard.press(SAVE);
  await expect(dialog).toBeVisible();
  expect(app.read('rooms.yaml')).not.toContain('Atrium');
  await button(dialog, 'Merge Both').click();
  await expect(saveState(page)).toHaveText('Saved');
  expect(app.read('rooms.yaml')).toBe(ROOMS.replace('Hall', 'Atrium').replace('Yard', 'Garden'));
});

test('where both changed one line the author chooses, and undo leads back to both', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await replaceEverywhere(page, 'name: Hall', 'name: Atrium');
  app.write('rooms.yaml', ROOMS.replace('Hall', 'Lobby').replace('Yard', 'Garden'));
  await button(page, 'Compare…').click();
  await button(page, 'Merge…').click();
  await expect(button(page, 'Merge')).toBeDisabled();
  await button(page, 'Mine').click();
  await button(page, 'Merge').click();
  for (const names of [
    ['Atrium', 'Garden'],
    ['Lobby', 'Garden'],
    ['Atrium', 'Yard'],
  ]) {
    for (const name of names) await expect(outlineRow(page, new RegExp(name))).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Z');
  }
});

test('a file that can not be read is named, and never saved over', async ({ launch }) => {
  const app = await launch({ files: { ...files, 'items.yaml': '- id: lamp\0' } });
  await replaceEverywhere(app.page, 'name: Hall', 'name: Atrium');
  await app.page.keyboard.press(SAVE);
  await expect(saveState(app.page)).toHaveText('Saved');
  await button(app.page.getByRole('contentinfo'), '1 error').click();
  await expect(app.page.getByRole('option', { name: /zero bytes.*items.yaml/ })).toBeVisible();
  expect(app.read('items.yaml')).toBe('- id: lamp\0');
});

test('the browser editor asks before its tab closes, and outlives its server', async ({ launch }) => {
  const app = await launch({ files, browser: true });
  const { page } = app;
  await replaceEverywhere(page, 'name: Hall', 'name: Atrium');
  await killProcess(app.running.server!);
  await expect(page.getByText('The connection is lost.')).toBeVisible();
  await page.keyboard.press(SAVE);
  await expect(saveState(page)).toHaveText('Not saved');
  const { server } = await startEditServer(app.folder, app.profile);
  try {
    await expect(page.getByText('The connection is lost.')).toBeHidden();
    await expect(saveState(page)).toContainText('Unsaved');
    await expect(page.getByText('Not saved.')).toBeHidden();
    await button(page, 'Menu').click();
    await page.getByRole('menuitem', { name: 'File' }).click();
    await page.getByRole('menuitem', { name: /^Save/ }).click();
    await expect(saveState(page)).toHaveText('Saved');
    expect(app.read('rooms.yaml')).toContain('Atrium');
    await replaceEverywhere(page, 'name: Yard', 'name: Garden');
    const [question] = await Promise.all([page.waitForEvent('dialog'), page.reload()]);
    expect(question.type()).toBe('beforeunload');
    await button(page, 'Restore').click();
    await expect(outlineRow(page, 'Garden')).toBeVisible();
  } finally {
    await killProcess(server);
  }
});

test.describe('in the desktop app', () => {
  test.skip(!inElectron, 'A browser has no window of its own to close.');

  test('closing asks, and stays open when the author cancels or the save fails', async ({ launch }) => {
    const app = await launch({ files });
    const question = app.page.getByRole('dialog', { name: 'Save before closing?' });
    await replaceEverywhere(app.page, 'name: Hall', 'name: Atrium');
    await app.requestClose();
    await button(question, 'Cancel').click();
    await expect(question).toBeHidden();
    renameSync(app.folder, `${app.folder}-away`);
    await app.requestClose();
    await button(question, 'Save').click();
    await expect(saveState(app.page)).toHaveText('Not saved');
    renameSync(`${app.folder}-away`, app.folder);
    await app.requestClose();
    await Promise.all([app.electron.waitForEvent('close'), button(question, 'Save').click()]);
    expect([app.read('rooms.yaml').includes('Atrium'), drafts(app)]).toEqual([true, '']);
  });

  test('closing without saving leaves the files alone, and no draft', async ({ launch }) => {
    const app = await launch({ files });
    await replaceEverywhere(app.page, 'name: Hall', 'name: Atrium');
    await app.requestClose();
    await Promise.all([app.electron.waitForEvent('close'), button(app.page, 'Don’t Save').click()]);
    expect([app.read('rooms.yaml'), drafts(app)]).toEqual([ROOMS, '']);
  });

  test('opening another world asks, and the edits stay if none is opened after all', async ({ launch }) => {
    const app = await launch({ files });
    const { page } = app;
    await replaceEverywhere(page, 'name: Hall', 'name: Atrium');
    await app.answerFileDialogs(app.scratch);
    await page.keyboard.press('ControlOrMeta+O');
    await button(page, 'Don’t Save').click();
    await expect(page.getByRole('region', { name: 'Notifications' })).toContainText('is not a world');
    await expect(outlineRow(page, 'Atrium')).toBeVisible();
    await runFromPalette(page, 'Recent Worlds and Samples');
    await page.getByRole('button', { name: /^Harrow Manor/ }).click();
    await button(page.getByRole('dialog'), 'Save').click();
    await expect(outlineRow(page, 'The Kitchen')).toBeVisible();
    expect([app.read('rooms.yaml').includes('Atrium'), app.electron.windows().length]).toEqual([true, 1]);
  });
});
