import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { startNarratorServer } from '../support/narrator-server.ts';
import { test as base, expect, inElectron } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { play, transcript } from './support/playtest.ts';
import { button, opened, replaceEverywhere, runFromPalette } from './support/shell.ts';

const KEY = 'sk-Zq81mwXr55tLp0';
const BETRAYAL = ['east', 'take knife', 'west', 'south', 'cut rope'];
const AUTHORED = 'The tide snatches the boat out.';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startNarratorServer();
    await use(server);
    await server.close();
  },
});
test.skip(!inElectron, 'Only the desktop app has a narrator.');

const settings = (page) => page.getByRole('dialog', { name: 'Settings' });
const field = (page, name) => settings(page).getByLabel(name, { exact: true });
const narration = (page) => transcript(page).getByRole('article', { name: 'Narration' });
const endScreen = (page) => transcript(page).getByRole('article', { name: 'The Cut Rope' });

async function fillSettings(page, values) {
  await opened(page);
  await page.keyboard.press('ControlOrMeta+,');
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

async function save(page) {
  await button(settings(page), 'Save').click();
  await expect(settings(page)).toBeHidden();
}

async function playAfresh(page) {
  await button(page, 'New game').click();
  await expect(endScreen(page)).toBeHidden();
  await play(page, ...BETRAYAL);
  await expect(endScreen(page)).toBeVisible();
}

async function expectAccessible(page, selector) {
  const { violations } = await axeOn(page).include(selector).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name))]);
}

test('a mixed finale is narrated once, whatever is replayed, and the key is written nowhere', async ({
  launch,
  server,
}) => {
  const app = await launch({ sample: 'last-boat' });
  const { page } = app;
  let printed = '';
  for (const stream of ['stdout', 'stderr']) app.electron.process()[stream].on('data', (text) => (printed += text));
  page.on('console', (message) => (printed += message.text()));

  await fillSettings(page, { Address: server.address, Model: 'teller', Key: KEY });
  await save(page);
  server.answer = (call) => call.say('The rope <b>parts</b>.');
  await play(page, ...BETRAYAL);
  await expect(narration(page)).toContainText('Narrating…');
  await expect(narration(page)).toContainText('The rope <b>parts</b>.');
  const [call] = server.calls;
  call.tell(' Two are left on the rock.');
  await expect(narration(page)).toContainText(/^Narrated.*Two are left on the rock\.$/);
  await expect(narration(page)).toBeInViewport();
  expect(call.headers.authorization).toBe(`Bearer ${KEY}`);
  expect(JSON.parse(call.body.messages[1].content).blocks).toMatchObject([
    { outcome: 'won', subjects: ['player'] },
    { outcome: 'lost', subjects: ['player2', 'player3'] },
  ]);

  await expect(endScreen(page)).toContainText(/player.*Rank: Turncoat/);
  await expect(transcript(page).locator('[data-outcome=lost]')).toContainText('player2 and player3');
  await expect(endScreen(page)).not.toContainText(AUTHORED);
  await button(page, 'Show Authored Text').click();
  await expect(endScreen(page)).toContainText(AUTHORED);
  await expect(endScreen(page)).toBeInViewport();
  await expectAccessible(page, '[role=log]');

  // A rewind, the same line again, and an edit that replays everything but leaves the brief alone.
  await button(page, 'Rewind one line').click();
  await expect(narration(page)).toBeHidden();
  await play(page, 'cut rope');
  await expect(narration(page)).toContainText('Two are left');
  await replaceEverywhere(page, 'The sea is taking', 'The sea is eating');
  await expect(transcript(page)).toContainText('The sea is eating');
  await expect(narration(page)).toContainText('Two are left');

  await replaceEverywhere(page, 'Begin with the water', 'Begin with the gulls');
  await expect(narration(page)).toContainText("An edit changed this finale's brief");
  await expect(narration(page)).not.toContainText('Two are left');
  await expect(endScreen(page)).toContainText(AUTHORED);
  expect(server.calls).toHaveLength(1);

  server.answer = (again) => again.refuse(500, `No credit for ${KEY}`);
  await button(page, 'Narrate Again').click();
  await expect(narration(page)).toContainText('(500): “No credit for [key]”');
  expect(server.calls).toHaveLength(2);
  expect(server.calls[1].body.messages[1].content).toContain('Begin with the gulls');

  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => app.read('game.yaml')).toContain('gulls');
  const pack = await app.exportedPack(() => runFromPalette(page, 'Export…'));
  const told = await page.evaluate('worldwrightBridge.requests.readNarrator(null).then(JSON.stringify)');
  const shown = await page.content();
  await app.running.quit();
  const places = [
    ...filesIn(app.profile),
    ...filesIn(app.folder),
    ...Object.entries(unzipSync(readFileSync(pack))),
    ...Object.entries({ told, shown, printed }),
  ];
  const holding = (text) =>
    places
      .filter(([, bytes]) => ['utf8', 'utf16le'].some((code) => Buffer.from(bytes).includes(text, 0, code)))
      .map(([name]) => name);
  expect(holding(KEY)).toEqual([]);
  expect(holding(server.address)).toEqual(expect.arrayContaining([join(app.profile, 'narrator.json'), 'told']));
});

