import { filesOf, GraphDriver } from './graph-driver.ts';
import { box, button, field, openInspector, pick } from './inspector-steps.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';

test.use({ sharesProcess: true });

test('combat is unseen until it is turned on, and a fight is then made with forms and wires', async ({ launch }) => {
  const rooms = [{ id: 'hall', exits: { east: 'den' } }, { id: 'den' }];
  const app = await launch({ files: filesOf({ game: { title: 'T' }, rooms }) });
  const { page } = app;
  const graph = await GraphDriver.of(app);
  const form = await openInspector(page);
  const row = (name) => page.getByRole('treeitem', { name }).first();
  const command = async (words) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('dialog').getByRole('combobox').fill(`>${words}`);
    return page.getByRole('option', { name: words });
  };

  await row(/^den/).click();
  await expect(button(form, 'Show Region')).toBeVisible();
  await expect(field(form, 'Encounters')).toHaveCount(0);
  await expect(row(/^Monsters/)).toHaveCount(0);
  await expect(await command('Add Monster')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await (await command('Turn on combat')).click();
  await expect(row(/^Abilities/)).toBeVisible();
  await field(form, 'Encounters').getByRole('checkbox').uncheck();
  await graph.expectSaved('rooms.yaml', 'den').toEqual({ id: 'den', encounters: [] });

  await (await command('Add Monster')).click();
  await expect(box(form, 'Id')).toHaveValue('new_monster');
  await box(form, 'Id').fill('rat');
  await page.keyboard.press('Enter');
  await expect(graph.node('monster:rat')).toBeVisible();
  await box(form, 'Health').fill('9');
  await box(form, 'Defense').fill('1');
  await expect(graph.node('monster:rat')).toContainText('HP 9 · atk 3 · def 1');

  const loot = field(form, 'Loot');
  await button(loot, 'Add item').click();
  await pick(page, 'cheese', 'Find or create item');
  await box(loot, 'Weight').fill('3');
  await button(loot, 'Add item').click();
  await page.getByRole('option', { name: 'Nothing' }).click();
  await expect(loot).toContainText(/75%.*25%/);
  await button(form, 'Add tactic').click();
  await form.getByRole('combobox', { name: 'Does' }).selectOption('defend');
  await button(form, 'Add tactic').click();
  await form.getByRole('combobox', { name: 'Does' }).first().selectOption('flee');
  await button(form, 'Move tactic 1').press('ArrowDown');
  await graph.expectSaved('monsters.yaml', 'rat').toMatchObject({ tactics: ['defend', 'flee'] });
  const { violations } = await axeOn(page).include('[data-pane=inspector]').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

  await graph.canvas.press('0');
  await expect.poll(() => graph.isInView('room:hall')).toBe(true);
  await graph.handle('monster:rat').hover();
  await graph.drag(graph.handle('monster:rat'), graph.node('room:den'));
  await graph.takeFirst('New encounter');
  await expect(graph.line('member encounter:den_rat room:den')).toHaveCount(1);
  await graph.view('Map');
  await expect(graph.node('room:den').getByRole('img', { name: 'Encounters: den_rat' })).toBeVisible();
  await graph.expectSaved('game.yaml').toEqual({ title: 'T', combat: {} });
  await expect(page.getByRole('button', { name: 'No problems' })).toBeVisible();
});
