import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, inElectron, test } from './support/app.ts';
import { TO_TOP } from './support/keys.ts';
import { button, opened, outlineRow, replaceEverywhere, runFromPalette, saveState } from './support/shell.ts';

test.use({ sharesProcess: true });

const ROOMS = '- id: hall\n  name: Hall\n  exits: { north: yard }\n\n- id: yard\n  name: Yard\n';
const files = { 'game.yaml': 'title: Small\n', 'rooms.yaml': ROOMS };
const UNDO = 'ControlOrMeta+Z';
const pane = (page, name) => page.locator(`[data-pane=${name}]`);
const arrangementKey = (number) => `${process.platform === 'darwin' ? 'Meta+' : ''}Alt+${number}`;
const focusedPane = (page) => page.evaluate(() => document.activeElement.closest('[data-pane]')?.dataset.pane);

test('panes resize and fold, and they and the theme are remembered', async ({ launch }) => {
  const app = await launch({ files });
  await opened(app.page);
  for (const name of ['graph', 'source', 'playtest', 'debugger']) await expect(pane(app.page, name)).toBeVisible();
  const height = (await pane(app.page, 'playtest').boundingBox()).height;
  const divider = await app.page.getByRole('separator', { name: "Sidebar's width" }).boundingBox();
  await app.page.mouse.move(divider.x, 300);
  await app.page.mouse.down();
  await app.page.mouse.move(340, 300, { steps: 4 });
  await app.page.mouse.up();
  await app.page.getByRole('tab', { name: 'Both' }).click();
  await app.page.keyboard.press('ControlOrMeta+J');
  await runFromPalette(app.page, 'Theme: Dark');
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');

  const page = await app.relaunch();
  await opened(page);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(pane(page, 'playtest')).toBeHidden();
  await expect(pane(page, 'inspector')).toBeVisible();
  expect((await pane(page, 'outline').boundingBox()).width).toBeCloseTo(340, -1);
  await button(page, 'Unfold Playtest and Debugger').click();
  await expect.poll(async () => (await pane(page, 'playtest').boundingBox())?.height).toBeCloseTo(height, -1);
});

test('each arrangement gives its panes the room, and keeps the sizes that are dragged in it', async ({ launch }) => {
  const { page } = await launch({ files });
  await page.setViewportSize({ width: 1440, height: 900 });
  await opened(page);
  const share = async (...names) => {
    const boxes = await Promise.all(names.map((name) => pane(page, name).boundingBox()));
    return boxes.reduce((sum, box) => sum + (box ? box.width * box.height : 0), 0) / (1440 * 900);
  };
  await expect.poll(() => share('graph')).toBeGreaterThan(0.42);
  const designed = await share('graph');

  await page.keyboard.press(arrangementKey(2));
  await expect.poll(() => share('inspector', 'source')).toBeGreaterThan(0.5);
  await expect.poll(() => focusedPane(page)).toBe('source');
  await page.keyboard.press(arrangementKey(3));
  await expect.poll(() => share('playtest', 'debugger')).toBeGreaterThan(0.6);
  await expect(page.getByRole('textbox', { name: 'Command' })).toBeFocused();
  const divider = await page.getByRole('separator', { name: "Playtest's width" }).boundingBox();
  await page.mouse.move(divider.x, 300);
  await page.mouse.down();
  await page.mouse.move(600, 300, { steps: 4 });
  await page.mouse.up();

  await page.getByRole('tab', { name: 'Design' }).click();
  await expect.poll(() => share('graph')).toBeCloseTo(designed, 2);
  await runFromPalette(page, 'Playtest Arrangement');
  await expect.poll(async () => (await pane(page, 'playtest').boundingBox()).x).toBeCloseTo(600, -1);
  await runFromPalette(page, 'Reset This Arrangement');
  await expect.poll(async () => (await pane(page, 'playtest').boundingBox()).x).toBeCloseTo(divider.x, -1);
});

test('F6 goes round the panes in view, and a number goes to a folded one', async ({ launch }) => {
  const { page } = await launch({ files });
  await opened(page);
  await outlineRow(page, 'Hall').click();
  for (const name of ['graph', 'source', 'playtest', 'debugger', 'outline']) {
    await page.keyboard.press('F6');
    await expect.poll(() => focusedPane(page)).toBe(name);
  }
  await page.keyboard.press('ControlOrMeta+J');
  await page.keyboard.press('ControlOrMeta+5');
  await expect.poll(() => focusedPane(page)).toBe('playtest');
  await page.keyboard.press('Shift+F1');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Next PaneF6');
});

