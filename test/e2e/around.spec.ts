import { GraphDriver } from './graph-driver.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';

test.use({ sharesProcess: true });

const centreIs = (graph, key) => expect(graph.canvas.locator('[data-around]')).toHaveAttribute('data-around', key);

test('Around is walked by mouse and keys, wired from a row, and left by Back', async ({ launch }) => {
  const app = await launch({ sample: 'manor' });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  await graph.view('Logic');
  const before = await graph.positions();
  await graph.node('flag:lamp_given').click();
  await centreIs(graph, 'flag:lamp_given');
  const [cause, centre, effect] = await Promise.all(
    ['npc:old_man', 'flag:lamp_given', 'quest:restore_power'].map((key) => graph.node(key).boundingBox()),
  );
  expect(cause.x + cause.width).toBeLessThan(centre.x);
  expect(centre.x + centre.width).toBeLessThan(effect.x);
  await expect(graph.node('item:lamp')).toHaveCount(0);
  await page.getByRole('button', { name: 'Show what leads to Old Man' }).click();
  await expect(graph.node('item:lamp')).toBeVisible();
  expect((await axeOn(page).include('[data-pane=graph]').analyze()).violations).toEqual([]);

  // What Around leaves out is offered while a wire is drawn.
  await graph
    .node('npc:old_man')
    .locator('[data-path]', { hasText: 'Given Reading Lamp' })
    .locator('[data-handleid=out]')
    .hover();
  await page.mouse.down();
  await page.mouse.move(centre.x, centre.y + 100);
  await graph.canvas.locator('[data-spare="flag:fled"]').hover();
  await page.mouse.up();
  await graph.takeFirst('set fled');
  await graph.expectSaved('npcs.yaml', 'old_man').toMatchObject({ accepts: [{ effects: [{}, { setFlag: 'fled' }] }] });

  await graph.node('npc:old_man').getByText('Old Man').click();
  await centreIs(graph, 'npc:old_man');
  await graph.clickLine('effect npc:old_man flag:fled');
  await graph.drag(graph.canvas.locator('[data-grip=to]'), graph.node('flag:power_on').getByText('power_on'));
  await graph
    .expectSaved('npcs.yaml', 'old_man')
    .toMatchObject({ accepts: [{ effects: [{}, { setFlag: 'power_on' }] }] });
  await graph.clickLine('effect npc:old_man flag:power_on');
  await page.keyboard.press('Delete');
  await graph
    .expectSaved('npcs.yaml', 'old_man')
    .toMatchObject({ accepts: [{ effects: [{ setFlag: 'lamp_given' }] }] });

  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await centreIs(graph, 'flag:lamp_given');
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await centreIs(graph, 'quest:restore_power');
  for (const key of ['Alt+ArrowLeft', 'Escape']) await page.keyboard.press(key);
  await expect.poll(() => graph.positions()).toEqual(before);

  await graph.node('trigger:thunder').click();
  await centreIs(graph, 'trigger:thunder');
  await page.keyboard.press('Delete');
  await expect(graph.node('trigger:thunder')).toHaveCount(0);
  await expect(graph.node('ending:victory')).toBeVisible();
});

test("a large world's Logic opens on its groups and endings, and a wire that leaves the view leads to its far end", async ({
  launch,
}) => {
  const app = await launch({ sample: 'format-1/salt-light' });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  await graph.view('Logic');
  for (const key of ['region:Full Weight', 'region:Leads to no ending', 'ending:salt_light'])
    expect(await graph.isInView(key), key).toBe(true);
  await expect(graph.node('quest:true_salt')).toHaveCount(0);

  await graph.node('region:Full Weight').click();
  await expect.poll(() => graph.isInView('quest:true_salt')).toBe(true);
  const signpost = graph.canvas.getByRole('button', { name: /^Go to [^,]*$/ }).first();
  const name = await signpost.innerText();
  await signpost.click();
  await expect(graph.canvas.locator('[data-selected=true]')).toContainText(name);
  await expect(graph.canvas.locator('[data-selected=true]')).toBeInViewport();

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('salt_light');
  await page.getByRole('option', { name: /· salt_light$/ }).click();
  await centreIs(graph, 'ending:salt_light');
  await expect(graph.node('ending:salt_light')).toContainText('and maud_home is set');
  await page.getByRole('tab', { name: 'Write' }).click();
  await expect.poll(async () => (await graph.canvas.boundingBox()).width).toBeLessThan(400);
  await expect(graph.node('ending:salt_light').locator('[data-anchor]').first()).toBeInViewport({ ratio: 1 });
});
