import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GraphDriver } from './graph-driver.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { TO_BOTTOM } from './support/keys.ts';
import { windowId } from './support/launchers.ts';
import { conditionIn, debuggerPane, play, playtestPane, transcript } from './support/playtest.ts';
import { button, opened, runFromPalette, saveState } from './support/shell.ts';
import { tutorialSteps } from './support/tutorial.ts';

test.use({ solves: true });

test.use({ sharesProcess: true });

test('a newcomer looks through the manual, and follows the tutorial from an empty folder to a web page', async ({
  launch,
}) => {
  test.setTimeout(240_000);
  const app = await launch({ files: {} });
  const { page } = app;
  await opened(page);
  const address = page.url();

  await test.step('F1 loads the manual, whose search and links stay inside it', async () => {
    const isLoaded = () => page.evaluate(() => !!document.querySelector('link[href*=manual-view]'));
    expect(await isLoaded()).toBe(false);
    await page.keyboard.press('F1');
    const manual = page.getByRole('dialog', { name: 'Manual' });
    const article = manual.getByRole('article');
    await expect(article).toHaveAccessibleName('The Worldwright manual');
    expect(await isLoaded()).toBe(true);

    await page.keyboard.type('failQue');
    await manual.getByRole('button', { name: /^Reference › Effects/ }).click();
    await expect(article.getByRole('cell', { name: 'failQuest', exact: true })).toBeInViewport();
    await manual.getByRole('searchbox').fill('');
    await button(manual.getByRole('navigation'), 'Testing and proof').click();
    await expect(article.getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);
    const link = article.getByRole('link', { name: 'worldwright test' });
    await link.click();
    await expect(article.getByRole('heading', { name: 'test', exact: true })).toBeInViewport();
    await button(manual, 'Back').click();
    await expect(link).toBeInViewport();
    expect((await axeOn(page).include('[role=dialog]').analyze()).violations.filter(isSerious)).toEqual([]);
    expect(page.url()).toBe(address);
    await button(manual, 'Close the manual').click();
  });

  await runFromPalette(page, 'Tutorial');
  const tutorial = page.getByRole('complementary', { name: 'Manual' });
  const sidebarWidth = async () => Math.round((await page.locator('#left').boundingBox()).width);
  await expect(tutorial).toBeVisible();
  const width = await sidebarWidth();
  // As opening a world does.
  await page.reload();
  await expect(tutorial).toBeVisible();
  await expect.poll(sidebarWidth).toBe(width);
  const graph = await GraphDriver.of(app);
  const source = page.getByRole('region', { name: 'YAML', exact: true });
  const input = source.getByRole('textbox', { name: /^YAML of/ });
  const tab = (name) => page.getByRole('tab', { name, exact: true });
  const node = (name) => graph.canvas.locator('.react-flow__node').filter({ hasText: name });
  const openFile = async (name) => {
    await source.getByRole('tab', { name: `${name}.yaml` }).click();
    await expect(input).toHaveAccessibleName(new RegExp(`${name}.yaml`));
  };
  const newFile = async (step) => {
    await button(source, step.name()).click();
    await page.getByRole('menuitem', { name: step.name() }).click();
    await expect(input).toBeFocused();
  };
  /** Copies a block with the manual's own button, and pastes it where these keys leave the cursor. */
  const paste = async (yaml, keys) => {
    const block = tutorial.locator('[data-code]').filter({ hasText: yaml });
    await button(block, 'Copy').click();
    await expect(button(block, 'Copied')).toBeAttached();
    await input.focus();
    await page.keyboard.press(keys);
    await page.keyboard.press('ControlOrMeta+V');
  };
  const fill = (step) => paste(step.yaml(), 'ControlOrMeta+A');
  const { follow, left } = tutorialSteps();
  let win: string[];

  await follow(async (step) => {
    expect(readdirSync(app.folder).sort()).toEqual(['game.yaml', 'rooms.yaml']);
    await expect(tab(step.name())).toHaveAttribute('aria-selected', 'true');
    await openFile(step.name());
    await fill(step);
  });

  await follow(async (step) => {
    await openFile(step.name());
    await fill(step);
    await page.getByRole('tab', { name: step.name() }).click();
    await expect(page.getByRole('listbox', { name: 'Problems' })).toContainText(step.shown());
  });

  await follow(async (step) => {
    await newFile(step);
    await fill(step);
    await expect(page.getByRole('listbox', { name: 'Problems' }).getByRole('option')).toHaveCount(0);
    await expect(transcript(page)).toContainText('Ladder');
    await play(page, ...step.commands());
    await expect(transcript(page)).toContainText(step.shown());
  });

  await follow(async (step) => {
    await newFile(step);
    await fill(step);
    await expect(graph.canvas.locator('[data-id^="ending:"]')).toBeAttached();
    await button(page, step.name()).click();
    await graph.laidOut();
    const [from, to] = [node(step.name()), node(step.name())];
    // Hovering waits until the view has stopped moving.
    await to.hover();
    await from.hover();
    await graph.drag(from.locator('[data-handleid=out]'), to);
    await page.getByRole('menuitem', { name: step.name() }).first().click();
    await expect(source.locator('.view-lines')).toContainText(step.code);
  });

  await follow(async (step) => {
    win = step.commands();
    await play(page, ...win);
    await expect(conditionIn(debuggerPane(page), step.shown())).toHaveAttribute('data-holds', 'true');
    const failing = conditionIn(debuggerPane(page), step.shown());
    await expect(failing).toHaveAttribute('data-holds', 'false');
    await expect(failing).toContainText(step.shown());
  });

  await follow(async (step) => {
    await button(page.getByRole('banner'), step.name()).click();
    const solver = page.getByRole('region', { name: 'Solver', exact: true });
    await expect(solver.locator('[data-verdict]').first()).toHaveAttribute('data-verdict', step.shown());
    await expect(solver.getByRole('list', { name: 'Dead ends', exact: true })).toContainText(step.shown());
    await openFile(step.name());
    await paste(step.yaml(), TO_BOTTOM);
    await expect(page.getByRole('group', { name: 'Solver status' })).toHaveText(step.shown());
  });

  let lastWords: string;
  await follow(async (step) => {
    const rest = step.commands();
    win.push(...rest);
    await play(page, ...rest);
    lastWords = step.shown();
    await expect(transcript(page)).toContainText(lastWords);
    await button(playtestPane(page), step.name()).click();
    await tab(step.name()).click();
    await expect(page.getByRole('treeitem').filter({ hasText: step.shown() })).toHaveCount(1);
  });

  await follow(async (step) => {
    await button(page.getByRole('banner'), step.name()).click();
    await expect(saveState(page)).toHaveText('Saved');
    expect(readdirSync(join(app.folder, 'playtests'))).toHaveLength(1);
    const file = await app.exportedPack(async () => {
      await button(page.getByRole('banner'), step.name()).click();
      await expect(page.getByRole('radio', { name: step.name() })).toBeVisible();
    }, 'page');

    const url = pathToFileURL(file).href;
    if (app.running.electron)
      await app.electron.evaluate(({ BrowserWindow }, { id, url }) => BrowserWindow.fromId(id).loadURL(url), {
        id: await windowId(app.electron, page),
        url,
      });
    else await page.goto(url);
    await play(page, ...win);
    await expect(transcript(page)).toContainText(lastWords);
  });

  expect(left).toEqual([]);
});

function isSerious({ impact }) {
  return impact === 'serious' || impact === 'critical';
}
