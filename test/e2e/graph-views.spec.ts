import { generatedWorld } from '../support/generated-world.ts';
import { filesOf, GraphDriver } from './graph-driver.ts';
import { box, openInspector } from './inspector-steps.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { expectNothingCutOff } from './support/fit.ts';

test.use({ sharesProcess: true });

test('a dragged node stays put through Tidy and a restart, and its things go with it', async ({ launch }) => {
  const app = await launch({ sample: 'manor' });
  const graph = await GraphDriver.of(app);
  const before = await graph.positions();
  await graph.drag(graph.node('room:generator_room'), await graph.emptyPoint(0.2));
  await graph.expectSaved('layout.json').toMatchObject({ nodes: { 'room:generator_room': {} } });
  const dragged = await graph.positions();
  expect(Object.keys(before).filter((key) => before[key] !== dragged[key])).toEqual([
    'item:generator',
    'room:generator_room',
  ]);

  await app.relaunch();
  await graph.laidOut();
  await app.page.getByRole('button', { name: 'Tidy', exact: true }).click();
  await expect(app.page.getByText('The node that you placed stayed put.')).toBeVisible();
  expect(await graph.positions()).toEqual(dragged);
  await app.page.getByRole('button', { name: 'Tidy Everything' }).click();
  await expect.poll(() => graph.positions()).toEqual(before);
});

test('nodes are boxed, copied, pasted and duplicated, with fresh ids and their inner links', async ({ launch }) => {
  const app = await launch({ sample: 'manor' });
  const graph = await GraphDriver.of(app);
  const { keyboard } = app.page;
  const chosen = graph.canvas.locator('.react-flow__node.selected');
  await graph.node('room:kitchen').click();
  await graph.node('room:generator_room').click({ modifiers: ['Shift'] });
  await expect(chosen).toHaveCount(2);
  await keyboard.press('ControlOrMeta+c');
  await keyboard.press('ControlOrMeta+v');
  await graph.expectSaved('rooms.yaml', 'kitchen_2').toMatchObject({ exits: { south: 'generator_room_2' } });
  await expect(graph.node('room:kitchen_2')).toHaveClass(/selected/);
  expect(await graph.isInView('room:generator_room_2')).toBe(true);
  await keyboard.press('Delete');
  await expect(graph.node('room:kitchen_2')).toHaveCount(0);

  await graph.view('Logic');
  const [first, last] = [
    await graph.node('ending:victory').boundingBox(),
    await graph.node('ending:fled').boundingBox(),
  ];
  await graph.drag({ x: first.x + first.width - 8, y: first.y - 20 }, { x: last.x + 40, y: last.y + 10 }, 'Shift');
  await expect(chosen).toHaveCount(2);
  await keyboard.press('ControlOrMeta+d');
  await expect(graph.line('condition flag:fled ending:fled_2')).toBeAttached();
  await expect(graph.node('ending:victory_2')).toBeVisible();
});

test('regions fold, the selection follows the outline, and axe finds no fault', async ({ launch }) => {
  const app = await launch({ sample: 'last-boat' });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  await page.getByRole('button', { name: 'Fold shore' }).click();
  await expect(graph.node('region:shore')).toContainText('2 rooms');
  await expect(graph.node('item:knife')).toHaveCount(0);
  await expect(graph.canvas.locator('[data-sort=exit]')).toHaveCount(2);
  await graph.node('region:shore').dblclick();
  await expect(graph.node('item:knife')).toBeVisible();

  await page.getByRole('treeitem', { name: /The Cut Rope/ }).click();
  await expect(page.getByRole('tab', { name: 'Logic' })).toHaveAttribute('aria-selected', 'true');
  await expect(graph.node('ending:betrayal').locator('[data-selected=true]')).toBeVisible();
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const { violations } = await axeOn(page).include('[data-pane=graph]').analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});

test('a whole adventure opens on its map, and what is chosen or added comes close enough to read', async ({
  launch,
}) => {
  const app = await launch({ sample: 'salt-light' });
  const { page } = app;
  const graph = await GraphDriver.of(app);
  const letterHeight = (key, name) =>
    graph
      .node(key)
      .getByText(name)
      .evaluate((text: HTMLElement) => {
        const zoom = text.getBoundingClientRect().width / text.offsetWidth;
        return Number.parseFloat(getComputedStyle(text).fontSize) * zoom;
      });
  await expect(page.getByRole('tab', { name: 'Map', exact: true })).toHaveAttribute('aria-selected', 'true');
  expect(await letterHeight('room:quay', 'The Quay')).toBeGreaterThan(8);

  await expectNothingCutOff(page, 'a world of many files');
  const files = page.getByRole('tablist', { name: 'Files' });
  await files.getByRole('tab', { name: 'playtests' }).click();
  await page.getByRole('menu').getByText('signed.yaml').click();
  await expect(files.getByRole('tab', { selected: true })).toHaveText('playtests/signed.yaml');

  const form = await openInspector(page);
  await graph.canvas.focus();
  await page.keyboard.press('a');
  await page.getByRole('menuitem', { name: 'ending' }).click();
  await expect.poll(() => letterHeight('ending:new_ending', 'new_ending')).toBeGreaterThan(8);
  await expect(box(form, 'Title')).toBeFocused();
  await page.keyboard.type('The Low Water\nMud.');
  await expect(box(form, 'Id')).toHaveValue('low_water');
  await graph.expectSaved('endings.yaml', 'low_water').toMatchObject({ title: 'The Low Water', text: 'Mud.' });
});

test('a large world opens at its start, is read by districts from afar, and only the nodes in view are drawn', async ({
  launch,
}) => {
  const app = await launch({ files: filesOf(generatedWorld(1600, { regions: false })) });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  const nodes = graph.canvas.locator('.react-flow__node');
  expect(await graph.isInView('room:r0')).toBe(true);
  await expect(page.getByRole('img', { name: 'Minimap' })).toBeVisible();
  await page.getByRole('button', { name: 'Fit to View' }).click();
  await expect(page.getByRole('img', { name: 'Overview of the world' })).toBeVisible();
  await expect(graph.canvas.getByText(/^Around Old Hall/).first()).toBeVisible();
  await expect(nodes).toHaveCount(0);
  await graph.canvas.click();
  await expect(nodes.first()).toBeAttached();
  expect(await nodes.count()).toBeLessThan(150);

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('r0');
  await page.getByRole('option', { name: /· r0$/ }).click();
  await expect.poll(() => graph.isInView('room:r0')).toBe(true);
  await expect(graph.line('exit room:r0#east#1 room:r1')).toBeAttached();
  await page.getByRole('img', { name: 'Minimap' }).click();
  await expect(graph.node('room:r0')).toHaveCount(0);
  await expect(nodes.first()).toBeAttached();
});
