import { join } from 'node:path';
import { expect, inElectron, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { expectNothingCutOff, SMALL_WINDOW } from './support/fit.ts';
import { button, opened, outlineRow, replaceEverywhere, runFromPalette } from './support/shell.ts';

test.use({ solves: true });

/** The two themes differ in colours alone. */
async function expectNoSeriousFault(page, state) {
  await expectNothingCutOff(page, state);
  for (const [theme, axe] of [
    ['dark', axeOn(page).withRules(['color-contrast', 'link-in-text-block'])],
    ['light', axeOn(page)],
  ]) {
    await page.emulateMedia({ colorScheme: theme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    const { violations } = await axe.analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect
      .soft(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
        `${state}, in ${theme}`,
      )
      .toEqual([]);
  }
}

test('in a small window nothing is cut off, and axe finds no serious fault in either theme', async ({ launch }) => {
  test.slow();
  const app = await launch({ sample: 'manor' });
  const { page } = app;
  const inDialog = async (state) => {
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectNoSeriousFault(page, state);
    await page.keyboard.press('Escape');
  };
  await page.setViewportSize(SMALL_WINDOW);
  await opened(page);
  await page.getByRole('tab', { name: 'Both' }).click();
  await outlineRow(page, 'The Kitchen').click();
  await expectNoSeriousFault(page, 'a room, in every pane');
  await outlineRow(page, 'World settings').click();
  await button(page, 'More settings').click();
  await button(page, 'Language: English').click();
  await inDialog("the world's settings, and its languages");
  await page.keyboard.press('ControlOrMeta+K');
  await inDialog('the palette');
  await page.keyboard.press('Shift+F1');
  await inDialog('the shortcuts');

  await replaceEverywhere(page, 'name: The Kitchen', 'name: [The Kitchen');
  const toasts = await page.getByRole('region', { name: 'Notifications' }).boundingBox();
  const playtest = await page.locator('[data-pane=playtest]').boundingBox();
  expect(toasts.x + toasts.width, 'toasts stand clear of playtest and debugger').toBeLessThanOrEqual(playtest.x);
  app.write('rooms.yaml', app.read('rooms.yaml').replace('The Kitchen', 'The Scullery'));
  await page.getByRole('tab', { name: 'Search' }).click();
  await page.getByRole('textbox', { name: 'Find', exact: true }).fill('lamp');
  await expect(page.getByRole('listbox', { name: 'Matches' })).toBeVisible();
  await expectNoSeriousFault(page, 'search, beside broken YAML');
  await page.getByRole('tab', { name: 'Problems' }).click();
  await page.getByRole('listbox', { name: 'Problems' }).getByRole('option').first().click();
  await expectNoSeriousFault(page, 'a problem');
  await button(page, 'Compare…').click();
  await button(page, 'Merge…').click();
  app.write('items.yaml', `${app.read('items.yaml')}# Changed elsewhere.\n`);
  await expect(page.getByRole('dialog'), 'a toast joins the dialog').toContainText('Another program changed');
  await inDialog('a conflict');

  if (!inElectron) return;
  await runFromPalette(page, 'Close World');
  await button(page, 'Don’t Save').click();
  await expect(page.getByRole('button', { name: app.folder })).toBeVisible();
  await expectNoSeriousFault(page, 'the welcome page');
  await app.answerFileDialogs(join(app.scratch, 'new'));
  await page.getByRole('button', { name: 'New choice game' }).click();
  await expect(page.getByRole('log')).toContainText('compartment');
});
