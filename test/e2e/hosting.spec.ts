import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Page } from '@playwright/test';
import { visit } from '../support/table-client.ts';
import { CLI, expect, inElectron, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { commandBox, play, playtestPane, showDebugger, transcript } from './support/playtest.ts';
import { button, opened, replaceEverywhere, runFromPalette, saveState } from './support/shell.ts';

async function expectAccessible(page: Page): Promise<void> {
  expect((await axeOn(page).analyze()).violations).toEqual([]);
}

test('an author hosts a table, watches a game live, changes it, and keeps it as a playtest', async ({ launch }) => {
  test.slow();
  const app = await launch({ sample: 'last-boat' });
  const { page } = app;
  const pane = page.getByRole('region', { name: 'Hosted table' });
  const dialog = page.getByRole('dialog');
  const game = pane.getByRole('article', { name: 'Friday' });
  const banner = page.getByRole('region', { name: 'Watched game' });
  const showTable = () => page.getByRole('tab', { name: 'Hosted table' }).click();
  await opened(page);
  await expect(page.getByRole('tab', { name: 'Hosted table' })).toHaveCount(0);
  await play(page, 'south');
  await expect(transcript(page)).toContainText('The Jetty');
  const ownStory = await transcript(page).innerText();

  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  await runFromPalette(page, 'Host a Table');
  await dialog.getByRole('radio', { name: 'Others on my network' }).check();
  await expect(dialog).toContainText('The connection is not encrypted');
  await dialog.getByRole('radio', { name: /this computer/ }).check();
  await dialog.getByLabel('Port').fill(String((squatter.address() as AddressInfo).port));
  await button(dialog, 'Start Hosting').click();
  await expect(dialog.getByRole('alert')).toContainText('another program is using that port');
  await expectAccessible(page);
  await once(squatter.close(), 'close');
  await button(dialog, 'Start Hosting').click();
  await expect(pane).toContainText('Only browsers on this computer');

  await button(pane, 'New Game…').click();
  await dialog.getByLabel('Name').fill('Friday');
  await button(dialog, 'Create Game').click();
  const link = await game.getByRole('textbox', { name: 'Players link' }).inputValue();
  const handle = await game.locator('code').innerText();
  const join = async (name: string) => {
    const player = await visit(link);
    await player.ask('join', { game: handle, name });
    return player;
  };
  const [ada, bo] = [await join('ada'), await join('bo')];
  await expect(button(game, 'Start')).toBeDisabled();
  await expect(button(game, 'Start')).toHaveAccessibleDescription('It needs 3 players, and has 2.');
  await (await join('stranger')).leave();
  await expect(game.getByRole('img', { name: 'disconnected' })).toHaveCount(1);
  await button(game, 'Free the seat of stranger').click();
  await expect(game).not.toContainText('stranger');
  const cy = await join('cy');
  await expect(page.getByRole('button', { name: 'Hosting · 3 players' })).toBeVisible();
  await page.getByRole('tab', { name: 'Outline' }).click();
  await replaceEverywhere(page, 'The sea is taking', 'The tide is taking');
  await showTable();
  await button(game, 'Start').click();
  await expect.poll(() => ada.story).toContain('The tide is taking');

  await button(game, 'Hand over the seat of ada').click();
  const ticket = new URLSearchParams(await dialog.getByLabel('Link').inputValue()).get('seat');
  await button(dialog, 'Cancel').click();
  const heir = await visit(link);
  await heir.ask('open', { game: handle, ticket });
  expect(heir.news.game.seat).toBe(0);

  await bo.move(handle, 'east');
  await button(game, 'Watch').click();
  await expect(banner).toContainText('Watching “Friday” live');
  await expect(banner).not.toContainText('Edited');
  await expect(commandBox(page)).toHaveCount(0);
  await bo.move(handle, 'take knife');
  await expect(transcript(page)).toContainText('take gutting knife');

  const state = await showDebugger(page, 'State');
  await state.getByRole('checkbox', { name: 'sworn' }).click();
  await expect.poll(() => cy.story).toMatch(/The game master makes a change, for ada: .*sworn/);
  await expect(transcript(page)).toContainText('sworn');

  // The game keeps its own world, and so does the debugger.
  await page.getByRole('tab', { name: 'Outline' }).click();
  await replaceEverywhere(page, 'The tide is taking', 'The flood is taking');
  await showTable();
  await expect(banner).toContainText('Edited since this game started');
  await bo.move(handle, 'west');
  await expect(transcript(page)).toContainText(/take gutting knife.*west/s);
  await expect(transcript(page)).toContainText('The tide is taking');
  await expect(transcript(page)).not.toContainText('The flood is taking');
  await expectAccessible(page);

  await button(banner, 'Leave').click();
  await expect(transcript(page)).toHaveText(ownStory.replace('The sea', 'The flood'), { useInnerText: true });

  if (inElectron) {
    await app.electron.evaluate(({ shell }) => {
      shell.openExternal = async (url) => void Object.assign(globalThis, { openedUrl: url });
    });
    await game.getByText('Links').click();
    await button(game, 'Open the players’ link in a browser').click();
    await expect.poll(() => app.electron.evaluate(() => globalThis.openedUrl)).toBe(link);

    await app.requestClose();
    await expect(dialog).toContainText('1 game under way');
    await button(dialog, 'Cancel').click();

    await app.electron.evaluate(({ app: electron }) => {
      process.kill(electron.getAppMetrics().find(({ name }) => name === 'Worldwright Table').pid, 'SIGKILL');
    });
    await expect(pane).toContainText('ended unexpectedly');
    await button(pane, 'Host Again…').click();
  } else {
    await button(pane, 'Stop Hosting').click();
    await button(dialog, 'Stop Hosting').click();
    await expect(pane).toHaveCount(0);
    await runFromPalette(page, 'Host a Table');
  }
  await button(dialog, 'Start Hosting').click();
  await button(game, 'Watch').click();
  await expect(banner).toBeVisible();
  const boAgain = await visit(link, bo.person);
  for (const line of ['south', 'cut rope']) await boAgain.move(handle, line);
  await expect(banner).toContainText('It is over');
  await expect(transcript(page)).toContainText('Turncoat');

  await button(playtestPane(page), 'Save as playtest').click();
  await expect(page.getByText(/^Added playtests\//)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+S');
  await expect(saveState(page)).toHaveText('Saved');
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'test', app.folder], { encoding: 'utf8' });
  expect(stdout).toContain('5 passed');
  expect(status).toBe(0);

  // The table outlives the page.
  await page.reload();
  await page.getByRole('button', { name: /^Hosting/ }).click();
  await expect(pane).toContainText('1 past game');
  await boAgain.ask('playAgain', { game: handle });
  await expect(pane.getByRole('article', { name: 'Friday (2)' })).toContainText('1 of 3 players');
  await button(pane, 'Stop Hosting').click();
  await button(dialog, 'Stop Hosting').click();
  await expect(page.getByRole('tab', { name: 'Hosted table' })).toHaveCount(0);
  await expect(visit(link)).rejects.toThrow('ECONNREFUSED');
});
