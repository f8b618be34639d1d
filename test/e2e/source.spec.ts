import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/app.ts';

const GAME = 'title: Test\ncounters: [{ id: oil }]\n';
const ROOMS = `- id: hall
  name: The Hall
  items: [lamp]
  exits:
    north: cellar

- id: cellar
  exits: { south: hall }
`;
const ITEMS = '- id: lamp\n  name: Brass Lamp\n  type: switchable\n- id: chest\n  type: container\n';
const TRIGGERS = '- id: creak\n  when: [{ inRoom: cellar }]\n  effects: [{ say: The cellar creaks. }]\n';
const FILES = { 'game.yaml': GAME, 'rooms.yaml': ROOMS, 'items.yaml': ITEMS, 'triggers.yaml': TRIGGERS };

/** The YAML pane, as an author works it. */
async function open(launch, files = {}) {
  const app = await launch({ files: { ...FILES, ...files } });
  const { page } = app;
  const pane = page.getByRole('region', { name: 'YAML', exact: true });
  const lines = pane.locator('.view-lines');
  const input = pane.getByRole('textbox', { name: /^YAML of/ });
  const tab = (path) => pane.getByRole('tab', { name: path });
  await expect(input).toBeAttached();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  /** The middle of the first place where a word is drawn. */
  const pointOf = async (word) => {
    await expect(lines).toContainText(word);
    return lines.evaluate((root, word) => {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const points = [];
      while (walker.nextNode()) {
        const at = walker.currentNode.data.indexOf(word);
        if (at < 0) continue;
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + word.length);
        const { x, y, width, height } = range.getBoundingClientRect();
        points.push([x + width / 2, y + height / 2]);
      }
      return points.sort((a, b) => a[1] - b[1])[0];
    }, word);
  };
  return {
    app,
    page,
    pane,
    lines,
    input,
    tab,
    press,
    suggestions: pane.locator('.suggest-widget.visible .monaco-list-row .label-name'),
    hoverCard: pane.locator('.monaco-hover:not(.hidden)'),
    type: (text) => page.keyboard.type(text),
    click: async (word, options = {}) => page.mouse.click(...(await pointOf(word)), options),
    hover: async (word) => page.mouse.move(...(await pointOf(word)), { steps: 3 }),
    async toEnd(path) {
      await tab(path).click();
      await input.focus();
      await press('ControlOrMeta+End');
    },
    async expectSaved(path, text) {
      await expect(async () => {
        await press('ControlOrMeta+s');
        await expect.poll(() => app.read(path), { timeout: 1000 }).toBe(text);
      }).toPass({ timeout: 8000 });
    },
  };
}

test('typing with Enter and no thought for indentation gives what was meant', async ({ launch }) => {
  const yaml = await open(launch, { 'triggers.yaml': '' });
  await yaml.toEnd('triggers.yaml');
  await yaml.type(
    '- id: first\nwhen: [{ inRoom: hall }, { not: { flag: a } }]\neffects:\n- setFlag: a\n- addCounter: oil\nby: 2\n' +
      '- say: It\'s "late" (very), {player}.\n\n- id: second\nwhen: [\n{ flag: a },\n]\nnotes: >-\nA list:\n- one\n',
  );
  await yaml.expectSaved(
    'triggers.yaml',
    `- id: first
  when: [{ inRoom: hall }, { not: { flag: a } }]
  effects:
    - setFlag: a
    - addCounter: oil
      by: 2
    - say: It's "late" (very), {player}.

- id: second
  when: [
    { flag: a },
    ]
  notes: >-
    A list:
    - one
    `,
  );
  await expect(yaml.pane.locator('.squiggly-error')).toHaveCount(0);
});

test('one who types their own indentation does not get it twice', async ({ launch }) => {
  const yaml = await open(launch);
  const room = `- id: attic
  exits:
    down: hall
    up:
      to: cellar
      when:
      - flag: a
      - flag: b
  onEnter:
    - setFlag: a
  description: >-
    Two
    lines.`;
  await yaml.toEnd('rooms.yaml');
  await yaml.type(room);
  await yaml.expectSaved('rooms.yaml', ROOMS + room);
});

test('Enter accepts only a suggestion that was picked, and Tab the first', async ({ launch }) => {
  const yaml = await open(launch);
  await yaml.toEnd('rooms.yaml');
  await yaml.type('- id: attic\nexi');
  await expect(yaml.suggestions).toHaveText(['exits']);
  await yaml.press('Tab');
  await expect(yaml.suggestions.first()).toHaveText('north');
  await yaml.type('down: ce');
  await expect(yaml.suggestions).toHaveText(['cellar']);
  await yaml.type('\nup: ');
  await expect(yaml.suggestions).toHaveText(['hall', 'cellar', 'attic']);
  await yaml.press('ArrowDown', 'Enter');
  await yaml.expectSaved('rooms.yaml', `${ROOMS}- id: attic\n  exits:\n    down: ce\n    up: hall`);
});

test('suggestions are the ids that fit, with a description for keys, and none in prose', async ({ launch }) => {
  const yaml = await open(launch);
  await yaml.toEnd('triggers.yaml');
  await yaml.type('- id: glow\nwhen: [{ itemO');
  await expect(yaml.suggestions.first()).toHaveText('itemOn');
  await yaml.press('ArrowDown');
  await expect(yaml.page.locator('.suggest-details')).toContainText('Holds when this switchable item is on.');
  await yaml.press('Enter');
  await expect(yaml.suggestions).toHaveText(['lamp']);
  await yaml.press('Tab');
  await yaml.type(' }]\neffects:\n- say: The la');
  await yaml.press('Control+Space');
  await expect(yaml.pane.locator('.suggest-widget.visible')).toContainText('No suggestions');
  await yaml.type('mp has {counter:o');
  await expect(yaml.suggestions).toHaveText(['oil']);
  await yaml.press('Tab');
  await yaml.expectSaved(
    'triggers.yaml',
    `${TRIGGERS}- id: glow\n  when: [{ itemOn: lamp }]\n  effects:\n    - say: The lamp has {counter:oil}`,
  );
});

