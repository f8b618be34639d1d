import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { format1Texts } from '../support/worlds.ts';
import { filesOf, GraphDriver } from './graph-driver.ts';
import { expect, test } from './support/app.ts';

test.use({ sharesProcess: true });

test('wires are drawn, reconnected and deleted with the mouse, and nothing else moves', async ({ launch }) => {
  const app = await launch({ sample: 'manor' });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  await graph.view('Logic');
  const before = await graph.positions();
  expect(Object.keys(before)).toHaveLength(16);
  for (const key of Object.keys(before)) expect(await graph.isInView(key), key).toBe(true);
  await page.keyboard.press('ControlOrMeta+s');

  await graph.drag(graph.handle('item:letter'), graph.node('ending:victory'));
  await graph.takeFirst('the player holds Letter');
  await graph.expectSaved('endings.yaml', 'victory').toMatchObject({ when: [{}, {}, { hasItem: 'letter' }] });

  // One meaning needs no menu, and one jump of the pointer is a drag too.
  await graph.handle('trigger:thunder').dragTo(graph.node('ending:fled'));
  await graph
    .expectSaved('triggers.yaml', 'thunder')
    .toMatchObject({ effects: [{}, { type: 'lose-game', ending: 'fled' }] });

  await graph.drag(graph.handle('flag:fled'), graph.node('quest:restore_power').getByText('Give the old man'));
  await page.getByRole('menuitem', { name: 'fled is clear' }).click();
  await graph
    .expectSaved('quests.yaml', 'restore_power')
    .toMatchObject({ stages: [{}, { when: [{}, { notFlag: 'fled' }] }] });

  await graph.clickLine('condition flag:fled ending:fled');
  await graph.drag(graph.canvas.locator('[data-grip=from]'), graph.node('flag:lamp_given'));
  await graph.expectSaved('endings.yaml', 'fled').toMatchObject({ when: [{ flag: 'lamp_given' }] });

  await graph.clickLine('condition flag:lamp_given ending:fled');
  await page.keyboard.press('Delete');
  await expect(graph.canvas.locator('.react-flow__node.selected')).toHaveCount(0);
  await graph
    .expectSaved('endings.yaml', 'fled')
    .toEqual({ id: 'fled', title: 'Into the Storm', victory: false, text: expect.any(String) });
  await page.keyboard.press('ControlOrMeta+z');
  await expect(graph.line('condition flag:lamp_given ending:fled')).toBeAttached();

  expect(await graph.positions()).toEqual(before);

  await graph.view('Map');
  await graph.drag(graph.handle('item:lamp'), graph.canvas.locator('[data-sort=exit] text'));
  await graph.takeFirst('the player holds Reading Lamp');
  await expect(graph.canvas.locator('[data-sort=exit]')).toHaveAttribute('data-locked', 'true');
  await graph.expectSaved('rooms.yaml', 'kitchen').toMatchObject({ exits: { south: { when: [{ hasItem: 'lamp' }] } } });

  // What the map doesn't show is reached by name.
  await graph.drag(graph.handle('npc:old_man'), await graph.emptyPoint(0.1));
  await page.getByRole('menuitem', { name: 'An existing entry…' }).click();
  await page.getByRole('option', { name: /^thunder/ }).click();
  await graph
    .expectSaved('triggers.yaml', 'thunder')
    .toMatchObject({ when: expect.arrayContaining([{ npcIn: 'old_man' }]) });
  expect(existsSync(join(app.folder, 'layout.json'))).toBe(false);
});

test('a map grows from its handles: new rooms, ways back, one way, placement and a locked door', async ({ launch }) => {
  const app = await launch({ files: format1Texts('manor') });
  const graph = await GraphDriver.of(app);
  await graph.view('Map');
  await expect(graph.node('ending:victory')).toHaveCount(0);
  const kitchen = await graph.node('room:kitchen').boundingBox();
  await graph.drag(graph.handle('room:kitchen', 'west'), { x: kitchen.x - 150, y: kitchen.y + 20 });
  await graph.takeFirst('New room');
  await graph.expectSaved('rooms.yaml', 'new_room').toEqual({ id: 'new_room', exits: { east: 'kitchen' } });
  expect((await graph.node('room:new_room').boundingBox()).x).toBeLessThan(kitchen.x);

  await graph.drag(graph.handle('room:new_room', 'down'), graph.node('room:generator_room'), 'Alt');
  await graph.drag(graph.handle('item:letter'), graph.node('room:new_room'));
  await graph
    .expectSaved('rooms.yaml', 'new_room')
    .toMatchObject({ exits: { down: 'generator_room' }, items: ['letter'] });
  await graph
    .expectSaved('rooms.yaml', 'generator_room')
    .toEqual(expect.objectContaining({ exits: { north: 'kitchen' } }));

  await graph.line('exit room:kitchen#west#1 room:new_room').locator('text').click({ button: 'right' });
  await app.page.getByRole('menuitem', { name: 'Add Locked Door with Key' }).click();
  await graph.takeFirst('west, to new_room');
  await expect(graph.node('item:new_room_key')).toBeVisible();
  await graph.expectSaved('rooms.yaml', 'kitchen').toMatchObject({
    items: ['lamp', 'front_door', 'new_room_key'],
    exits: { west: { when: [{ hasItem: 'new_room_key' }] } },
  });
});

