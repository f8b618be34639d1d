import { hearSounds, ILLUSTRATED } from '../support/illustrated-world.ts';
import { expect, test } from './support/app.ts';
import { play, playtestPane, transcript } from './support/playtest.ts';
import { outlineRow } from './support/shell.ts';

test.use({ sharesProcess: true });

test('a missing picture is a problem until its file appears; the playtest then shows it, and sounds only typed lines', async ({
  launch,
}) => {
  const { 'assets/yard.svg': picture, ...files } = ILLUSTRATED;
  const app = await launch({ files });
  const { page } = app;
  await outlineRow(page, 'Yard').click();
  await page.getByRole('tab', { name: 'Inspector' }).click();
  const problem = page.getByText('There is no file "Yard.svg" in assets/.').first();
  await expect(problem).toBeVisible();
  app.write('assets/yard.svg', picture);
  await expect(problem).toBeHidden();

  await page.evaluate(hearSounds);
  const sounds = () => page.evaluate(() => globalThis.soundsPlayed);
  await play(page, 'north');
  await expect(transcript(page).getByRole('img', { name: 'Yard' })).toHaveJSProperty('naturalWidth', 600);
  await expect.poll(sounds).toBe(1);

  app.write('assets/gate.svg', picture.replace('600', '500'));
  await page.getByRole('button', { name: 'Image: Yard.svg' }).click();
  await page.getByRole('option', { name: 'gate.svg' }).click();
  await expect(transcript(page).getByRole('img', { name: 'Yard' })).toHaveJSProperty('naturalWidth', 500);
  await playtestPane(page).getByRole('button', { name: 'Mute' }).click();
  await play(page, 'look');
  await expect(transcript(page).getByRole('img', { name: 'Yard' })).toHaveCount(2);
  expect(await sounds()).toBe(1);
});
