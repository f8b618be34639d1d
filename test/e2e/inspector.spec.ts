import { entryShape } from '../../shared/shapes/shape.ts';
import { addRule, box, button, expectSaved, field, openInspector, pick } from './inspector-steps.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';

test.use({ sharesProcess: true });

const GAME = { 'game.yaml': 'title: T\n' };
const ROOMS = "# The house\n- id: hall # the way in\n  name: 'Hall'\n  exits: { north: yard }\n- id: yard\n";

async function open(launch, files, entry) {
  const app = await launch({ files: { ...GAME, 'rooms.yaml': ROOMS, ...files } });
  const form = await openInspector(app.page);
  const choose = (name) => app.page.getByRole('treeitem', { name }).first().click();
  await choose(entry);
  return { app, page: app.page, form, choose };
}

test('typing keeps every character and the caret, is saved at once, and is one undo step', async ({ launch }) => {
  const { app, page, form } = await open(launch, {}, /^Hall/);
  await box(form, 'Name').click();
  await page.keyboard.press('Home');
  await page.keyboard.type('Act 1: The Great ');
  await expectSaved(app, 'rooms.yaml', ROOMS.replace("'Hall'", "'Act 1: The Great Hall'"));
  await page.keyboard.press('ControlOrMeta+z');
  await expect(box(form, 'Name')).toHaveValue('Hall');
  await expectSaved(app, 'rooms.yaml', ROOMS);
});

test('a number that is refused leaves the value as it was', async ({ launch }) => {
  const game = 'title: T\ncounters: [{ id: oil, max: 7 }]\n';
  const { app, page, form } = await open(launch, { 'game.yaml': game }, /^oil/);
  for (const typed of ['1,000', '12.5']) {
    await box(form, 'Max').click();
    await page.keyboard.type(typed);
    await page.keyboard.press('Tab');
    await expect(box(form, 'Max')).toHaveValue('7');
  }
  await box(form, 'Max').click();
  await page.keyboard.type('2x');
  await page.keyboard.press('Escape');
  await expect(box(form, 'Max')).toHaveValue('7');
  await page.keyboard.press('Tab');
  await box(form, 'Max').click();
  await page.keyboard.type('12');
  await expectSaved(app, 'game.yaml', game.replace('7', '12'));
});

test('typing in a world of 5,000 rooms loses nothing, even when the selection changes at once', async ({ launch }) => {
  const many = Array.from({ length: 5000 }, (_, i) => `- id: r${i}\n  exits: { up: r${(i + 1) % 5000} }\n`).join('');
  const { app, page, form, choose } = await open(launch, { 'rooms.yaml': ROOMS + many }, /^Hall/);
  await button(form, 'Leads to: yard').click();
  await pick(page, 'r4999', 'Find or create room');
  await box(form, 'Description').click();
  await page.keyboard.type('A cold  hall.');
  await choose(/^yard/);
  await expectSaved(
    app,
    'rooms.yaml',
    ROOMS.replace('  exits: { north: yard }', '  description: A cold  hall.\n  exits: { north: r4999 }') + many,
  );
});

test('an emptied field takes its key away, and what is still held back is in a save', async ({ launch }) => {
  const { app, page, form } = await open(launch, {}, /^Hall/);
  await box(form, 'Name').fill('');
  await expectSaved(app, 'rooms.yaml', ROOMS.replace("  name: 'Hall'\n", ''));
  await box(form, 'Id').fill('lobby');
  await expectSaved(app, 'rooms.yaml', ROOMS.replace("  name: 'Hall'\n", '').replace('id: hall', 'id: lobby'));
  await expect(page.getByRole('treeitem', { name: /^lobby/ })).toHaveAttribute('aria-selected', 'true');
});

test('the id field renames everywhere while typing goes on in the next field, and refuses a taken id', async ({
  launch,
}) => {
  const { app, page, form } = await open(launch, {}, /^yard/);
  await box(form, 'Id').fill('hall');
  await expect(form.getByRole('status')).toContainText('Another room has the id "hall"');
  await box(form, 'Id').fill('庭.1');
  await page.keyboard.press('Tab');
  await page.keyboard.type('The Yard');
  await expectSaved(app, 'rooms.yaml', `${ROOMS.replaceAll('yard', '庭.1')}  name: The Yard\n`);
  await expect(box(form, 'Name')).toBeFocused();
});