test('the outline adds, renames and deletes by keyboard and by menu, in one history', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await opened(page);
  await page.keyboard.press(UNDO);
  await page.getByRole('searchbox', { name: 'Filter the outline' }).fill('yar');
  await expect(page.getByRole('treeitem')).toHaveText([/Rooms/, /Yard/]);
  await page.keyboard.press('Enter');
  await page.keyboard.press('F2');
  await page.getByRole('dialog').getByRole('textbox').fill('塔');
  await page.keyboard.press('Enter');
  await expect(outlineRow(page, 'Yard 塔')).toBeVisible();
  await page.getByRole('searchbox', { name: 'Filter the outline' }).clear();
  await outlineRow(page, /^Items/).hover();
  await button(page.getByRole('tree'), 'Add item').click();
  await expect(outlineRow(page, /^Items 1/)).toBeVisible();
  await expect(page.getByRole('tree')).toBeFocused();
  await page.getByRole('treeitem', { selected: true }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(outlineRow(page, /^Items 0/)).toBeVisible();
  for (let step = 0; step < 3; step++) await page.keyboard.press(UNDO);
  await expect(saveState(page)).toHaveText('Saved');
  await expect(outlineRow(page, 'Yard yard')).toBeVisible();

  await page.getByRole('tab', { name: 'Inspector' }).click();
  await outlineRow(page, /^Rooms/).hover();
  await button(page.getByRole('tree'), 'Add room').click();
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
  await page.keyboard.type('Well');
  await expect(outlineRow(page, /^Well/)).toBeVisible();
});

test('undo selects the entry that it changed, and the filter and the command line keep their own', async ({
  launch,
}) => {
  const { page } = await launch({ files });
  await replaceEverywhere(page, 'name: Yard', 'name: Garden');
  await outlineRow(page, 'Hall').click();
  for (const box of [
    page.getByRole('searchbox', { name: 'Filter the outline' }),
    page.getByRole('textbox', { name: 'Command' }),
  ]) {
    await box.pressSequentially('z');
    await page.keyboard.press(UNDO);
    await expect(box).toHaveValue('');
  }
  await expect(saveState(page)).toContainText('Unsaved');
  await outlineRow(page, 'Hall').click();
  await page.keyboard.press(UNDO);
  await expect(page.getByRole('treeitem', { selected: true })).toContainText('Yard');
  await expect(saveState(page)).toHaveText('Saved');
});

test('an edit in the graph, one in a form and one in the YAML undo in turn, from anywhere', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await page.getByRole('tab', { name: 'Both' }).click();
  await page.locator('[data-id="room:yard"]').click();
  await page.keyboard.press('ControlOrMeta+D');
  await expect(outlineRow(page, 'Rooms 3')).toBeVisible();
  await outlineRow(page, 'Hall').click();
  await pane(page, 'inspector').getByRole('textbox', { name: 'Name', exact: true }).fill('Atrium');
  await expect(pane(page, 'source')).toContainText('Atrium');
  await page.keyboard.press('ControlOrMeta+4');
  await page.keyboard.press(TO_TOP);
  await page.keyboard.insertText('# noted\n');
  await expect(pane(page, 'source')).toContainText('noted');
  await page.keyboard.press(UNDO);
  await expect(pane(page, 'source')).not.toContainText('noted');
  await expect(outlineRow(page, 'Atrium')).toBeVisible();
  await pane(page, 'inspector').getByRole('textbox', { name: 'Name', exact: true }).press(UNDO);
  await expect(pane(page, 'inspector').getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Hall');
  await page.keyboard.press('ControlOrMeta+2');
  await page.keyboard.press(UNDO);
  await expect(outlineRow(page, 'Rooms 2')).toBeVisible();
  await expect(saveState(page)).toHaveText('Saved');
});

