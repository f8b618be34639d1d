import { ARENA } from '../support/arena-world.ts';
import { expect, test } from './support/app.ts';
import { playArena } from './support/arena.ts';
import { axeOn } from './support/axe.ts';
import { expectNothingCutOff, SMALL_WINDOW } from './support/fit.ts';
import { commandBox, playtestPane, transcript } from './support/playtest.ts';
import { button } from './support/shell.ts';

test.use({ sharesProcess: true });

test('a fight is played by clicks in the playtest pane, is seen and heard once, and its commands complete', async ({
  launch,
}) => {
  const { page } = await launch({ files: ARENA });
  const pane = playtestPane(page);
  await page.setViewportSize(SMALL_WINDOW);
  await playArena(page, pane, {
    go: (exit) => button(pane, `Go ${exit}`).click(),
    rewind: () => button(pane, 'Rewind one line').click(),
    withPanels: (look) => look(),
    expectAccessible: async () => {
      await expectNothingCutOff(page, 'a fight');
      const { violations } = await axeOn(page).include('[aria-label="Playtest"]').analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    },
  });

  const height = async () => Math.round((await pane.boundingBox()).height);
  const usual = await height();
  await page.getByRole('tab', { name: 'Playtest', exact: true }).click();
  await expect.poll(height).toBeGreaterThan(1.5 * usual);
  await expectNothingCutOff(page, 'the Playtest arrangement');
  await page.getByRole('tab', { name: 'Design' }).click();
  await expect.poll(height).toBe(usual);

  await button(pane, 'Rewind one line').click();
  await expect(transcript(page)).not.toContainText('You have died.');
  await commandBox(page).click();
  await page.keyboard.type('ca tr');
  await page.keyboard.press('Tab');
  await expect(commandBox(page)).toHaveValue('cast fire on troll');
});