test('a rule is written only once it is whole, with the entries that it creates', async ({ launch }) => {
  const { app, page, form } = await open(launch, { 'triggers.yaml': '- id: t\n' }, /^t$/);
  await addRule(field(form, 'When'), 'condition', 'any');
  await pick(page, 'itemIn', 'Find a kind of condition');
  await pick(page, 'coin', 'Find or create item');
  await expectSaved(app, 'items.yaml', '- id: coin\n');
  expect(app.read('triggers.yaml')).toBe('- id: t\n');
  await button(form, 'Container: no item').click();
  await pick(page, 'Tin Box', 'Find or create item');
  await addRule(field(form, 'Effects'), 'effect', 'addCounter', 'oil');
  await box(form, 'By').fill('-2');
  await addRule(field(form, 'Effects'), 'effect', 'say');
  await page.keyboard.type('It gutters.');
  await expectSaved(
    app,
    'triggers.yaml',
    '- id: t\n  when:\n    - any:\n        - { itemIn: coin, container: tin_box }\n  effects:\n    - addCounter: oil\n      by: -2\n    - say: It gutters.\n',
  );
  expect(app.read('items.yaml')).toContain('- id: tin_box\n  type: container\n  name: Tin Box\n');
  expect(app.read('game.yaml')).toBe('title: T\ncounters:\n  - id: oil\n');
});

test('an exit gains a condition and an alternative, and a text gains variants', async ({ launch }) => {
  const { app, page, form } = await open(launch, {}, /^yard/);
  await button(form, 'Add exit').click();
  await pick(page, 'climb the wall', 'A direction, or your own words');
  await pick(page, 'hall', 'Find or create room');
  await button(form, /^Conditions, text and effects/).click();
  await addRule(field(form, 'When'), 'condition', 'flag', 'dry');
  await button(form, 'Alternative').click();
  await button(form, 'To: no room').click();
  await pick(page, 'yard', 'Find or create room');
  await box(form, 'Description').fill('Wet.');
  await button(form, 'Vary description by conditions').click();
  const variant = form.getByRole('listitem', { name: 'Variant 1' });
  await addRule(variant, 'condition', 'flag', 'dry');
  await box(variant, 'Text').fill('Dry.');
  await expectSaved(
    app,
    'rooms.yaml',
    `${ROOMS}  description:\n    - when:\n        - flag: dry\n      text: Dry.\n    - text: Wet.\n  exits:\n    climb the wall:\n      - to: hall\n        when:\n          - flag: dry\n      - yard\n`,
  );
});

test('stages and ending priority are reordered by keys and by dragging', async ({ launch }) => {
  const stages = (...names) =>
    `- id: q\n  stages:\n${names.map((name) => `    - objective: ${name} # ${name}\n`).join('')}`;
  const endings = (...ids) => ids.map((id) => `- id: ${id}\n`).join('');
  const { app, page, form, choose } = await open(
    launch,
    { 'quests.yaml': stages('a', 'b', 'c'), 'endings.yaml': endings('x', 'y', 'z') },
    /^q$/,
  );
  await button(form, 'Move stage 1').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expectSaved(app, 'quests.yaml', stages('b', 'c', 'a'));
  await choose(/^x$/);
  await button(form, 'Move z').dragTo(button(form, 'Move x'));
  await expectSaved(app, 'endings.yaml', endings('z', 'x', 'y'));
  await page.keyboard.press('End');
  await expectSaved(app, 'endings.yaml', endings('x', 'y', 'z'));
});

test('a long list opens folded, a hidden field takes one click, and an entry moves to a new file', async ({
  launch,
}) => {
  const topics = [...'abcd'].map((id) => `    - { id: ${id}, when: { inRoom: hall }, text: About ${id}. }\n`).join('');
  const { app, page, form, choose } = await open(launch, { 'npcs.yaml': `- id: cook\n  topics:\n${topics}` }, /^cook/);
  const topic = (number) => form.getByRole('listitem', { name: `Topic ${number}` });
  await expect(field(form, 'Topics').getByRole('textbox')).toHaveCount(0);
  await button(form, 'Topic 2 b · if the player is in Hall · About b.').click();
  await button(form, 'Move topic 2').press('End');
  await expect(box(topic(4), 'Text')).toHaveValue('About b.');
  await expect(topic(2).getByRole('textbox')).toHaveCount(0);
  await button(form, 'Show Accepts').click();
  await pick(page, 'Herring', 'Find or create item');
  await expectSaved(app, 'items.yaml', '- id: herring\n  name: Herring\n');

  await choose(/^yard/);
  await button(form, 'Switch on Dark').click();
  await button(form, 'Move to another file').click();
  await pick(page, 'outside', 'Find or create file');
  await expectSaved(app, 'rooms/outside.yaml', '- id: yard\n  dark: true\n');
});