test('broken YAML marks the last good world as stale, and export says why it refuses', async ({ launch }) => {
  const { page } = await launch({ files });
  await replaceEverywhere(page, 'name: Yard', 'name: [Yard');
  await expect(page.getByRole('contentinfo').getByRole('button', { name: /Stale/ })).toBeVisible();
  await expect(outlineRow(page, 'Yard')).toBeVisible();
  await button(page, 'Export').click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog.getByRole('alert')).toContainText('can’t be exported yet');
  await expect(button(dialog, 'Export')).toBeDisabled();
  await dialog.getByRole('button', { name: /^rooms.yaml:/ }).click();
  await expect(page.getByRole('listbox', { name: 'Problems' }).getByRole('option')).toHaveCount(1);
  await page.keyboard.press(UNDO);
  await expect(page.getByRole('contentinfo').getByRole('button', { name: /Stale/ })).toBeHidden();
});

test('a problem is a badge in the outline, and leads to its place in the YAML', async ({ launch }) => {
  const app = await launch({ files: { ...files, 'rooms.yaml': ROOMS.replace('north: yard', 'north: yrad') } });
  const { page } = app;
  await expect(outlineRow(page, 'Hall').getByRole('img', { name: '1 error' })).toBeVisible();
  await expect(pane(page, 'source')).toContainText('yrad');
  await page.getByRole('tab', { name: 'Problems' }).click();
  await page.getByRole('option', { name: /Did you mean "yard".*rooms.yaml:3/ }).dblclick();
  await expect.poll(() => focusedPane(page)).toBe('source');
  await page.keyboard.type('yard');
  await expect(button(page, 'No problems')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => app.read('rooms.yaml')).toBe(ROOMS);
});

test('a pack holds the unsaved edits, and the files stay as they were', async ({ launch }) => {
  const app = await launch({ files });
  await replaceEverywhere(app.page, 'name: Yard', 'name: Garden');
  const pack = unzipSync(readFileSync(await app.exportedPack(() => button(app.page, 'Export').click())));
  const rooms = Object.keys(pack).find((path) => path.endsWith('rooms.yaml'));
  expect([strFromU8(pack[rooms]), app.read('rooms.yaml')]).toEqual([ROOMS.replace('Yard', 'Garden'), ROOMS]);
});

test('the palette finds one room among 5,000, and the outline draws only what is in view', async ({ launch }) => {
  const room = (i) => `- { id: r${i}, name: Cell ${i}, exits: { east: r${(i + 1) % 5000} } }\n`;
  const { page } = await launch({
    files: { ...files, 'rooms.yaml': Array.from({ length: 5000 }, (_, i) => room(i)).join('') },
  });
  await expect(outlineRow(page, 'Rooms 5,000')).toBeVisible({ timeout: 60_000 });
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('cell 432');
  await expect(page.getByRole('option', { selected: true })).toContainText('Cell 432 ');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('treeitem', { selected: true, name: 'Cell 4320' })).toBeInViewport();
  expect(await page.getByRole('treeitem').count()).toBeLessThan(100);
});

test('replacing is previewed, spans files, and is one undo step', async ({ launch }) => {
  const app = await launch({ files: { ...files, 'game.yaml': 'title: The Hall Hallway\n' } });
  const { page } = app;
  await opened(page);
  await page.keyboard.press('ControlOrMeta+Shift+F');
  await page.keyboard.type('(H)all');
  for (const name of ['Regular expression', 'Match case', 'Whole word'])
    await button(pane(page, 'search'), name).click();
  await page.getByRole('textbox', { name: 'Replace with' }).fill('$1ut');
  await expect(pane(page, 'search').locator('ins')).toHaveText(['Hut', 'Hut']);
  await button(page, 'Replace All').click();
  await expect(page).toHaveTitle('• The Hut Hallway · Worldwright');
  await expect(saveState(page)).toContainText('2 files');
  await page.keyboard.press(UNDO);
  await expect(saveState(page)).toHaveText('Saved');
  await page.getByRole('option', { name: 'rooms.yaml:2' }).click();
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => app.read('rooms.yaml')).toBe(ROOMS.replace('Hall', 'Hut'));
  expect(app.read('game.yaml')).toBe('title: The Hall Hallway\n');
});

