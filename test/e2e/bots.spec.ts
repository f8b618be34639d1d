import { generatedWorld } from '../support/generated-world.ts';
import { textsOf } from '../support/worlds.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { play, playtestPane, transcript } from './support/playtest.ts';
import { button, opened, replaceEverywhere, runFromPalette } from './support/shell.ts';

test.use({ sharesProcess: true });

const dialogOf = (page) => page.getByRole('dialog', { name: 'Simulate' });
const legendOf = (page) => page.getByRole('complementary', { name: 'Visits per run' });

async function simulate(page, fields) {
  await opened(page);
  await runFromPalette(page, 'Simulate…');
  const dialog = dialogOf(page);
  for (const [name, value] of Object.entries(fields)) {
    if (name === 'Bot') await dialog.getByRole('combobox', { name }).selectOption(value);
    else await dialog.getByRole('textbox', { name, exact: true }).fill(value);
  }
  await button(dialog, 'Simulate').click();
  return dialog;
}

/** Opens the first run that is listed, and checks that the playtest ends as the list said. */
async function openFirstRun(page) {
  const row = dialogOf(page).getByRole('list', { name: 'Runs' }).getByRole('button').first();
  const [, endings, turns] = (await row.getAttribute('aria-label')).match(/: (.*), (\d+) turns?$/);
  await row.click();
  await expect(dialogOf(page)).toBeHidden();
  await expect(playtestPane(page).getByText(`Turn ${turns}`, { exact: true })).toBeVisible();
  await expect(transcript(page)).toContainText(endings.split(', ').at(-1));
  return { endings, turns: Number(turns) };
}

test('a run picked by ending, by length or by number ends in the timeline as it did for the bots', async ({
  launch,
}) => {
  const { page } = await launch({ sample: 'last-boat' });
  const dialog = await simulate(page, { Runs: '300' });
  await expect(dialog).toContainText('300 runs by the explorer bot, 3 players');
  await dialog.getByRole('button', { name: /^The Cut Rope \(won\)/ }).click();
  const { violations } = await axeOn(page).include('[role=dialog]').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  expect((await openFirstRun(page)).endings).toContain('The Cut Rope');

  await runFromPalette(page, 'Simulate…');
  await dialog.getByRole('button', { name: /^30 turns:/ }).click();
  expect((await openFirstRun(page)).turns).toBe(30);

  await runFromPalette(page, 'Simulate…');
  await dialog.getByRole('textbox', { name: 'Run number' }).fill('300');
  await expect(dialog.getByRole('alert')).toHaveText('No run of that number was played.');
  await dialog.getByRole('textbox', { name: 'Run number' }).fill('299');
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(page.locator('option:checked', { hasText: 'Run 299 (explorer, seed 300)' })).toBeAttached();
});

test('the map is tinted only when asked, and results from before an edit say so', async ({ launch }) => {
  const app = await launch({ sample: 'manor', files: { 'rooms/attic.yaml': '- id: attic\n' } });
  const { page } = app;
  const dialog = await simulate(page, { Runs: '50', Bot: 'random' });
  await expect(dialog).toContainText('50 runs by the random bot');
  await expect(page.locator('[data-level]')).toHaveCount(0);
  await dialog.getByRole('checkbox', { name: 'Tint the map by visits' }).check();
  await button(dialog, 'Close').click();
  await expect(page.locator('[data-id="room:kitchen"]').getByRole('img', { name: /in 100% of runs/ })).toBeVisible();
  await expect(page.locator('[data-id="room:attic"]')).toContainText('never');

  await replaceEverywhere(page, 'name: The Kitchen', 'name: The Scullery');
  await expect(legendOf(page)).toContainText('before an edit');
  await runFromPalette(page, 'Simulate…');
  await expect(dialog).toContainText('These results are from before an edit');
  await button(dialog, 'Close').click();
  await runFromPalette(page, 'Undo');
  await expect(legendOf(page)).not.toContainText('before an edit');
  await button(legendOf(page), 'Stop tinting the map').click();
  await expect(page.locator('[data-level]')).toHaveCount(0);
});

test('play goes on while bots play, and cancelling keeps what they found', async ({ launch }) => {
  const { page } = await launch({ files: textsOf({ ...generatedWorld(16), endings: [] }) });
  const dialog = await simulate(page, { Runs: '100000', 'Turn limit': '2000' });
  await expect(dialog.getByRole('button', { name: /^Unfinished: 100%/ })).toBeVisible();
  await button(dialog, 'Close').click();
  await play(page, 'wait');
  await expect(playtestPane(page).getByText('Turn 1', { exact: true })).toBeVisible();

  await runFromPalette(page, 'Simulate…');
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await button(dialog, 'Cancel').click();
  await expect(dialog).toContainText(/Cancelled after [\d,]+ of 100,000 runs/);
  await dialog.getByRole('textbox', { name: 'Runs', exact: true }).fill('many');
  await expect(dialog.getByRole('alert')).toHaveText('Runs must be a whole number from 1 to 100,000.');
  await expect(button(dialog, 'Simulate')).toBeDisabled();
});
