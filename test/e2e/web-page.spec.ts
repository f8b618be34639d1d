import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { parse } from 'yaml';
import { findChromium, findFirefox } from '../../scripts/find-programs.ts';
import { ARENA } from '../support/arena-world.ts';
import { hearSounds, ILLUSTRATED } from '../support/illustrated-world.ts';
import { CELLAR, cellarIn, IN_FRENCH } from '../support/translations.ts';
import { sampleTexts, textsOf } from '../support/worlds.ts';
import { playArena } from './support/arena.ts';
import { axeOn } from './support/axe.ts';
import { CLI } from './support/launchers.ts';
import { CLOSED_SHIP_IT, handIn, playFirstTurn, tableIn } from './support/ship-it.ts';

const LAUNCHES = {
  chromium: findChromium() && { executablePath: findChromium() },
  firefox: process.platform !== 'win32' &&
    findFirefox() && {
      executablePath: fileURLToPath(new URL('support/firefox.js', import.meta.url)),
      env: { ...process.env, WORLDWRIGHT_FIREFOX: findFirefox() },
    },
};
test.skip(({ browserName }) => !LAUNCHES[browserName], 'The exported page is played in a browser from PATH.');
test.use({
  launchOptions: [({ browserName }, use) => use(LAUNCHES[browserName] || {}), { scope: 'worker' }],
  reducedMotion: 'reduce',
});

const VICTORY = 'A Light in the Window';
const manor = sampleTexts('manor');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const story = (page) => page.getByRole('log');

function exported(files) {
  const folder = test.info().outputPath('world');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const out = test.info().outputPath('game.html');
  execFileSync(process.execPath, [CLI, 'export', folder, '--out', out]);
  return pathToFileURL(out).href;
}

async function type(page, ...lines) {
  for (const line of lines) {
    await page.getByRole('textbox').fill(line);
    await page.getByRole('textbox').press('Enter');
  }
}

async function tap(page, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: typeof name === 'string' }).click();
}

async function restore(page, saved) {
  const path = test.info().outputPath('saved.json');
  writeFileSync(path, JSON.stringify({ format: 1, ...saved }));
  await tap(page, 'Menu');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Restore from a file…')]);
  await chooser.setFiles(path);
  await expect(story(page)).toContainText('Restored');
}

async function expectAccessible(page) {
  // Firefox can't be put in dark mode from here, and Chromium's run has the same markup.
  if (test.info().project.name === 'firefox') return;
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await axeOn(page).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

let trouble: string[];
test.beforeEach(({ page }) => {
  trouble = [];
  page.on('request', (request) => /^(file:.*\.html$|data:|blob:)/.test(request.url()) || trouble.push(request.url()));
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  page.on('dialog', (dialog) => trouble.push(dialog.message()));
});
test.afterEach(() => expect(trouble, 'requests, errors and alerts').toEqual([]));

test('the manor is won from disk with no request, and a save is restored from the browser and from a file', {
  tag: '@firefox',
}, async ({ page }) => {
  const url = exported(manor);
  expect(readFileSync(new URL(url)).length).toBeLessThan(400_000);
  await page.goto(url);
  const rooms = page.getByRole('region', { name: 'Map' }).getByRole('listitem');
  await expect(rooms).toHaveCount(1);
  await expect(page.getByRole('meter').or(button(page, 'Mute'))).toHaveCount(0);
  await type(page, 'go south', 'use generator', 'go north', 'take lamp');
  await expect(rooms).toHaveCount(2);
  await tap(page, 'Menu', 'Save', 'Menu');
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save to a file')]);
  await type(page, 'give lamp old_man');
  await expect(page.getByRole('article', { name: VICTORY })).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Quests' })).toContainText('Completed');
  await expectAccessible(page);

  await tap(page, 'Undo');
  await expect(page.getByRole('region', { name: 'Inventory' })).toContainText(/lamp/i);
  await type(page, 'give lamp old_man');
  await tap(page, 'Play Again');
  await expect(rooms).toHaveCount(1);
  await type(page, 'wait');
  await page.reload();
  await expect(story(page)).toContainText('Carrying on, at turn 1.');
  await tap(page, 'Menu', 'Restore');
  await expect(story(page)).toContainText('Restored, at turn 4.');
  await expect(rooms).toHaveCount(2);

  await type(page, 'restart');
  await tap(page, 'Menu');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Restore from a file…')]);
  await chooser.setFiles(await download.path());
  await expect(story(page)).toContainText('Restored, at turn 4.');
  await type(page, 'give lamp old_man');
  await expect(page.getByRole('article', { name: VICTORY })).toBeVisible();
});

test('a double click on an exit takes one turn', async ({ page }) => {
  await page.goto(exported(manor));
  await button(page, 'south').dblclick();
  await type(page, 'save');
  await tap(page, 'Menu', 'Restore');
  await expect(story(page)).toContainText('Restored, at turn 1.');
});

test('on a phone the manor is won by taps alone', { tag: '@firefox' }, async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(exported(manor));
  await tap(page, 'south', /generator/i, /^turn on /, 'north', /lamp$/i, /^take /, 'Journal');
  await expectAccessible(page);
  await tap(page, /lamp$/i, /^give /, 'Old Man');
  await expect(page.getByRole('article', { name: VICTORY })).toBeInViewport();
  await expect(button(page, 'Play Again')).toBeFocused();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('on a phone a fight is played by taps, is seen and heard once, and hands on from player to player', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(exported(ARENA));
  await playArena(page, page.locator('body'), {
    go: (exit) => button(page, exit).click(),
    rewind: () => tap(page, 'Undo'),
    withPanels: async (look) => {
      await tap(page, 'Journal');
      await look();
    },
    expectAccessible: async () => {
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    },
  });

  await tap(page, 'Menu', 'New game…', 'Add a player', 'Start', 'north');
  const seats = page.getByRole('group', { name: 'Who acts' }).getByRole('button');
  await seats.last().click();
  await tap(page, 'north', 'Attack');
  await expect(seats.first()).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText(`Round 1 waits for ${await seats.first().textContent()}.`)).toBeVisible();
  await tap(page, 'Attack');
  await expect(page.locator('[data-pop-up]').first()).toBeAttached();
  await page.reload();
  await expect(page.getByRole('meter', { name: 'Goblin 2: health' })).toBeVisible();
  expect(await page.locator('[data-pop-up]').count()).toBe(0);
});