test('the keyboard alone adds, wires, walks, nudges, notes and deletes', async ({ launch }) => {
  const files = filesOf({
    game: { title: 'T' },
    rooms: [
      { id: 'hall', exits: { east: '塔' } },
      { id: '塔', name: 'Tower' },
    ],
  });
  const app = await launch({ files });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  const press = async (...keys) => {
    await expect(graph.canvas).toBeFocused();
    for (const key of keys) await page.keyboard.press(key);
  };
  const isChosen = (key) => expect(graph.node(key)).toHaveClass(/selected/);
  const pick = async (words) => {
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  };
  await graph.canvas.focus();

  await press('a');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('e');
  await expect(page.getByRole('menuitem', { name: 'Ending' })).toBeFocused();
  await page.keyboard.press('Enter');
  await isChosen('ending:new_ending');
  expect(await graph.isInView('ending:new_ending')).toBe(true);

  await graph.canvas.press('1');
  await press('ArrowRight');
  await isChosen('room:hall');
  await press('ArrowRight');
  await isChosen('room:塔');
  await press('w');
  await pick('new_end');
  await graph.takeFirst('the player is in Tower');
  await graph.expectSaved('endings.yaml', 'new_ending').toMatchObject({ when: [{ inRoom: '塔' }] });

  await press('ArrowRight', 'ArrowRight');
  await isChosen('room:塔');
  await press('w');
  await pick('hall');
  await graph.takeFirst('west, the way back');
  await expect(graph.canvas.locator('[data-sort=exit]')).toContainText('W · E');

  await press('Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown');
  await graph.expectSaved('layout.json').toMatchObject({ nodes: { 'room:塔': { y: 24 } } });

  await press('2');
  await graph.laidOut();
  await press('e');
  await expect(graph.line('condition room:塔 ending:new_ending')).toHaveAttribute('data-emphasis', 'chosen');
  await press('Shift+R');
  await pick('hall');
  await graph.expectSaved('endings.yaml', 'new_ending').toMatchObject({ when: [{ inRoom: 'hall' }] });

  await isChosen('ending:new_ending');
  await press('n');
  await page.getByRole('textbox', { name: 'Note', exact: true }).fill('<b>Too easy?</b>');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(graph.node('ending:new_ending')).toContainText('<b>Too easy?</b>');

  await press('Shift+F10');
  await graph.takeFirst('Wire from Here…');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await press('Delete');
  await expect(graph.node('ending:new_ending')).toHaveCount(0);
});

test('broken YAML leaves the last good graph, marked stale, and edits are refused with the reason', async ({
  launch,
}) => {
  const app = await launch({ sample: 'manor' });
  const graph = await GraphDriver.of(app);
  await graph.view('Logic');
  const good = app.read('triggers.yaml');
  app.write('triggers.yaml', `${good}- id: [oops\n`);
  const mark = app.page.getByRole('region', { name: 'Graph', exact: true }).getByText(/^Stale/);
  await expect(mark).toBeVisible();
  await graph.drag(graph.handle('trigger:thunder'), graph.node('ending:fled'));
  await expect(app.page.getByText(/can't be edited while the YAML is broken \(triggers.yaml, line/)).toBeVisible();

  app.write('triggers.yaml', `${good}- { id: later, when: [{ flag: never }] }\n`);
  await expect(mark).toHaveCount(0);
  await expect(graph.node('trigger:later').getByRole('img', { name: /nothing sets it/ })).toBeVisible();
  expect(await graph.isInView('trigger:later')).toBe(true);
  await expect(graph.line('effect trigger:thunder ending:fled')).toHaveCount(0);
});

test('a wire that is written late does not take the selection from an author who has moved on', async ({ launch }) => {
  const rooms = [{ id: 'hall', exits: { east: 'yard' } }, { id: 'yard' }];
  const app = await launch({ files: filesOf({ game: { title: 'T' }, rooms, endings: [{ id: 'out' }] }) });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  await graph.view('Logic');
  await graph.drag(graph.handle('room:yard', 'south'), graph.node('ending:out'));
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  // What is asked of the workers waits, as it does in a large world.
  const resume = await page.evaluateHandle(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => post.apply(this, message));
    };
    return () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
  await graph.takeFirst('the player is in yard');
  await graph.node('room:hall').click();
  await resume.evaluate((run) => run());
  await graph.expectSaved('endings.yaml', 'out').toMatchObject({ when: [{ inRoom: 'yard' }] });
  await expect(graph.node('room:hall').locator('[data-selected=true]')).toBeVisible();
  await expect(graph.canvas.locator('[data-around]')).toHaveAttribute('data-around', 'room:hall');
});
