import { expect, test } from './support/app.ts';
import { conditionIn, play, showDebugger, transcript } from './support/playtest.ts';
import { button, opened, runFromPalette } from './support/shell.ts';

test.use({ sharesProcess: true });

test('an author stacks a deck, asks why a card is barred, writes a comparison, and opens a run of pairs', async ({
  launch,
}) => {
  const { page } = await launch({ sample: 'ship-it' });
  await opened(page);
  const pick = async (search) => {
    await page.getByRole('dialog').getByRole('combobox').fill(search);
    await page.keyboard.press('Enter');
  };

  await play(page, 'discard 1');
  const tools = await showDebugger(page, 'State');
  await tools.getByRole('button', { name: /^Actions: / }).click();
  await pick('Put Predict');
  await play(page, 'end turn');
  await expect(transcript(page)).toContainText('You draw Predict.');

  await showDebugger(page, 'Conditions');
  await button(tools, 'Choose a card').click();
  await pick('Predict');
  const playing = tools.getByRole('listitem', { name: 'play Predict', exact: true });
  await expect(conditionIn(playing, 'hand contains Predict')).toHaveAttribute('data-holds', 'true');
  await expect(conditionIn(playing, 'In play contains Write Code')).toHaveAttribute('data-holds', 'false');

  await page.getByRole('tab', { name: 'Inspector' }).click();
  const when = page.getByRole('group', { name: 'When', exact: true });
  await button(when, 'Add condition').last().click();
  await pick('compare');
  await pick('the roll');
  await button(when, 'Above: choose a value').click();
  await pick('3');
  await expect(conditionIn(playing, 'the roll is above 3')).toContainText('it is 0, against 3');
  await when.getByRole('combobox', { name: 'Above' }).fill('-1');
  await expect(conditionIn(playing, 'the roll is above -1')).toHaveAttribute('data-holds', 'true');

  const effects = page.getByRole('group', { name: 'Effects', exact: true }).first();
  await button(effects, 'Add effect').last().click();
  await pick('draw');
  await pick('actions');
  await expect(button(effects, 'Into: hand')).toBeVisible();

  await runFromPalette(page, 'Simulate…');
  const dialog = page.getByRole('dialog', { name: 'Simulate' });
  await dialog.getByRole('textbox', { name: 'Runs', exact: true }).fill('6');
  await dialog.getByRole('combobox', { name: 'Mode' }).selectOption('pairs');
  await dialog.getByRole('combobox', { name: 'Players' }).selectOption('4');
  await button(dialog, 'Simulate').click();
  await expect(dialog).toContainText('6 runs by the card-player bot, 4 players (pairs)');
  await dialog.getByRole('button', { name: /^Won by seat 3/ }).click();
  await dialog.getByRole('list', { name: 'Runs' }).getByRole('button').first().click();
  await expect(transcript(page)).toContainText('Won: player3 and player4');
});