test('on a phone a fight of four leaves the story two fifths of the screen', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(exported(sampleTexts('goblin-maze')));
  const { players, seed, commands } = parse(sampleTexts('goblin-maze')['playtests/party.yaml']);
  await restore(page, { players, seed, commands: commands.slice(0, 16) });
  await tap(page, 'Attack');
  await expect(page.getByRole('meter', { name: /health/ })).toHaveCount(6);
  expect((await page.getByRole('main').boundingBox()).height).toBeGreaterThan(0.4 * 667);
});

test("on a phone a prediction's result is in view, and a double click ends one turn", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(exported(CLOSED_SHIP_IT));
  const moves = ['discard predict', 'discard less_code', 'play write_code', 'end turn'];
  await restore(page, { players: ['ada'], seed: 1, commands: moves.map((line) => `ada: ${line}`) });
  await handIn(page)
    .filter({ hasText: /^Predict/ })
    .first()
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await expect(story(page).locator('> :last-child [data-event=story]').last()).toBeInViewport({ ratio: 1 });
  await button(page, 'End turn').dblclick();
  await expect(story(page).getByText('end turn', { exact: true })).toHaveCount(2);
});

test('a turn of a board game is played by clicks, closed hands stay closed, and the clock and the mode are kept', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto(exported(CLOSED_SHIP_IT));
  await tap(page, 'Choose players…', 'Add a player', 'Ensemble', 'Start');
  await expect(page.locator('body')).not.toContainText(/Refactor|Write Code/);
  await tap(page, 'I am player: show my cards');
  await expect(story(page)).toContainText('Write Code');
  await expect(page.locator('body')).not.toContainText('Refactor');
  await playFirstTurn(page, () => expectAccessible(page));
  await expect(tableIn(page)).toContainText('Pass the device to player2.');
  await expect(page.locator('body')).not.toContainText(/Refactor|Less Code/);

  await page.clock.runFor(61_000);
  await page.reload();
  await page.setViewportSize({ width: 360, height: 700 });
  await tap(page, 'I am player2: show my cards');
  await expect(handIn(page).first()).toContainText('Refactor');
  await expect(story(page)).not.toContainText(/Less Code|clock 1/);
  await expect(tableIn(page)).toContainText('1 min');
  await expect(tableIn(page).getByRole('listitem', { name: 'player and player2' })).toBeAttached();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await tap(page, 'End turn');
  await expect(tableIn(page).getByRole('status')).toContainText("player's turn Round 2");
});

test("several play at one screen, within the world's limits and by its turn order", async ({ page }) => {
  await page.goto(exported(textsOf({ game: { title: 'T', players: { min: 2, max: 3, turnOrder: 'rotate' } } })));
  await tap(page, 'Choose players…');
  await expect(button(page, 'Remove player 1')).toHaveCount(0);
  await tap(page, 'Add a player');
  await expect(button(page, 'Add a player')).toHaveCount(0);
  for (const seat of [1, 2]) await page.getByRole('textbox', { name: `Player ${seat}` }).fill('ada');
  await tap(page, 'Start');
  await expect(page.getByRole('alert')).toHaveText('Two players are called "ada".');
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Player 2' }).fill('bo');
  await tap(page, 'Start');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await type(page, 'wait', 'ada: wait');
  await expect(story(page)).toContainText("It is bo's turn.");
  await expect(button(page, 'bo')).toHaveAttribute('aria-pressed', 'true');
});

