import { ITEMS, open, ROOMS, TRIGGERS } from './source-pane.ts';
import { expect, test } from './support/app.ts';

test.use({ sharesProcess: true });

test('typing with Enter and no thought for indentation gives what was meant', async ({ launch }) => {
  const yaml = await open(launch, { 'triggers.yaml': '' });
  await yaml.toEnd('triggers.yaml');
  await yaml.type(
    '- id: first\nwhen:\n- { inRoom: hall }\n- { not: { flag: a } }\neffects:\n- setFlag: a\n- addCounter: oil\nby: 2\n' +
      '- say: It\'s "late" (very), {player}.\n\n- id: second\nwhen: [\n{ flag: a },\n]\nnotes: >-\nA list:\n- one\n',
  );
  await yaml.expectSaved(
    'triggers.yaml',
    `- id: first
  when:
    - { inRoom: hall }
    - { not: { flag: a } }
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

test('the entry at the cursor is selected as soon as a quick fix makes it readable', async ({ launch }) => {
  const yaml = await open(launch);
  await yaml.toEnd('items.yaml');
  await yaml.page.keyboard.insertText('- id: scroll\n  name: Act 1: Dawn');
  await expect(yaml.pane.locator('.squiggly-error')).toBeAttached();
  await yaml.press('ControlOrMeta+.');
  await expect(yaml.page.locator('.action-widget')).toContainText('quotes');
  await yaml.press('Enter');
  await expect(yaml.page.getByRole('treeitem', { name: /^Act 1: Dawn/ })).toHaveAttribute('aria-selected', 'true');
});
