import { filesOf, GraphDriver } from './graph-driver.ts';
import { addRule, button, field, openInspector, pick } from './inspector-steps.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { commandBox, play, playtestPane, showDebugger, transcript } from './support/playtest.ts';
import { outlineRow } from './support/shell.ts';

test.use({ sharesProcess: true });

const HOUSE = {
  game: {
    format: 2,
    title: 'T',
    players: { max: 1 },
    counters: [{ id: 'oil' }, { id: 'mood', values: ['calm', 'cross'] }],
  },
  rooms: [
    { id: 'hall', items: ['crank', 'bag', 'sluice'], npcs: ['cook'], exits: { east: 'yard' } },
    { id: 'yard', exits: { west: 'hall' } },
  ],
  items: [{ id: 'crank' }, { id: 'bag', type: 'container', portable: true }, { id: 'sluice', scenery: true }],
  npcs: [{ id: 'cook' }],
  actions: [{ id: 'dial', phrases: ['dial <any number>'], text: 'It shows {counter:$number}.' }],
};

test('a door, its key, a bag and a tool are wired by mouse, and played by clicks', async ({ launch }) => {
  const app = await launch({ files: filesOf(HOUSE) });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  await graph.canvas.locator('[data-sort=exit] text').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Add Locked Door with Key' }).click();
  await graph.takeFirst('east, to yard');
  await expect(graph.node('item:yard_door').locator('[data-door]')).toBeVisible();
  await graph.drag(graph.handle('item:crank'), graph.node('item:yard_door'));
  await graph.takeFirst('crank is its key');
  await graph.expectSaved('items.yaml', 'yard_door').toMatchObject({ locked: true, key: 'crank' });
  await graph.drag(graph.handle('item:crank'), graph.node('item:sluice'));
  await graph.takeFirst('use crank on sluice');
  await graph.expectSaved('items.yaml', 'sluice').toMatchObject({ on: [{ with: 'crank' }] });

  const pane = playtestPane(page);
  await button(pane, 'crank').click();
  await page.getByRole('menuitem', { name: 'use crank on…' }).click();
  await page.getByRole('menuitem', { name: 'sluice', exact: true }).click();
  await expect(transcript(page)).toContainText('You use crank on sluice.');
  await button(pane, 'More…').click();
  await page.getByRole('menuitem', { name: 'dial…' }).click();
  await expect(commandBox(page)).toBeFocused();
  await page.keyboard.type('12\n');
  await expect(transcript(page)).toContainText('It shows 12.');

  const state = await showDebugger(page, 'State');
  await state.getByRole('checkbox', { name: 'yard door is locked' }).click();
  await expect(state.getByRole('checkbox', { name: 'yard door is locked' })).not.toBeChecked();
  await play(page, 'e');
  await expect(transcript(page)).toContainText(/open the yard door/);
});

test('an answer, an expression and a move are written in forms, and the timetable shows the move', async ({
  launch,
}) => {
  const app = await launch({ files: filesOf(HOUSE) });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  const form = await openInspector(page);
  await outlineRow(page, /^cook/).click();
  await button(form, 'Show Answers to verbs').click();
  await pick(page, 'present', 'Find or create verb');
  const answer = form.getByRole('listitem', { name: 'Answer 1' });
  await button(answer, 'Add verb').click();
  await pick(page, 'bribe', 'Find or create verb');
  await button(answer, /^With: /).click();
  await pick(page, 'any', /^Find or create/);
  await addRule(field(answer, 'When'), 'condition', 'test');
  await expect(answer.getByRole('combobox', { name: 'Test' })).toBeFocused();
  await page.keyboard.type('oil < 2 and mood = calm\n');
  await addRule(field(answer, 'Effects'), 'effect', 'setCounter', 'mood');
  await answer.getByRole('combobox', { name: 'To', exact: true }).selectOption('cross');
  await button(form, 'Show Moves').click();
  await form.getByRole('combobox', { name: 'Way to move' }).selectOption('toward');
  await button(form, 'Goes toward: hall').click();
  await pick(page, 'yard', 'Find or create room');
  await graph.expectSaved('npcs.yaml', 'cook').toEqual({
    id: 'cook',
    on: [
      {
        verb: ['show', 'bribe'],
        with: '$any',
        when: [{ test: 'oil < 2 and mood = calm' }],
        effects: [{ setCounter: 'mood', to: 'cross' }],
      },
    ],
    moves: [{ toward: 'yard' }],
  });

  await graph.expectSaved('actions.yaml', 'bribe').toMatchObject({ phrases: { 0: 'bribe <any thing>' } });

  await outlineRow(page, 'World settings').click();
  await button(form, 'More settings').click();
  await button(form, 'Show Messages').click();
  await pick(page, 'wait.done', 'Find a stock message by its words');
  await expect(form.getByRole('textbox', { name: 'wait.done' })).toBeFocused();
  await page.keyboard.type('The kettle sings.');
  await graph.expectSaved('game.yaml').toMatchObject({ messages: { 'wait.done': 'The kettle sings.' } });

  await play(page, 'wait', 'east');
  await expect(transcript(page)).toContainText('The kettle sings.');
  const debug = await showDebugger(page, 'Timeline');
  await button(debug, 'Timetable').click();
  await expect(debug.getByRole('row')).toHaveText([
    /player.*cook/,
    /hall.*hall ●/,
    /wait.*hall.*yard$/,
    /east.*yard.*yard ●/,
  ]);
  expect((await axeOn(page).analyze()).violations).toEqual([]);
});

test('a key of format 2 leads to the upgrade, and an action becomes an answer; each is one undo step', async ({
  launch,
}) => {
  const app = await launch({
    files: filesOf({
      game: { title: 'T', carryLimit: 3 },
      rooms: [{ id: 'hall', description: 'A {odd} hall.', items: ['rope'] }],
      items: [{ id: 'rope' }],
      actions: [{ id: 'tug', phrases: ['pull <rope>'], text: 'Dong.' }],
    }),
  });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  await button(await openInspector(page), 'Upgrade to format 2…').click();
  await expect(page.getByRole('list', { name: 'What will change' })).toContainText('1 text had a {');
  await button(page.getByRole('dialog'), 'Upgrade').click();
  await expect(transcript(page)).toContainText('A {odd} hall.');
  await graph.expectSaved('rooms.yaml', 'hall').toMatchObject({ description: 'A {{odd} hall.' });

  await outlineRow(page, /^tug/).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Turn into Answers to Verbs…' }).click();
  await expect(page.getByRole('list', { name: 'The answers' })).toHaveText('ropepull');
  await button(page.getByRole('dialog'), 'Turn into Answers').click();
  await graph.expectSaved('items.yaml', 'rope').toMatchObject({ on: [{ verb: ['pull'], text: 'Dong.' }] });
  await page.keyboard.press('ControlOrMeta+z');
  await graph.expectSaved('actions.yaml', 'tug').toMatchObject({ text: 'Dong.' });
  await page.keyboard.press('ControlOrMeta+z');
  await graph.expectSaved('game.yaml').toEqual({ title: 'T', carryLimit: 3 });
});
