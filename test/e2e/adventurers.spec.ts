import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { playtestPane } from './support/playtest.ts';
import { button, opened, runFromPalette } from './support/shell.ts';

test.use({ sharesProcess: true });

test('an author watches adventurers, opens a death, weighs an encounter, and maps the deaths', async ({ launch }) => {
  const { page } = await launch({ sample: 'goblin-maze' });
  await opened(page);
  await runFromPalette(page, 'Watch Adventurers');
  const bar = page.getByRole('region', { name: 'Adventurers' });
  await expect(page.getByRole('button', { name: /^Adventurer \d+:/ })).toHaveCount(50);
  await button(bar, 'Pause').click();
  await button(bar, 'One step').click();
  await expect(bar).toContainText(/Step [1-9]/);
  await bar.getByRole('combobox', { name: 'Steps a second' }).selectOption('32');
  await button(bar, 'Play').click();
  const dead = page.getByRole('button', { name: /^Adventurer \d+: dead/ });
  await expect(dead.first()).toBeVisible({ timeout: 30_000 });
  await button(bar, 'Pause').click();
  // By name, since a step that was under way may add another death.
  const name = await dead.last().getAttribute('aria-label');
  const [, turns] = name.match(/(\d+) turns/);
  await button(page, name).click({ position: { x: 1, y: 1 } });
  await expect(playtestPane(page).getByText(`Turn ${turns}`, { exact: true })).toBeVisible();
  await expect(playtestPane(page)).toContainText('You have died.');

  await runFromPalette(page, 'Balance an Encounter');
  const balance = page.getByRole('region', { name: 'Balance' });
  const rate = balance.getByRole('status').locator('strong');
  const settled = async () => {
    await expect(balance.locator('[aria-busy=false]')).toContainText(/% to .*%, by [\d,]+ fights/);
    return rate.textContent();
  };
  await settled();
  await balance.getByLabel('Encounter').selectOption('court');
  await expect(rate).not.toHaveText('100%');
  await settled();
  await button(balance, 'Add a Player').click();
  await expect(balance.getByRole('status')).toContainText('was');
  const asAPair = await settled();
  const { violations } = await axeOn(page)
    .include('[aria-label=Balance]')
    .include('[aria-label=Adventurers]')
    .analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

  await page.keyboard.press('ControlOrMeta+P');
  await page.getByRole('dialog', { name: 'Palette' }).getByRole('combobox').fill('King Grubbins');
  await page.getByRole('option', { name: 'King Grubbins' }).first().click();
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await page.locator('[data-pane=inspector]').getByRole('textbox', { name: 'Attack', exact: true }).fill('900');
  await page.keyboard.press('Tab');
  await expect(balance.getByRole('status')).toContainText(`was ${asAPair}`);
  expect(Number.parseFloat(await settled())).toBeLessThan(Number.parseFloat(asAPair));
  await expect(bar).toContainText('before an edit');
  await button(bar, 'Stop watching').click();
  await expect(dead).toHaveCount(0);

  await runFromPalette(page, 'Simulate…');
  const dialog = page.getByRole('dialog', { name: 'Simulate' });
  await dialog.getByRole('textbox', { name: 'Runs', exact: true }).fill('30');
  await dialog.getByRole('textbox', { name: 'Retreat above %' }).fill('999');
  await button(dialog, 'Simulate').click();
  await expect(dialog).toContainText('30 runs by the adventurer bot', { timeout: 30_000 });
  await dialog.getByRole('list', { name: 'Deaths by room' }).getByRole('button').first().click();
  await expect(dialog).toContainText(/Died in .*: \d+ runs/);
  await button(dialog, 'Close').click();
  await button(balance, 'Map Deaths').click();
  await expect(page.getByRole('complementary', { name: 'Deaths in 30 runs' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^\d+ deaths, / }).first()).toHaveText(/\d+ died/);
});