test("a hover shows a world's text as it is typed, never as markup", async ({ launch }) => {
  const name = '**B** [x](https://example.com) ![p](a.png) <img src=a> www.example.com `c` $(add) &amp;';
  const yaml = await open(launch, { 'items.yaml': `- id: lamp\n  name: '${name}'\n  description: '# ${name}'\n` });
  await yaml.hover('lamp');
  await expect(yaml.hoverCard).toContainText(`Item: ${name}`);
  await expect(yaml.hoverCard).toContainText(`# ${name}`);
  await expect(yaml.hoverCard.locator('.hover-contents').locator('a, img, code, h1, .codicon')).toHaveCount(0);
  await yaml.tab('triggers.yaml').click();
  await yaml.hover('inRoom');
  await expect(yaml.hoverCard).toContainText('the player is in cellar');
});

test('go to definition opens the other file with the cursor on the id', async ({ launch }) => {
  const yaml = await open(launch);
  await yaml.click('lamp');
  await yaml.press('F12');
  await expect(yaml.tab('items.yaml')).toHaveAttribute('aria-selected', 'true');
  await yaml.type('old_');
  await yaml.expectSaved('items.yaml', ITEMS.replace('lamp', 'old_lamp'));

  await yaml.tab('triggers.yaml').click();
  await yaml.page.keyboard.down('ControlOrMeta');
  await yaml.hover('cellar');
  await yaml.click('cellar');
  await yaml.page.keyboard.up('ControlOrMeta');
  await expect(yaml.tab('rooms.yaml')).toHaveAttribute('aria-selected', 'true');
});

test('references are listed, leave prose out, and lead to their places', async ({ launch }) => {
  const yaml = await open(launch);
  await yaml.click('cellar');
  await yaml.press('Shift+F12');
  const list = yaml.pane.getByRole('region', { name: 'References' });
  await expect(list.getByRole('option')).toHaveText([/The Hall.*rooms.yaml:5/, /creak.*triggers.yaml:2/]);
  await yaml.press('ArrowDown');
  await expect(yaml.tab('triggers.yaml')).toHaveAttribute('aria-selected', 'true');
  await yaml.press('Enter');
  await expect(yaml.input).toBeFocused();
  await yaml.type('hall');
  await expect(list).toContainText('1 reference to the room cellar');
});

test('rename reaches every file, and is one undo step', async ({ launch }) => {
  const yaml = await open(launch);
  await yaml.click('cellar');
  await yaml.press('F2');
  await yaml.page.getByRole('dialog').getByRole('textbox').fill('地下');
  await yaml.press('Enter');
  await expect(yaml.lines).toContainText('地下');
  await yaml.expectSaved('rooms.yaml', ROOMS.replaceAll('cellar', '地下'));
  await yaml.expectSaved('triggers.yaml', TRIGGERS.replace('cellar', '地下'));
  await expect(yaml.input).toBeFocused();
  await yaml.press('ControlOrMeta+z');
  await yaml.expectSaved('rooms.yaml', ROOMS);
  await yaml.expectSaved('triggers.yaml', TRIGGERS);
});

test('quick fixes mend a typo, create a missing room and quote a text', async ({ launch }) => {
  const broken = `${ROOMS}- id: yard\n  exits: { in: celar, out: garden }\n- id: gate\n  name: Act 1: Dawn\n`;
  const yaml = await open(launch, { 'rooms.yaml': broken });
  const errors = yaml.pane.locator('.squiggly-error');
  const fixes = [
    ['Dawn', 'Put the text in quotes'],
    ['celar', 'Change to "cellar"'],
    ['garden', 'Create the room "garden"'],
  ];
  for (const [i, [word, title]] of fixes.entries()) {
    await expect(errors).toHaveCount(fixes.length - i);
    await yaml.click(word);
    await yaml.press('ControlOrMeta+.');
    await expect(yaml.page.locator('.action-widget .focused')).toContainText(title);
    await yaml.press('Enter');
  }
  await expect(errors).toHaveCount(0);
  const mended = broken.replace('celar', 'cellar').replace('Act 1: Dawn', '"Act 1: Dawn"');
  await yaml.expectSaved('rooms.yaml', `${mended}- id: garden\n`);
});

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
    const { violations } = await new AxeBuilder({ page: yaml.page })
      .setLegacyMode()
      .include('[data-pane=source]')
      .analyze();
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
  await yaml.press('ControlOrMeta+a', 'ControlOrMeta+c', 'ControlOrMeta+End', 'ControlOrMeta+v');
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
  const { y } = await line.boundingBox();
  yaml.app.write('items.yaml', `${'# more\n'.repeat(50)}${many}${ITEMS}`);
  await expect(yaml.pane.locator('.active-line-number')).toHaveText('256');
  await expect.poll(async () => (await line.boundingBox()).y).toBe(y);
  await yaml.press('Control+PageUp');
  await expect(yaml.lines).toContainText('cellar');
  await yaml.press('Control+PageDown');
  await expect.poll(async () => (await line.boundingBox())?.y).toBe(y);
});
