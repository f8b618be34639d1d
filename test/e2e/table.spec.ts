import { expect } from '@playwright/test';
import { findChromium } from '../../scripts/find-programs.ts';
import { hearSounds, ILLUSTRATED } from '../support/illustrated-world.ts';
import { sampleTexts } from '../support/worlds.ts';
import { axeOn } from './support/axe.ts';
import { test } from './support/table.ts';

test.skip(!findChromium(), 'A table is visited in a Chromium from PATH.');
test.use({ actionTimeout: 20_000, launchOptions: { executablePath: findChromium() ?? undefined } });

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const MARKUP = '<img src onerror=open()>';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const link = (page, name) => page.getByRole('link', { name });
const story = (page) => page.getByRole('log');
const players = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
const toasts = (page) => page.getByRole('region', { name: 'Notifications' });
const command = (page) => page.getByRole('textbox', { name: /^Command/ });

async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(button(page, 'Leave')).toBeVisible();
}

/** Each line is answered before the next, which may be another browser's. */
async function type(page, ...lines) {
  for (const line of lines) {
    const echoes = story(page).getByText(line);
    const before = await echoes.count();
    await command(page).fill(line);
    await command(page).press('Enter');
    await expect.poll(() => echoes.count()).toBeGreaterThan(before);
  }
}

