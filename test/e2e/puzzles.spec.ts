import { filesOf } from './graph-driver.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { play, transcript } from './support/playtest.ts';
import { button } from './support/shell.ts';

test.use({ sharesProcess: true });

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test('a puzzle of three steps is built backwards from its ending, and is ticked off as it is won', async ({
  launch,
}) => {
  const { page } = await launch({
    files: filesOf({
      game: { format: 2, title: 'The Tower' },
      rooms: [
        { id: 'hall', name: 'Hall', exits: { north: 'belfry' } },
        { id: 'belfry', name: 'Belfry', exits: { south: 'hall' } },
      ],
    }),
  });
  const chart = page.getByRole('application', { name: 'Puzzle chart' });
  const card = (id) => chart.locator(`[data-id="step:${id}"]`);
  const standing = (id) => card(id).getByRole('img');
  const dialog = page.getByRole('dialog', { name: 'Add a step before' });
  const fillIn = async (command, room, link) => {
    await expect(dialog.getByLabel('What the player does')).toBeFocused();
    await page.keyboard.type(command);
    await dialog.getByLabel('Where').selectOption(room);
    await dialog.getByRole('radio', { name: link }).check();
    await button(dialog, 'Add Step').click();
  };
  await page.getByRole('tab', { name: 'Puzzles' }).click();
  await button(page, 'Add an Ending').click();
  await page.getByRole('textbox', { name: 'Its title' }).fill('The Last Peal');
  await page.keyboard.press('Enter');
  await expect(chart.locator('[data-id="ending:last_peal"]')).toContainText('The Last Peal');
  await button(page, 'Add a step before').click();
  await fillIn('ring the bell', 'Belfry', 'A flag');
  await card('ring_bell').click();
  await page.keyboard.press('a');
  await fillIn('search the chest', 'Hall', 'A locked door');
  await expect(card('search_chest')).toBeVisible();

  await chart.locator('[data-id^="ending:"]').hover();
  await chart.locator('[data-id^="ending:"]').getByTitle('Add a step before').click();
  await fillIn('take crowbar', 'Hall', 'An item');
  await expect(card('take_crowbar')).toBeVisible();
  await expect(chart).toHaveAttribute('aria-busy', 'false');
  await card('take_crowbar').hover();
  await page.mouse.move(...(await middleOf(card('take_crowbar').getByTitle('Drag to a step'))));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(card('search_chest'))), { steps: 5 });
  await page.mouse.up();
  await page.getByRole('menuitem', { name: 'Only when the player holds crowbar' }).click();
  await expect(standing('search_chest')).toHaveAccessibleName(/stage 2.*needs crowbar/);
  await expect(standing('take_crowbar')).toHaveAccessibleName(/can be done next/);
  expect((await axeOn(page).include('[data-pane=puzzles]').analyze()).violations).toEqual([]);

  await play(page, 'search chest', 'north', 'take crowbar');
  await expect(transcript(page)).toContainText('locked');
  await expect(standing('take_crowbar')).toHaveAttribute('data-standing', 'done');
  await expect(standing('search_chest')).toHaveAttribute('data-standing', 'open');
  await expect(standing('ring_bell')).toHaveAttribute('data-standing', 'waiting');
  await play(page, 'search chest', 'north', 'ring bell');
  await expect(chart.locator('[data-id^="ending:"]').getByRole('img')).toHaveAttribute('data-standing', 'done');
  await expect(page.getByRole('region', { name: 'Playtest', exact: true })).toContainText('won');
});
