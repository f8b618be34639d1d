import { ITEMS, open, ROOMS, TRIGGERS } from './source-pane.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { TO_BOTTOM } from './support/keys.ts';

test.use({ sharesProcess: true });

for (const [name, mark, ends] of [
  ['CRLF with a byte order mark', '\uFEFF', ['\r\n']],
  ['lone CR', '', ['\r']],
  ['mixed', '', ['\r\n', '\n', '\r']],
]) {
  test(`line ends survive typing, completion and undo: ${name}`, async ({ launch }) => {
    const lines = ['- id: hall', '  items: [lamp]', '  exits:', '    north: cellar', '- id: cellar', '  name: Below'];
    const ended = lines.map((line, i) => line + ends[i % ends.length]);
    const before = mark + ended.join('');
    const yaml = await open(launch, { 'rooms.yaml': before });
    await yaml.click('north');
    await yaml.press('End');
    await yaml.type('\nup: cel');
    await expect(yaml.suggestions).toHaveText(['cellar']);
    await yaml.press('Tab');
    const added = `    up: cellar${ends[3 % ends.length]}`;
    await yaml.expectSaved('rooms.yaml', mark + ended.toSpliced(4, 0, added).join(''));
    await expect(async () => {
      await yaml.press('ControlOrMeta+z');
      await expect(yaml.lines).not.toContainText('up', { timeout: 200 });
    }).toPass();
    await yaml.press('ControlOrMeta+z', 'ControlOrMeta+z');
    await yaml.expectSaved('rooms.yaml', before);
  });
}

