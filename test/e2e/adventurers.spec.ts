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
  //SHOT watch
  const [, turns] = (await dead.last().getAttribute('aria-label')).match(/(\d+) turns/);
  await dead.last().click({ position: { x: 1, y: 1 } });
  await expect(playtestPane(page).getByText(`Turn ${turns}`, { exact: true })).toBeVisible();
  await expect(playtestPane(page)).toContainText('You have died.');

  await runFromPalette(page, 'Balance an Encounter');
  const balance = page.getByRole('region', { name: 'Balance' });
  const rate = balance.getByRole('status').locator('strong');
  const settled = async () => {
    await expect(balance.locator('[aria-busy=false]')).toContainText(/% to .*%, by [\d,]+ fights/, { timeout: 15_000 });
    return rate.textContent();
  };
  await settled();
  await balance.getByLabel('Encounter').selectOption('court');
  await expect(rate).not.toHaveText('100%', { timeout: 15_000 });
  await settled();
  await button(balance, 'Add a Player').click();
  await expect(balance.getByRole('status')).toContainText('was', { timeout: 15_000 });
  //SHOT balance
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
  await expect(rate).toHaveText('0%', { timeout: 15_000 });
  await expect(bar).toContainText('before an edit');
  await button(bar, 'Stop watching').click();
  await expect(dead).toHaveCount(0);

  await button(balance, 'Map Deaths').click();
  await expect(page.getByRole('complementary', { name: 'Deaths in 500 runs' })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('img', { name: /^\d+ deaths, / }).first()).toHaveText(/† \d+/);
  //SHOT deaths
});