test('world text stays text, in a sandboxed frame that has no storage', { tag: '@firefox' }, async ({ page }) => {
  const text = '</script></title><!--<script><img src=x onerror=alert(1)> $& \u2028';
  const url = exported(
    textsOf({ game: { title: text, author: text }, rooms: [{ id: '__proto__', name: text, description: text }] }),
  );
  writeFileSync(
    new URL('frame.html', url),
    '<iframe sandbox="allow-scripts" src="game.html" width="900" height="600"></iframe>',
  );
  await page.goto(new URL('frame.html', url).href);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText(text);
  await type(frame, 'wait');
  await expect(story(frame)).toContainText('This browser keeps nothing for this page');
  await type(frame, 'save', 'look', 'load');
  await expect(story(frame)).toContainText('Loaded, at turn 1.');
  await expect(frame.locator('img')).toHaveCount(0);
});

test('pictures are shown and sounds played, but no sound when muted or on a replay, and an SVG runs nothing', {
  tag: '@firefox',
}, async ({ page }) => {
  await page.addInitScript(hearSounds);
  await page.goto(exported(ILLUSTRATED));
  const sounds = () => page.evaluate(() => globalThis.soundsPlayed);
  await type(page, 'north');
  await expect(story(page).getByRole('img', { name: 'Yard' })).toHaveJSProperty('naturalWidth', 600);
  await expect.poll(sounds).toBe(1);
  await page.reload();
  await expect(story(page).getByRole('img', { name: 'Yard' })).toBeVisible();
  await tap(page, 'Mute');
  await type(page, 'look');
  await tap(page, 'Unmute');
  expect(await sounds()).toBe(0);
  await type(page, 'look');
  await expect.poll(sounds).toBe(1);
});

test('in format 2 a button asks for its second thing or its number, and the map keeps floors apart', async ({
  page,
}) => {
  const waterworks = sampleTexts('waterworks');
  await page.goto(exported(waterworks));
  await type(page, ...parse(waterworks['playtests/won.yaml']).commands.slice(0, 12));
  await tap(page, 'coil of rope', 'use coil of rope on…');
  await tap(page, 'windlass');
  await expect(story(page)).toContainText(/use coil of rope on windlass.*It holds/s);
  const { commands } = parse(waterworks['playtests/won.yaml']);
  await type(page, ...commands.slice(13, commands.indexOf('dial 472')));
  await tap(page, 'dial', 'dial…');
  await page.keyboard.type('472');
  await tap(page, 'OK');
  await expect(story(page)).toContainText('The steel door swings open.');
  await expect(page.getByRole('region', { name: 'Map' })).toContainText(/1 floor up.*Starting floor.*1 floor down/s);
});

test('a choice game has only its story and its choices, which keys and taps make', { tag: '@firefox' }, async ({
  page,
}) => {
  const scenes = [
    {
      id: 'gate',
      lines: [{ speaker: 'Guard', text: '*Halt* <b>there</b>.' }],
      choices: [{ id: 'on', prompt: 'Go **on**', goto: 'road' }],
    },
    { id: 'road', lines: ['A road.'], choices: [{ id: 'home', prompt: 'Go home', effects: ['win-game'] }] },
  ];
  await page.goto(exported(textsOf({ game: { format: 2, startScene: 'gate' }, rooms: [], scenes })));
  await expect(story(page)).toContainText('Guard Halt <b>there</b>.');
  await expect(story(page).locator('em')).toHaveText('Halt');
  await expect(page.getByRole('textbox').or(page.getByRole('complementary'))).toHaveCount(0);
  await page.keyboard.press('1');
  await page.reload();
  await expect(story(page)).toContainText(/Go on.*A road\./s);
  await tap(page, 'Go home');
  await expect(page.getByRole('button', { name: 'Play Again' })).toBeVisible();
});

test('the menu offers each language, and the game goes on in it, right to left too', async ({ page }) => {
  await page.goto(exported({ ...CELLAR, ...IN_FRENCH, ...cellarIn('ar', ['قبو', 'القبو', 'الجو بارد.', 'مفتاح']) }));
  await type(page, 'take key');
  await tap(page, 'Menu', 'Français');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(story(page)).toContainText(/Il y fait froid\..*prendre la clé/s);
  await type(page, 'inventaire');
  await expect(story(page)).toContainText('Vous avez une clé.');
  await page.reload();
  await tap(page, 'Menu', 'العربية');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  const [words, column] = await story(page)
    .getByText('الجو بارد.')
    .evaluate((text) => {
      const range = document.createRange();
      range.selectNodeContents(text);
      return [range, text].map((each) => each.getBoundingClientRect().right);
    });
  expect(words).toBeCloseTo(column, 0);
});