test('every ordinary way of typing replaces a selection made from right to left', async ({ launch }) => {
  const yaml = await open(launch, { 'rooms.yaml': '- id: hall\n  name: You have 250' });
  const cdp = await yaml.page.context().newCDPSession(yaml.page);
  const compose = async (steps, text) => {
    for (const step of steps)
      await cdp.send('Input.imeSetComposition', { text: step, selectionStart: step.length, selectionEnd: step.length });
    await cdp.send('Input.insertText', { text });
  };
  const expectName = (name) => yaml.expectSaved('rooms.yaml', `- id: hall\n  name: ${name}`);
  await yaml.toEnd('rooms.yaml');
  await yaml.press('Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await yaml.type('175');
  await expectName('You have 175');

  // A dead key, and then an input method.
  await yaml.press('Shift+ArrowLeft', 'Shift+ArrowLeft');
  await compose(['´'], 'é');
  await expectName('You have 1é');
  await yaml.press('Shift+ArrowLeft', 'Shift+ArrowLeft');
  await compose(['k', 'か', 'かぎ'], '鍵');
  await expectName('You have 鍵');
});

test('typing at several cursors, and text that is dragged, reach the file as they are shown', async ({ launch }) => {
  const yaml = await open(launch, { 'npcs.yaml': '- id: ann\n  name: Old Grey Cook\n- id: bob\n  name: Old Groom\n' });
  await yaml.toEnd('npcs.yaml');
  await yaml.click('Old');
  await yaml.press('End', 'Shift+ArrowLeft');
  await yaml.page.keyboard.down('Alt');
  await yaml.click('Groom');
  await yaml.page.keyboard.up('Alt');
  await yaml.press('End', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await yaml.type('ws');
  await yaml.expectSaved('npcs.yaml', '- id: ann\n  name: Old Grey Cows\n- id: bob\n  name: Old Grows\n');

  await yaml.press('Escape');
  await yaml.click('Cows');
  await yaml.press('End', ...Array(5).fill('Shift+ArrowLeft'));
  await yaml.hover('Cows');
  await yaml.page.mouse.down();
  const line = await yaml.pane.locator('.view-line', { hasText: 'Grows' }).boundingBox();
  await yaml.page.mouse.move(line.x + 250, line.y + line.height / 2, { steps: 8 });
  await yaml.page.mouse.up();
  await yaml.expectSaved('npcs.yaml', '- id: ann\n  name: Old Grey\n- id: bob\n  name: Old Grows Cows\n');
});

test('undo and redo follow one history across files', async ({ launch }) => {
  const yaml = await open(launch);
  await yaml.toEnd('rooms.yaml');
  await yaml.press('ControlOrMeta+z');
  await yaml.type('#');
  await yaml.toEnd('items.yaml');
  await yaml.type('#');
  await yaml.toEnd('rooms.yaml');
  await yaml.press('ControlOrMeta+z');
  await expect(yaml.tab('items.yaml')).toHaveAttribute('aria-selected', 'true');
  await yaml.expectSaved('rooms.yaml', `${ROOMS}#`);
  expect(yaml.app.read('items.yaml')).toBe(ITEMS);
  await yaml.press('ControlOrMeta+Shift+z');
  await yaml.type('!');
  await yaml.expectSaved('items.yaml', `${ITEMS}#!`);
});

test('a change on disk keeps the cursor at its text, in a tab that is not shown too', async ({ launch }) => {
  const yaml = await open(launch);
  await yaml.click('north');
  await yaml.press('End');
  await yaml.tab('items.yaml').click();
  await yaml.click('Brass');
  await yaml.press('End');
  yaml.app.write('rooms.yaml', `# one\n# two\n${ROOMS}`);
  yaml.app.write('items.yaml', `# three\n${ITEMS}`);
  await expect(yaml.lines).toContainText('three');
  await yaml.type('s');
  await yaml.press('Control+PageUp');
  await expect(yaml.lines).toContainText('two');
  await yaml.type(' # down');
  await yaml.expectSaved('items.yaml', `# three\n${ITEMS.replace('Lamp', 'Lamps')}`);
  await yaml.expectSaved('rooms.yaml', `# one\n# two\n${ROOMS.replace('north: cellar', 'north: cellar # down')}`);
});

test('files are created and deleted as steps that can be undone', async ({ launch }) => {
  const yaml = await open(launch);
  const { page } = yaml;
  await page.getByRole('button', { name: 'New file' }).click();
  await page.getByRole('menuitem', { name: 'quests.yaml' }).click();
  await expect(yaml.input).toBeFocused();
  await yaml.type('- id: escape');
  await yaml.expectSaved('quests.yaml', '- id: escape');

  await page.getByRole('button', { name: 'New file' }).click();
  await page.getByRole('menuitem', { name: 'File in a Folder' }).click();
  await page.getByRole('textbox', { name: 'File name' }).fill('../up');
  await expect(page.getByRole('button', { name: 'Create', exact: true })).toBeDisabled();
  await page.getByRole('textbox', { name: 'File name' }).fill('side');
  await yaml.press('Enter');
  await expect(yaml.tab('quests/side.yaml')).toHaveAttribute('aria-selected', 'true');
  await yaml.expectSaved('quests/side.yaml', '');

  await yaml.tab('items.yaml').click();
  await page.getByRole('button', { name: 'File actions' }).click();
  await page.getByRole('menuitem', { name: 'Delete items.yaml' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(yaml.tab('items.yaml')).toHaveCount(0);
  await expect(yaml.pane.locator('.squiggly-error')).toHaveCount(1);
  await yaml.press('ControlOrMeta+z');
  await expect(yaml.lines).toContainText('Brass');
});

test('a refused file is read-only, with its reason', async ({ launch }) => {
  const yaml = await open(launch, { 'npcs.yaml': 'a\0b' });
  await yaml.toEnd('npcs.yaml');
  await expect(yaml.pane).toContainText('This file holds zero bytes');
  await yaml.type('x\n');
  await yaml.toEnd('items.yaml');
  await yaml.type('#');
  await yaml.expectSaved('items.yaml', `${ITEMS}#`);
  expect(yaml.app.read('npcs.yaml')).toBe('a\0b');
});

test('axe finds no serious fault in the pane', async ({ launch }) => {
  const yaml = await open(launch, { 'npcs.yaml': '# a note\n- id: cook\n  nmae: &a true\n' });
  await yaml.click('cellar');
  await yaml.press('Shift+F12');
  await expect(yaml.pane.getByRole('option')).toHaveCount(2);
  await yaml.tab('npcs.yaml').click();
  for (const colorScheme of ['light', 'dark']) {
    await yaml.page.emulateMedia({ colorScheme });
    await expect(yaml.page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const { violations } = await axeOn(yaml.page).include('[data-pane=source]').analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
});

test('the cursor follows the selection without taking the focus, and the selection follows the cursor', async ({
  launch,
}) => {
  const yaml = await open(launch);
  const row = (name) => yaml.page.getByRole('treeitem', { name });
  await row('chest').click();
  await expect(yaml.tab('items.yaml')).toHaveAttribute('aria-selected', 'true');
  await expect(yaml.pane.locator('.active-line-number')).toHaveText('4');
  await expect(yaml.input).not.toBeFocused();
  await yaml.click('Brass');
  await expect(row('Brass Lamp')).toHaveAttribute('aria-selected', 'true');
  await yaml.press('ArrowDown', 'ArrowDown');
  await expect(row('chest')).toHaveAttribute('aria-selected', 'true');
});

test('an entry selected while the pane is folded is in view when it unfolds', async ({ launch }) => {
  const many = Array.from({ length: 80 }, (_, i) => `- id: spare${i}\n`).join('');
  const yaml = await open(launch, { 'items.yaml': `${many}${ITEMS}` });
  await yaml.click('lamp');
  await yaml.page.getByRole('tab', { name: 'Inspector' }).click();
  await yaml.page.getByRole('searchbox').first().fill('chest');
  await yaml.page.getByRole('treeitem', { name: 'chest' }).click();
  await yaml.page.getByRole('tab', { name: 'YAML', exact: true }).click();
  await expect(yaml.lines).toContainText('chest');
});

test("cut and paste work from the menu, and what is pasted takes the file's line ends", async ({ launch }) => {
  const yaml = await open(launch, { 'npcs.yaml': '- id: cook\r\n' });
  const choose = async (word, name) => {
    await yaml.click(word, { button: 'right' });
    await yaml.page.getByRole('menuitem', { name }).click();
  };
  await yaml.toEnd('triggers.yaml');
  await yaml.press('ControlOrMeta+a');
  await choose('creak', 'Cut');
  await yaml.expectSaved('triggers.yaml', '');
  await yaml.toEnd('npcs.yaml');
  await yaml.press('ControlOrMeta+a');
  await choose('cook', 'Paste');
  await yaml.expectSaved('npcs.yaml', TRIGGERS.replaceAll('\n', '\r\n'));
  await yaml.press('ControlOrMeta+a', 'ControlOrMeta+c', TO_BOTTOM, 'ControlOrMeta+v');
  await yaml.expectSaved('npcs.yaml', TRIGGERS.replaceAll('\n', '\r\n').repeat(2));
});

test("a condition's sign follows the playtest, and its hover says why", async ({ launch }) => {
  const yaml = await open(launch);
  await yaml.tab('triggers.yaml').click();
  await yaml.pane.locator('.condition-fails').hover();
  await expect(yaml.hoverCard).toContainText('✗ the player is in cellar');
  await yaml.page.getByRole('textbox', { name: 'Command' }).fill('north');
  await yaml.press('Enter');
  await expect(yaml.pane.locator('.condition-holds')).toHaveCount(1);
  await expect(yaml.pane.locator('.condition-fails')).toHaveCount(0);
});

test('lines added far above leave the view where it is', async ({ launch }) => {
  const many = Array.from({ length: 200 }, (_, i) => `- id: spare${i}\n`).join('');
  const yaml = await open(launch, { 'items.yaml': `${many}${ITEMS}` });
  await yaml.toEnd('items.yaml');
  const line = yaml.lines.locator('.view-line', { hasText: 'Brass' });
  // Monaco replaces a line's element when it colours it, so one look can come up empty.
  const top = async () => (await line.boundingBox())?.y;
  await expect.poll(top).toBeDefined();
  const y = (await top()) ?? (await top());
  yaml.app.write('items.yaml', `${'# more\n'.repeat(50)}${many}${ITEMS}`);
  await expect(yaml.pane.locator('.active-line-number')).toHaveText('256');
  await expect.poll(top).toBe(y);
  await yaml.press('Control+PageUp');
  await expect(yaml.lines).toContainText('cellar');
  await yaml.press('Control+PageDown');
  await expect.poll(top).toBe(y);
});