test('a narration can be stopped, and a stall or an empty reply gives the authored text', async ({
  launch,
  server,
}) => {
  const { page } = await launch({ sample: 'last-boat' });
  await opened(page);
  await play(page, ...BETRAYAL);
  await expect(endScreen(page)).toContainText(AUTHORED);
  await fillSettings(page, { Address: server.address, Model: 'teller' });
  await save(page);
  await expect(narration(page)).toBeHidden();

  server.answer = (call) => call.say('The rope parts');
  await playAfresh(page);
  await expect(narration(page)).toContainText('The rope parts');
  await button(narration(page), 'Stop').click();
  await server.calls[0].closed;
  await expect(narration(page)).toContainText(/Narration stopped.*The rope parts…/);
  await expect(endScreen(page)).toContainText(AUTHORED);

  server.answer = (call) => call.tell('');
  await button(page, 'Narrate Again').click();
  await expect(narration(page)).toContainText('reply was empty. The authored text is shown instead.');

  server.answer = (call) => call.say('The rope parts');
  await fillSettings(page, { Timeout: '2' });
  await save(page);
  await button(page, 'Narrate Again').click();
  await expect(narration(page)).toContainText('stalled for 2 seconds');
  await expect(narration(page)).not.toContainText('The rope parts');
  await expect(endScreen(page)).toContainText(AUTHORED);

  await fillSettings(page, {});
  await button(page, 'Remove Narrator').click();
  await playAfresh(page);
  await fillSettings(page, {});
  await expect(field(page, 'Address')).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(narration(page)).toBeHidden();
  await transcript(page).getByText("Narrator's brief").click();
  await button(page, 'Narrate This Finale').click();
  await expect(narration(page)).toContainText('No narrator is set up.');
  await expect(narration(page).getByText('Not narrated')).toBeInViewport();
  expect(server.calls).toHaveLength(3);
});

test('Test tries the form as typed, and a kept key goes only to its own address', async ({ launch, server }) => {
  const { page } = await launch({ sample: 'last-boat' });
  const tried = async () => {
    await button(settings(page), 'Test').click();
    await expect(settings(page).getByRole('status')).toContainText('It works: “The end.”');
    return server.calls.at(-1).headers.authorization;
  };
  await fillSettings(page, { Address: 'no address', Key: KEY });
  await button(settings(page), 'Test').click();
  await expect(settings(page).getByRole('alert')).toHaveText([/starts with http/, /Name the model/]);
  await expectAccessible(page, '[role=dialog]');
  await field(page, 'Address').fill(server.address);
  await field(page, 'Model').fill('teller');
  expect(await tried()).toBe(`Bearer ${KEY}`);
  await save(page);

  await fillSettings(page, {});
  await expect(field(page, 'Key')).toHaveValue('');
  expect(await tried()).toBe(`Bearer ${KEY}`);
  await field(page, 'Address').fill(server.address.replace('v1', 'v2'));
  await expect(settings(page)).toContainText('The kept key is for the old address.');
  expect(await tried()).toBeUndefined();

  server.answer = () => {};
  await button(settings(page), 'Test').click();
  await expect.poll(() => server.calls.length).toBe(4);
  await page.keyboard.press('Escape');
  await server.calls[3].closed;
});