test('a pattern that is wrong or never ends is named, and the editor carries on', async ({ launch }) => {
  const { page } = await launch({ files: { ...files, 'game.yaml': `title: ${'a'.repeat(60)}!\n` } });
  await opened(page);
  await page.keyboard.press('ControlOrMeta+Shift+F');
  await button(pane(page, 'search'), 'Regular expression').click();
  const find = page.getByRole('textbox', { name: 'Find', exact: true });
  for (const [pattern, said] of [
    ['(a', 'not a regular expression'],
    ['(a+)+$', 'takes too long'],
    ['y.rd', '3 matches in 1 file'],
  ]) {
    await find.fill(pattern);
    await expect(pane(page, 'search').getByRole('status')).toContainText(said, { timeout: 20_000 });
  }
});

test("the world's worker is restarted when it dies, with the unsaved edits", async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await replaceEverywhere(page, 'name: Yard', 'name: Garden');
  const worker = page.workers().find((worker) => worker.url().includes('world-worker'));
  await worker.evaluate(() => void setTimeout(() => reportError(new Error('staged fault'))));
  await expect(page.getByText('stopped and was restarted')).toBeVisible();
  await expect(outlineRow(page, 'Garden')).toBeVisible();
  await page.keyboard.press(UNDO);
  await expect(outlineRow(page, /Yard/)).toBeVisible();
  app.pageErrors.splice(0, Infinity, ...app.pageErrors.filter((error) => !error.includes('staged fault')));
});

test('a pane that crashes takes neither the others nor the edits with it', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await replaceEverywhere(page, 'name: Yard', 'name: Garden');
  await page.evaluate(() => {
    const { scrollIntoView } = Element.prototype;
    Element.prototype.scrollIntoView = () => {
      Element.prototype.scrollIntoView = scrollIntoView;
      throw new Error('staged fault');
    };
  });
  await outlineRow(page, 'Garden').click();
  await expect(pane(page, 'outline').getByRole('alert')).toContainText('staged fault');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => app.read('rooms.yaml')).toContain('Garden');
  await button(page, 'Show It Again').click();
  await expect(outlineRow(page, 'Garden')).toBeVisible();
});

test.describe('in the desktop app', () => {
  test.skip(!inElectron, 'A browser has one world, and no menu bar.');

  test('the welcome page makes a world from a template, and then lists it as recent', async ({ launch }) => {
    const app = await launch({ start: 'welcome' });
    const { page } = app;
    await app.answerFileDialogs(join(app.scratch, 'fresh'));
    await page.getByRole('button', { name: 'New parser game' }).click();
    await opened(page);
    await runFromPalette(page, 'Close World');
    await page.getByRole('button', { name: join(app.scratch, 'fresh') }).click();
    await opened(page);
    await expect(page.getByText('Engine ready', { exact: true })).toBeVisible();
  });

  test('a dropped folder opens', async ({ launch }) => {
    const app = await launch({ files, start: 'welcome' });
    await expect(app.page.getByRole('heading', { name: 'Worldwright' })).toBeVisible();
    const input = await app.running.context.newCDPSession(app.page);
    const drag = (type) =>
      input.send('Input.dispatchDragEvent', {
        type,
        x: 300,
        y: 300,
        data: { items: [], files: [app.folder], dragOperationsMask: 1 },
      });
    // A window that hasn't been painted yet gets no drag, so the folder is held over it until it answers.
    await expect(async () => {
      await drag('dragEnter');
      await drag('dragOver');
      await expect(app.page.locator('body')).toHaveAttribute('data-dropping', { timeout: 500 });
    }).toPass({ timeout: 20_000 });
    await drag('drop');
    await expect(outlineRow(app.page, 'Hall')).toBeVisible();
  });

  test('the native menu names the step that Undo takes back, and runs it', async ({ launch }) => {
    const app = await launch({ files });
    await app.electron.evaluate(({ Menu }) => {
      const { buildFromTemplate } = Menu;
      Menu.buildFromTemplate = (template) => {
        globalThis.latestMenu = buildFromTemplate(template);
        return globalThis.latestMenu;
      };
    });
    await replaceEverywhere(app.page, 'name: Yard', 'name: Garden');
    await expect
      .poll(() => app.electron.evaluate(() => globalThis.latestMenu?.getMenuItemById('edit.undo')?.label))
      .toBe('Undo: Replace all');
    await app.electron.evaluate(() => globalThis.latestMenu.getMenuItemById('edit.undo').click());
    await expect(saveState(app.page)).toHaveText('Saved');
  });
});