test('a problem shows at its field and can be mended there, and broken YAML locks the form', async ({ launch }) => {
  const { app, form } = await open(launch, { 'rooms.yaml': '- id: hall\n  items: [lamp]\n  drak: true\n' }, /^hall/);
  await expect(field(form, 'Items')).toContainText('There is no item "lamp"');
  await button(form, 'Create it').click();
  await expect(field(form, 'Items')).not.toContainText('There is no item');
  await button(form, 'Use dark').click();
  await expect(form.getByRole('combobox', { name: 'Dark' })).toHaveValue('always');
  await expectSaved(app, 'rooms.yaml', '- id: hall\n  items: [lamp]\n  dark: true\n');
  app.write('rooms.yaml', '- id: [hall\n');
  await expect(box(form, 'Name')).toBeDisabled();
});

test('delete says first what refers to the entry', async ({ launch }) => {
  const { app, page, form } = await open(launch, {}, /^yard/);
  await expect(form.getByRole('region', { name: 'What refers to this' })).toContainText('exit north');
  await button(form, 'Delete this room').click();
  await expect(page.getByRole('dialog')).toContainText('exit north');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(form.getByRole('heading', { name: 'World settings' })).toBeVisible();
  await expectSaved(app, 'rooms.yaml', "# The house\n- id: hall # the way in\n  name: 'Hall'\n");
});

test('delete asks first where only a saved playtest names the entry', async ({ launch }) => {
  const files = {
    'endings.yaml': '- { id: home, when: { inRoom: yard } }\n',
    'playtests/out.yaml': 'name: Walk out\ncommands: [north]\nexpect: { turns: 1, ending: home }\n',
  };
  const { app, page, form } = await open(launch, files, /^home/);
  await button(form, 'Delete this ending').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(['Walk out']);
  await button(page.getByRole('dialog'), 'Delete').click();
  await expectSaved(app, 'playtests/out.yaml', 'name: Walk out\ncommands: [north]\nexpect: { turns: 1 }\n');
});

test('a finale note is written under endGame, beside advice, in a spell-checked field', async ({ launch }) => {
  const { app, form } = await open(launch, {}, 'World settings');
  await expect(form).not.toContainText(/Finale|Combat|Cards|Players/);
  await button(form, 'More settings').click();
  await button(form, 'Show Finale notes').click();
  await expect(field(form, 'Finale notes')).toContainText('Name the feeling to land on');
  const note = box(field(form, 'Lose'), 'Instructions');
  await expect(note).toHaveAttribute('spellcheck', 'true');
  await note.fill('End on rain.');
  await expectSaved(app, 'game.yaml', 'title: T\nendGame:\n  lose:\n    instructions: End on rain.\n');
});

test('every key of every kind has its field, and axe finds no serious fault with all of them shown', async ({
  launch,
}) => {
  test.slow();
  const files = {
    'actions.yaml': '- { id: sing, phrases: sing }\n',
    'game.yaml': 'format: 2\ntitle: T\nplayers: { max: 2 }\ncounters: [oil]\n',
  };
  const { page } = await launch({ sample: 'manor', files });
  const form = await openInspector(page);
  const entries = {
    game: 'World settings',
    room: 'The Kitchen',
    item: 'Generator',
    npc: 'Old Man',
    action: 'sing',
    quest: 'Restore',
    trigger: 'thunder',
    ending: 'A Light',
    flag: 'power_on',
    counter: 'oil',
  };
  for (const [kind, name] of Object.entries(entries)) {
    await page.getByRole('searchbox', { name: 'Filter the outline' }).fill(kind === 'game' ? '' : name);
    await page.getByRole('treeitem', { name: new RegExp(`^${name}`) }).click();
    const hidden = form.getByRole('button', { name: /^(Show |Switch on |More settings)/ });
    while ((await hidden.count()) > 0) {
      await hidden.first().click();
      await page.keyboard.press('Escape');
    }
    // The generator is switchable, and an ending's "victory" and "outcome" are one field.
    const fields = entryShape(kind).fields.filter(
      ({ key, onlyFor, forLids, part }) =>
        !part && !forLids && key !== 'outcome' && (onlyFor?.includes('switchable') ?? true),
    );
    for (const { key } of fields) await expect(form.locator(`[data-path='["${key}"]']`)).toBeVisible();
    const { violations } = await axeOn(page).include('[data-pane=inspector]').analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  }
});
