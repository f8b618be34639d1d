import { textsOf } from '../support/worlds.ts';
import { GraphDriver } from './graph-driver.ts';
import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import {
  conditionIn,
  debuggerPane,
  endingIn,
  play,
  playtestPane,
  showDebugger,
  transcript,
} from './support/playtest.ts';
import { button, opened, replaceEverywhere, runFromPalette, saveState } from './support/shell.ts';

test.use({ solves: true });

test.use({ sharesProcess: true });

const solverPane = (page) => page.getByRole('region', { name: 'Solver', exact: true });
const solverStatus = (page) => page.getByRole('group', { name: 'Solver status' });
const finding = (page, name) => solverPane(page).getByRole('listitem', { name, exact: true });
const node = (page, key) => page.locator(`[data-id="${key}"]`);
const showLogic = (page) => page.getByRole('tab', { name: 'Logic' }).click();
const verdictOn = (page, key) => node(page, key).locator('[data-verdict]');
const notifications = (page) => page.getByRole('region', { name: 'Notifications' });
const expectTurn = (page, turn) => expect(playtestPane(page).getByText(`Turn ${turn}`, { exact: true })).toBeVisible();

const SEARCHING = { timeout: 20_000 };

async function expectNoSeriousFault(page) {
  const { violations } = await axeOn(page).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** The crypt is one way down, and the way out of it needs the key. */
const CRYPT = textsOf({
  game: { title: 'The Crypt', startRoom: 'hall' },
  rooms: [
    { id: 'hall', name: 'Hall', exits: { east: 'study', south: 'crypt' } },
    { id: 'study', name: 'Study', items: ['key'], exits: { west: 'hall' } },
    { id: 'crypt', name: 'Crypt', exits: { east: { to: 'garden', when: [{ hasItem: 'key' }] } } },
    { id: 'garden', name: 'Garden' },
    { id: 'attic', name: 'Attic', exits: { down: 'hall' } },
  ],
  items: [{ id: 'key', name: 'Key' }],
  triggers: [{ id: 'bats', when: [{ inRoom: 'attic' }], effects: [{ say: 'Bats!' }] }],
  endings: [
    { id: 'free', title: 'Fresh Air', victory: true, when: [{ inRoom: 'garden' }] },
    { id: 'lit', title: '<b>Lamplight</b>', victory: true, when: [{ flag: 'lamp_lit' }] },
  ],
});

test('a planted dead end is reported, and its walkthrough can be stepped through', async ({ launch }) => {
  const { page } = await launch({ sample: 'manor' });
  await expectTurn(page, 0);
  await showLogic(page);
  await expect(verdictOn(page, 'ending:victory')).toHaveText('reachable');
  await expect(solverStatus(page)).toHaveText('Every ending reachable · no dead ends');

  // The way back up now needs the lamp, which a player may well have left in the kitchen.
  await replaceEverywhere(page, 'north: kitchen', 'north: { to: kitchen, when: [{ hasItem: lamp }] }');
  await solverStatus(page).getByRole('button', { name: 'dead end found' }).click();
  const deadEnd = solverPane(page).getByRole('list', { name: 'Dead ends', exact: true }).getByRole('listitem').first();
  await expect(deadEnd).toContainText(/Move 1: (go )?south/);
  await expect(deadEnd).toContainText('can’t be won');
  await button(deadEnd, 'Walkthrough').click();
  await expectTurn(page, 1);
  await expect(transcript(page)).toContainText('The Generator Room');

  await button(page, 'Rewind one line').click();
  await expectTurn(page, 0);
  await expect(node(page, 'room:kitchen').getByRole('img', { name: 'player is here' })).toBeVisible();
  await page.keyboard.press('F10');
  await expect(playtestPane(page)).toContainText('Paused in turn 1');
  await page.keyboard.press('F5');
  await expect(node(page, 'room:generator_room').getByRole('img', { name: 'player is here' })).toBeVisible();
  await play(page, 'north');
  await expect(node(page, 'room:generator_room').getByRole('img', { name: 'player is here' })).toBeVisible();
});

test('verdicts show on nodes, in the debugger and in the list, and their reasons lead to their place', async ({
  launch,
}) => {
  const { page } = await launch({ files: CRYPT });
  await opened(page);
  await page.getByRole('tab', { name: 'Solver' }).click();
  await showLogic(page);
  await expect(verdictOn(page, 'ending:free')).toHaveText('reachable');
  await expect(verdictOn(page, 'ending:lit')).toHaveText('unreachable');
  await expect(verdictOn(page, 'room:attic')).toHaveText('never entered');
  await expect(verdictOn(page, 'trigger:bats')).toHaveText('never fires');
  await expect(verdictOn(page, 'room:garden')).toHaveCount(0);
  await expect(node(page, 'ending:free')).toContainText('0/1');
  await expect(button(endingIn(page, '<b>Lamplight</b>'), 'unreachable')).toBeVisible();
  await expect(finding(page, 'Fresh Air')).toContainText('in 5 moves, the fewest possible');
  await expect(finding(page, 'Attic')).toContainText('never entered');

  const dropping = solverPane(page).getByRole('list', { name: 'Something is left behind' });
  await expect(dropping).toBeHidden();
  await solverPane(page).getByText('Something is left behind').click();
  await expect(dropping).toBeVisible();

  await finding(page, '<b>Lamplight</b>').locator('code', { hasText: 'lamp_lit' }).click();
  await expect(node(page, 'ending:lit').locator('[data-selected=true]')).toBeVisible();
  for (const theme of ['Light', 'Dark']) {
    await runFromPalette(page, `Theme: ${theme}`);
    await expectNoSeriousFault(page);
  }
});

test('eating the honeycomb closes the win, which leads to the rule, and mending that opens it', async ({ launch }) => {
  const { page } = await launch({ sample: 'waterworks' });
  const win = endingIn(page, 'The Chest Is Full');
  const outlook = win.locator('[data-outlook]');
  const hint = win.getByRole('status', { name: 'Hint' });
  const marks = debuggerPane(page).getByRole('option', { name: /closed/ });
  await play(page, 'n', 'open door', 'e', 'u', 'take gloves', 'wear gloves', 'd', 'w', 'n', 'e', 'take honeycomb');
  await expect(outlook).toHaveText('open', SEARCHING);
  await play(page, 'eat honeycomb');
  await expect(outlook).toHaveText('closed', SEARCHING);
  await expect(win).toContainText('Closed in turn 12, by eat honeycomb: ');
  await showDebugger(page, 'Timeline');
  await expect(marks).toHaveText(/^12eat honeycomb.*closed a win: The Chest Is Full$/);

  await showDebugger(page, 'Endings');
  await win.getByText('out of play for good').click();
  await expect(node(page, 'item:honeycomb').locator('[data-selected=true]')).toBeVisible();
  await page.locator('.view-line').getByText('removeItem').first().dblclick();
  await page.keyboard.insertText('giveItem');
  await expect(outlook).toHaveText('open', SEARCHING);
  await expect(win).not.toContainText('Closed');

  await button(win, 'Hint').click();
  await expect(hint).toHaveText(/^[^#]+ \d+ moves to go$/, SEARCHING);
  const [, move, left] = /^(.*) (\d+) moves/.exec(await hint.textContent());
  await button(win, 'Play It').click();
  await expect(transcript(page)).toContainText(move);
  await expect(hint).toContainText(`${left - 1} moves to go`);
  await page.keyboard.press('Shift+F4');
  await expectTurn(page, 14);
  await showDebugger(page, 'Timeline');
  await expect(debuggerPane(page).getByRole('option', { name: /eat honeycomb/ })).toBeVisible();
  await expect(marks).toHaveCount(0);
});

test('a trap can be marked as meant, leads to its rule, and goes when that is mended', async ({ launch }) => {
  const app = await launch({
    files: textsOf({
      game: { format: 2, title: 'The Bear', startRoom: 'glade' },
      rooms: [
        { id: 'glade', items: ['honeycomb'], exits: { north: { to: 'den', when: [{ hasItem: 'honeycomb' }] } } },
        { id: 'den' },
      ],
      items: [{ id: 'honeycomb', on: [{ verb: 'eat', text: 'Delicious.', effects: [{ removeItem: 'honeycomb' }] }] }],
      endings: [
        { id: 'fed', victory: true, when: [{ inRoom: 'den' }] },
        { id: 'night', when: [{ test: 'turns > 9' }] },
      ],
    }),
  });
  const { page } = app;
  await opened(page);
  await solverStatus(page).getByRole('button', { name: 'dead end found' }).click();
  const trap = finding(page, 'Dead end after eat honeycomb');
  await button(trap, 'Mark as Meant').click();
  await solverPane(page).getByText('Meant (1)').click();
  await expect(solverPane(page)).toContainText('No other move throws away a win.');
  await button(trap, 'Not Meant').click();
  await expect(button(trap, 'Mark as Meant')).toBeEnabled();

  await trap.locator('p code').first().click();
  await expect(node(page, 'item:honeycomb').locator('[data-selected=true]')).toBeVisible();
  await page.locator('.view-line').getByText('removeItem').first().dblclick();
  await page.keyboard.insertText('giveItem');
  await expect(trap).toHaveCount(0);
  await expect(finding(page, 'fed')).toContainText('reachable in 2 moves');
});

test('a walkthrough for several players replays to its ending, and is saved as a playtest', async ({ launch }) => {
  const app = await launch({ sample: 'last-boat' });
  const { page } = app;
  await opened(page);
  await page.keyboard.press('F7');
  const ending = finding(page, 'The Cut Rope');
  await button(ending, 'Walkthrough').press('Enter');
  await expect(playtestPane(page)).toContainText('Rewound to turn 0');
  await button(page, 'To the End').click();
  await expect(transcript(page)).toContainText('The Cut Rope');

  await button(ending, 'Save walkthrough as playtest').click();
  await expect(notifications(page)).toContainText('Added playtests/way-to-the-cut-rope.yaml');
  await expect(button(ending, 'Walkthrough')).toBeEnabled();
  await page.keyboard.press('ControlOrMeta+S');
  await expect(saveState(page)).toHaveText('Saved');
  expect(app.read('playtests/way-to-the-cut-rope.yaml')).toMatch(/commands:\n {2}- "player\d?: /);
});

test('an edit withdraws every verdict, an undo brings them back, and prose or moving a node changes none', async ({
  launch,
}) => {
  const app = await launch({ files: CRYPT });
  const { page } = app;
  await expect(solverStatus(page)).toContainText('1 ending unreachable');
  await runFromPalette(page, 'Solve in the Background');
  const graph = await GraphDriver.of(app);
  await graph.drag(graph.node('room:study'), await graph.emptyPoint());
  await expect(saveState(page)).toContainText('Unsaved');
  await showLogic(page);
  await expect(verdictOn(page, 'ending:lit')).toHaveText('unreachable');

  await replaceEverywhere(page, 'Bats!', 'Bats, by the hundred!');
  await runFromPalette(page, 'Hint');
  await expect(endingIn(page, 'Fresh Air').getByRole('status')).toHaveText('go east 5 moves to go');
  await expect(verdictOn(page, 'ending:lit')).toHaveText('unreachable');

  await replaceEverywhere(page, 'flag: lamp_lit', 'hasItem: key');
  await expect(page.locator('[data-verdict]')).toHaveCount(0);
  await button(solverStatus(page), 'Not solved').click();
  await expect(solverPane(page)).toContainText('Out of date');
  await expect(finding(page, 'Fresh Air')).toContainText('Before: reachable');
  await expect(button(finding(page, 'Fresh Air'), 'Walkthrough')).toBeDisabled();
  await expectNoSeriousFault(page);

  await button(page, 'Undo edit').click();
  await expect(verdictOn(page, 'ending:lit')).toHaveText('unreachable');
  await button(page, 'Redo edit').click();
  await button(solverPane(page), 'Solve Now').click();
  await expect(verdictOn(page, 'ending:lit')).toHaveText('reachable');

  await page.getByRole('tab', { name: 'Outline' }).click();
  await replaceEverywhere(page, 'startRoom: hall', 'startRoom: nowhere');
  await button(page, 'Solve').click();
  await expect(solverPane(page)).toContainText('the world now has errors');
  await expect(verdictOn(page, 'ending:lit')).toHaveCount(0);
});

/** The counters are always even, and have more values than a search can get through. */
const ENDLESS = textsOf({
  game: { startRoom: 'hall', counters: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] },
  rooms: [{ id: 'hall' }],
  actions: ['a', 'b', 'c'].map((id) => ({ id, phrases: [`raise ${id}`], effects: [{ addCounter: id, by: 2 }] })),
  endings: [
    {
      id: 'odd',
      title: 'Odd',
      victory: true,
      when: ['a', 'b', 'c'].map((counter) => ({ counter, equals: 900_000_001 })),
    },
  ],
});

test('play goes on during a search, and one that runs out or is stopped says unknown', async ({ launch }) => {
  const { page } = await launch({ files: ENDLESS });
  await showLogic(page);
  await solverStatus(page).getByRole('button', { name: '1 ending unknown' }).click();
  await expect(verdictOn(page, 'ending:odd')).toHaveText('unknown');
  await button(solverPane(page), 'Search Longer').click();
  await play(page, 'wait');
  await expectTurn(page, 1);
  await expect(solverPane(page)).toContainText('so far');
  // Stopped before its first report, it would leave the earlier search's results as they were.
  await expect(solverStatus(page).getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await button(page, 'Stop solving').click();
  await expect(solverPane(page)).toContainText('then stopped');
  await expect(verdictOn(page, 'ending:odd')).toHaveText('unknown');
  // The one that is left follows the playtest.
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('solver'))).toHaveLength(1);
});

test('Get Me Here plays on from the moment in view, or says why there is no way', async ({ launch }) => {
  const { page } = await launch({ files: CRYPT });
  const getMeTo = async (room) => {
    await node(page, `room:${room}`).click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Get Me Here' }).click();
  };
  await play(page, 'east');
  await getMeTo('crypt');
  await expectTurn(page, 3);

  await getMeTo('study');
  await expect(notifications(page)).toContainText('There is no way from this moment');
  await button(notifications(page), 'Try from the Start').click();
  await expectTurn(page, 1);

  await runFromPalette(page, 'Get Me Here…');
  const dialog = page.getByRole('dialog', { name: 'Get Me Here' });
  await dialog.getByRole('textbox').fill('hasItem: kye');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('status')).toContainText('There is no item');
  await expectNoSeriousFault(page);
  await dialog.getByRole('textbox').fill('hasItem: key');
  await page.keyboard.press('Enter');
  await expectTurn(page, 2);

  await showDebugger(page, 'Watches');
  await debuggerPane(page).getByRole('textbox').fill('inRoom: hall');
  await page.keyboard.press('Enter');
  await button(debuggerPane(page), 'Get me here').click();
  await expectTurn(page, 3);

  await showDebugger(page, 'Endings');
  const line = conditionIn(endingIn(page, 'Fresh Air'), 'Garden');
  await line.hover();
  await button(line, 'Get me here').click();
  await expectTurn(page, 5);
  await showLogic(page);
  await expect(node(page, 'ending:free').getByText('reached', { exact: true })).toBeVisible();
  await expect(verdictOn(page, 'ending:free')).toHaveText('reachable');
});

/** The vault's door needs a count that no search gets to. */
const LONG_COUNT = textsOf({
  game: { startRoom: 'hall', counters: [{ id: 'a' }] },
  rooms: [
    { id: 'hall', exits: { north: { to: 'vault', when: [{ counter: 'a', equals: 900_000_000 }] } } },
    { id: 'vault' },
  ],
  actions: [{ id: 'count', phrases: ['count'], effects: [{ addCounter: 'a' }] }],
  endings: [{ id: 'counted', title: 'Counted', victory: true, when: [{ inRoom: 'vault' }] }],
});

test('an ending that the playtest has reached is not also called unknown', async ({ launch }) => {
  const { page } = await launch({ files: LONG_COUNT });
  await showLogic(page);
  await expect(verdictOn(page, 'ending:counted')).toHaveText('unknown');
  await runFromPalette(page, 'Solve in the Background');
  await node(page, 'room:vault').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Play from Here' }).click();
  await expect(node(page, 'ending:counted').getByText('reached', { exact: true })).toBeVisible();
  await expect(verdictOn(page, 'ending:counted')).toHaveCount(0);
  await expect(endingIn(page, 'Counted')).not.toContainText('unknown');
});

test('the solver’s tab stays in sight beside a count of problems, in the narrowest sidebar too', async ({ launch }) => {
  const { page } = await launch({ files: CRYPT });
  await expect(page.getByRole('tab', { name: /Problems.*warning/ })).toBeVisible();
  const tab = page.getByRole('tab', { name: 'Solver' });
  await expect(tab).toBeInViewport({ ratio: 1 });
  await page.getByRole('separator').and(page.locator('[aria-controls]')).first().focus();
  await page.keyboard.press('ArrowLeft');
  await expect(tab).toBeInViewport({ ratio: 1 });
});