async function expectAccessible(page, colorScheme = 'light') {
  await page.emulateMedia({ colorScheme });
  const { violations } = await axeOn(page).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('three browsers play last-boat to a mixed finale, through a reload and a restart', async ({ serve, visit }) => {
  const table = await serve(sampleTexts('last-boat'), '--name', 'Friday');
  const lobby = table.link.replace(/&game=.*/, '');
  const [host, ada, bo, cy] = await Promise.all([
    visit(table.hostLink),
    visit(table.link),
    visit(lobby, PHONE),
    visit(lobby),
  ]);

  await test.step('they come by link, by list and by handle, and the host starts', async () => {
    await link(host, 'Friday').click();
    await join(ada, 'Ada');
    await expect(button(host, 'Start')).toBeDisabled();
    await expect(button(host, 'Start')).toHaveAccessibleDescription('It needs 3 players, and has 1.');
    await expectAccessible(host, 'dark');

    await expectAccessible(bo);
    await link(bo, 'Friday').tap();
    await bo.getByLabel('Your name').fill('ada');
    await button(bo, 'Join').tap();
    await expect(bo.getByRole('alert')).toHaveText('Someone in this game is called "ada" already.');
    await expect(bo.getByLabel('Your name')).toHaveValue('ada');
    await expectAccessible(bo);
    await join(bo, 'Bo');
    await expect(toasts(ada)).toContainText('Bo has joined.');

    await cy.getByLabel('handle').fill(table.handle.replaceAll('-', ' ').toUpperCase());
    await cy.keyboard.press('Enter');
    await join(cy, MARKUP);
    await expect(players(ada)).toHaveText([/^Ada you/, /^Bo/, `${MARKUP} (connected)`]);
    await button(host, 'Start').click();
  });

  await test.step('a line is text, and one that is refused comes back', async () => {
    await type(ada, '<b onclick=x>dance</b>');
    const script = await (await ada.request.get(new URL('table.js', lobby).href)).text();
    await expect(story(ada)).toContainText('That is not a command here');
    // Only an engine has a game's state, which is one such array.
    expect(script.includes('Int32Array'), 'the page holds an engine').toBe(false);
    await expect(story(host)).toContainText('Ada: <b onclick=x>dance</b>');
    await expect(story(ada)).toContainText(MARKUP);
    for (const page of [ada, host]) await expect(page.locator('img, [onclick]')).toHaveCount(0);
    await command(ada).fill('x'.repeat(1001));
    await command(ada).press('Enter');
    await expect(ada.getByRole('alert')).toHaveText('A command has 1000 letters at most.');
    await expect(command(ada)).toHaveValue('x'.repeat(1001));
    await type(ada, 'east', 'take long oar');
    await story(ada).hover();
    await ada.mouse.wheel(0, -5000);
    await expect(ada.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
    for (const name of ['east', /short oar/i, 'take short oar']) await button(bo, name).tap();
    await expect(story(ada)).toContainText('Bo takes the short oar.');
    await expect(ada.getByRole('heading', { level: 1 }), 'a reader keeps their place').toBeInViewport();
    await expect(story(bo)).toContainText('Bo: take short oar');
    await expect(story(cy)).not.toContainText('take short oar');
    await expectAccessible(ada);
  });

  await test.step('Back and a reload keep the seat, and the others are told', async () => {
    await bo.goBack();
    await expect(bo.getByRole('heading', { name: 'Your games' })).toBeVisible();
    await expect(players(ada).nth(1)).toHaveText('Bo disconnected');
    await expect(toasts(ada)).toContainText('Bo has disconnected.');
    const [bar, toast] = [await ada.getByRole('banner').boundingBox(), await toasts(ada).boundingBox()];
    expect(toast.y).toBeGreaterThan(bar.y + bar.height);
    await bo.goForward();
    await expect(toasts(ada)).toContainText('Bo is back.');
    await bo.reload();
    await expect(story(bo)).toContainText('Bo: take short oar');
    await expect(players(bo)).toHaveText([/^Ada/, /^Bo you/, /^</]);
    await expect(toasts(bo)).toBeEmpty();
  });

  await test.step('a move made while the server is down counts once it is back', async () => {
    await table.kill();
    await expect(ada.getByText('Reconnecting…')).toBeVisible();
    await command(ada).fill('west');
    await command(ada).press('Enter');
    await expect(ada.getByText('Not sent yet: west')).toBeVisible();
    await command(bo).fill('examine knife');
    await command(bo).press('Enter');
    const address = bo.url();
    await bo.goto('about:blank');
    await table.restart();
    await expect(story(ada).getByText('Ada: go west')).toHaveCount(1);
    await bo.goto(address);
    await expect(story(bo).getByText('Bo: examine knife'), 'also where the page has gone').toHaveCount(1);
    await expect(ada.getByText('Reconnecting…')).toBeHidden();
  });

  await test.step('the host sees why an ending is open, and a change is told to the players', async () => {
    await expect(host.getByRole('listitem', { name: 'Ada' })).toContainText(/long oar/i);
    await button(host, 'Endings').click();
    await expect(host.getByRole('region', { name: 'Endings' })).toContainText(/Can be made true by: .*board/);
    await expectAccessible(host, 'dark');
    await button(host, 'State').click();
    await button(host, 'Bo').click();
    await button(host, 'Bo: in The Boathouse').click();
    await button(host, 'The Jetty').click();
    await expect(story(cy)).toContainText('The game master makes a change, for Bo:');
    await expectAccessible(host);
  });

  await test.step('two escape and one is stranded; the first plays again while the game goes on', async () => {
    await type(ada, 'south', 'board');
    await expect(ada.getByText('You have finished.')).toBeVisible();
    await expect(command(ada)).toHaveCount(0);
    await expectAccessible(ada, 'dark');
    await button(ada, 'Play Again').click();
    await expect(ada.getByRole('heading', { name: 'Friday (2)' })).toBeVisible();
    await type(bo, 'board');
    await expect(players(cy)).toHaveText([/^Ada won/, /^Bo won/, /you, lost/]);
    await expect(story(bo).getByRole('article').first()).toHaveAttribute('data-outcome', 'won');
    await expect(story(cy).locator('[data-outcome=lost]')).toContainText(MARKUP);
    await button(bo, 'Play Again').tap();
    await expect(players(ada)).toHaveText([/^Ada you/, /^Bo/, 'An empty seat']);
    await link(cy, 'Lobby').click();
    await expect(cy.getByRole('heading', { level: 2 })).toHaveText(['Open games', 'Your past games']);
  });
});

/** Its own cards repeat between hands, which would hide a leak. */
function shipItWithSecrets() {
  const files = sampleTexts('ship-it');
  const numbers = Array.from({ length: 30 }, (_, i) => i + 10);
  const cards = numbers.map((n) => `- { id: secret_${n}, name: Secret ${n}, image: secret-${n}.svg, playTo: play }\n`);
  const deck = numbers.map((n) => `    - { card: secret_${n}, count: 1 }\n`).join('');
  return {
    ...files,
    ...Object.fromEntries(numbers.map((n) => [`assets/secret-${n}.svg`, files['assets/cards/predict.svg']])),
    'cards.yaml': `${files['cards.yaml']}\n${cards.join('')}`,
    'decks.yaml': files['decks.yaml'].replace(/( {4}- .*\n)+/, deck),
    'zones.yaml': files['zones.yaml'].replace('seenBy: everyone', 'seenBy: owner'),
  };
}

const secretsIn = (text) => [...new Set(text.match(/(?<=secret.)\d\d/gi))].sort();

test('two play a round of ship-it with closed hands, and no frame names a hidden card', async ({ serve, visit }) => {
  const table = await serve(shipItWithSecrets(), '--observers');
  const [host, ada, bo, watcher, coach] = await Promise.all([
    visit(`${table.hostLink}&game=${table.handle}`),
    visit(table.link),
    visit(table.link, PHONE),
    visit(table.link),
    visit(`${table.coachLink}&game=${table.handle}`),
  ]);
  await join(ada, 'Ada');
  await join(bo, 'Bo');
  await button(host, 'Start').click();

  const hand = (page) => page.getByRole('region', { name: 'Your hand' });
  const cardsOf = (page) => hand(page).getByRole('button', { name: /^Secret/ });
  await expect(hand(ada)).toBeVisible();
  await expect(hand(bo)).toBeVisible();
  await expect.poll(async () => `${await ada.title()} ${await bo.title()}`).toContain('Your turn');
  const order = (await ada.title()).startsWith('Your turn') ? [ada, bo] : [bo, ada];
  const [held, shown] = [new Map(), []];
  for (const page of order) {
    await expect(page).toHaveTitle(/^Your turn/);
    await expect(cardsOf(page)).toHaveCount(5);
    held.set(page, await hand(page).innerText());
    for (const [move, left] of [
      ['Play', 4],
      ['Discard', 3],
    ]) {
      shown.push(await cardsOf(page).first().innerText());
      await cardsOf(page).first().click();
      await button(page.getByRole('dialog'), move).click();
      await expect(cardsOf(page)).toHaveCount(left);
    }
    await button(page, 'End turn').click();
    await expect(page).not.toHaveTitle(/^Your turn/);
  }
  for (const page of [ada, bo, watcher, coach])
    await expect(page.getByRole('region', { name: 'Table', exact: true })).toContainText('Round 2');

  for (const page of order) {
    const own = `${held.get(page)} ${await hand(page).innerText()}`;
    expect(secretsIn(own).length).toBeGreaterThanOrEqual(5);
    expect(secretsIn(page.received.join())).toEqual(secretsIn(`${own} ${shown}`));
    await expect(
      coach.getByRole('complementary').getByRole('listitem', { name: page === ada ? 'Ada' : 'Bo' }),
    ).toContainText(`Secret ${secretsIn(await hand(page).innerText())[0]}`);
  }
  expect(secretsIn(watcher.received.join())).toEqual(secretsIn(shown.join()));
  expect(secretsIn(shown.join())).toHaveLength(4);
  await expect(command(watcher)).toHaveCount(0);
  await expect(hand(ada).locator('img').first()).toHaveAttribute('src', /^data:image\/svg/);

  await button(coach, 'State').click();
  await coach.getByRole('spinbutton', { name: /commits/ }).fill('2');
  await coach.keyboard.press('Enter');
  await expect(story(bo)).toContainText('The game master makes a change, for Ada:');
  await expect(ada.getByRole('banner')).toContainText('Score 2');
  await expectAccessible(order[0]);
  await expectAccessible(watcher, 'dark');

  await button(host, 'Close the game…').click();
  await button(host, 'Close the game').click();
  await expect(order[0].getByText('The host has closed this game.')).toBeVisible();
  await expect(button(order[0], 'End turn')).toHaveCount(0);
});

/** Runs in the page. */
function forbidStorage() {
  Object.defineProperty(globalThis, 'localStorage', { get: () => JSON.parse('forbidden') });
}

/** Runs in the page. */
function speakAnOlderProtocol() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (json) {
    send.call(this, json.replace(/"protocol":\d+/, '"protocol":0'));
  };
}

test('the host runs the games, and a page that is stale or keeps nothing still finds its way', async ({
  serve,
  visit,
}) => {
  const table = await serve(ILLUSTRATED);
  const host = await visit(table.hostLink);
  await button(host, 'New game…').click();
  await host.getByLabel('Name').fill('Evening');
  await host.getByLabel('Team').selectOption('');
  await expectAccessible(host);
  await button(host, 'Create').click();
  await expect(host.getByRole('heading', { level: 1 })).toHaveText('Evening');
  await button(host, "Copy the players' link").click();
  await expect(button(host, "Copy the players' link")).toHaveText('Copied');
  const invitation = await link(host, 'Join as a player').getAttribute('href');

  const guest = await visit(invitation.replace(/game=.*/, `game=${table.handle}`), {
    before: `(${forbidStorage})(); (${hearSounds})();`,
  });
  await expect(guest.getByRole('alert')).toHaveText(`There is no game "${table.handle}" at this link.`);
  await expect(guest.getByRole('link')).toHaveText([/^Evening/]);
  await guest.getByLabel('handle').focus();
  await guest.keyboard.press('ControlOrMeta+V');
  await expect(guest.getByLabel('handle')).toHaveValue(invitation);
  await link(guest, 'Evening').click();
  await join(guest, 'Ada');
  await button(host, 'Free the seat of Ada').click();
  await expect(toasts(guest)).toHaveText('You no longer have a seat.');
  await join(guest, 'Ada');
  await button(host, 'Start').click();

  await button(guest, 'north').click();
  await expect(guest.getByRole('img', { name: 'Yard' }).first()).toBeVisible();
  await expect.poll(() => guest.evaluate('soundsPlayed')).toBe(1);
  await expect(button(guest, 'Undo')).toHaveCount(0);
  await guest.reload();
  await type(guest, 'wait');
  await expect(story(guest).getByRole('img', { name: 'Yard' })).toBeVisible();
  expect(await guest.evaluate('soundsPlayed')).toBe(0);

  const late = await visit(invitation);
  await expect(late.getByRole('status')).toContainText('This game has started, and takes no new players.');
  await expect(late.getByText('If you had a seat in this game')).toBeVisible();
  for (const [taker, loser] of [
    [late, guest],
    [guest, late],
  ]) {
    await button(host, 'Hand over the seat of Ada').click();
    await taker.goto(await host.getByRole('textbox', { name: 'Link to the seat' }).inputValue());
    await host.keyboard.press('Escape');
    await expect(story(taker)).toContainText('wait');
    await expect(taker).toHaveURL(invitation);
    await expect(toasts(loser)).toContainText('Your seat has been handed over');
    await expect(command(loser)).toHaveCount(0);
  }
  await late.goto(invitation.replace('key=', 'key=x'));
  await expect(late.getByRole('alert')).toContainText('Ask the host for the whole link.');
  const old = await visit(invitation, { before: speakAnOlderProtocol });
  await expect(old.getByRole('alert')).toContainText('another version of Worldwright');
  await expect(button(old, 'Load again')).toBeVisible();

  await button(host, 'Close the game…').click();
  await button(host, 'Close the game').click();
  await expect(guest.getByText('The host has closed this game.')).toBeVisible();
  await link(host, 'Lobby').click();
  await expect(host.getByRole('heading', { level: 2 })).toHaveText(['Team 1: Game 1', 'Team 2: Evening']);
  await expectAccessible(host, 'dark');
});
