import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { format1Texts, sampleTexts } from '../support/worlds.ts';
import { expect, inElectron, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { SMALL_WINDOW } from './support/fit.ts';
import {
  commandBox,
  conditionIn,
  debuggerPane,
  endingIn,
  play,
  playtestPane,
  showDebugger,
  transcript,
} from './support/playtest.ts';
import { button, outlineRow, replaceEverywhere, runFromPalette } from './support/shell.ts';

test.use({ sharesProcess: true });

const WIN = ['go south', 'use generator', 'go north', 'take lamp', 'give lamp old_man'];
const VICTORY = 'A Light in the Window';
const manor = sampleTexts('manor');
const node = (page, key) => page.locator(`[data-id="${key}"]`);
const turn = (page, number) => playtestPane(page).getByText(`Turn ${number}`, { exact: true });

async function findInOutline(page, words, row = words) {
  await page.getByRole('searchbox', { name: 'Filter the outline' }).fill(words);
  return outlineRow(page, row).last();
}

test('an ending that never fires is traced through the debugger, mended, and reached by the replay', async ({
  launch,
}) => {
  const files = {
    'quests.yaml': manor['quests.yaml'].replace('flag: lamp_given', 'hasItem: lamp\n        - flag: lamp_given'),
  };
  const { page } = await launch({ sample: 'manor', files });
  await play(page, ...WIN);
  await expect(turn(page, 5)).toBeVisible();

  const secured = conditionIn(endingIn(page, VICTORY), 'manor_secured is set');
  await expect(secured).toHaveAttribute('data-holds', 'false');
  await button(secured, 'completing quest Restore the Power').click();
  const conditions = await showDebugger(page, 'Conditions');
  const stage = conditions.getByRole('listitem', { name: /^stage 2/ });
  await expect(stage).toContainText('This is the current stage');
  const culprit = conditionIn(stage, 'the player holds Reading Lamp');
  await expect(culprit).toContainText('it is out of play, since turn 5');
  await expect(culprit).toContainText('nothing in the world makes it true');

  await button(culprit, 'the player holds Reading Lamp').click();
  const yaml = page.getByRole('textbox', { name: 'YAML of quests.yaml' });
  await yaml.focus();
  await page.keyboard.press('ControlOrMeta+Shift+K');
  await expect(transcript(page)).toContainText(VICTORY);
  await expect(playtestPane(page)).toContainText(
    'Turn 5 (give lamp old_man) now goes differently. Now: stage 2 of quest Restore the Power finishes.',
  );
  await expect(endingIn(page, VICTORY).or(conditions.getByRole('listitem', { name: /^stage 2/ }))).toContainText(
    'This stage is finished',
  );
});

test('a breakpoint stops inside a turn, which can then be stepped forward and back', async ({ launch }) => {
  const { page } = await launch({ sample: 'manor' });
  await (await findInOutline(page, 'lamp_given')).click();
  await page.keyboard.press('F9');
  await play(page, ...WIN);

  await expect(playtestPane(page)).toContainText('Paused in turn 5 at a breakpoint: flag lamp_given changes.');
  const current = debuggerPane(page).getByRole('option', { selected: true });
  await expect(current).toContainText('lamp_given: clear → set');
  await expect(transcript(page)).toContainText('He sets the lamp at his elbow');
  await expect(transcript(page)).not.toContainText('Quest completed');

  await page.keyboard.press('F10');
  await expect(current).toContainText('stage 2 of quest Restore the Power finishes');
  await page.keyboard.press('F10');
  await expect(transcript(page)).toContainText('Quest completed');
  await button(debuggerPane(page), 'Step back').click();
  await expect(transcript(page)).not.toContainText('Quest completed');
  await button(playtestPane(page), 'Continue').click();
  await expect(transcript(page)).toContainText(VICTORY);
});

test('a typed condition is a watch, and a breakpoint', async ({ launch }) => {
  const { page } = await launch({ sample: 'manor' });
  const watches = await showDebugger(page, 'Watches');
  for (const text of ['visited: generator_room', 'inRoom: kitchn']) {
    await watches.getByRole('textbox', { name: 'Condition to watch' }).fill(text);
    await page.keyboard.press('Enter');
  }
  await expect(watches).toContainText('Did you mean "kitchen"?');
  await expect(conditionIn(watches, 'has been in')).toHaveAttribute('data-holds', 'false');
  await button(watches, 'Break when this turns true').first().click();
  await play(page, 'south');
  await expect(playtestPane(page)).toContainText('visited: generator_room turns true');
  await expect(conditionIn(await showDebugger(page, 'Watches'), 'has been in')).toHaveAttribute('data-holds', 'true');
});

test('the timeline branches, keeps both lines, and compares them', async ({ launch }) => {
  const { page } = await launch({ sample: 'manor' });
  await play(page, ...WIN);
  const timeline = await showDebugger(page, 'Timeline');
  await button(timeline, 'Compare from Here').click();
  await timeline.getByRole('option', { name: 'go north' }).last().click();
  await expect(turn(page, 3)).toBeVisible();
  await expect(transcript(page)).not.toContainText('take lamp');

  await play(page, 'use door');
  await expect(transcript(page)).toContainText('Into the Storm');
  await expect(timeline.getByRole('row', { name: /^fled/ })).toHaveText('fledclearset');
  await expect(timeline.getByRole('row', { name: /^Reading Lamp/ })).toContainText('out of playin The Kitchen');
  await timeline.getByRole('combobox', { name: 'Line of play' }).selectOption({ index: 0 });
  await expect(transcript(page)).toContainText(VICTORY);
  await expect(transcript(page)).not.toContainText('Into the Storm');

  await showDebugger(page, 'Endings');
  await play(page, 'undo', ...Array(30).fill('z'), 'look');
  await showDebugger(page, 'Timeline');
  await expect(timeline.getByRole('listbox', { name: 'Turns' }).getByRole('option', { name: 'look' })).toBeInViewport();
});

test('the last boat plays to a mixed finale, and each seat sees its own game', async ({ launch }) => {
  const { page } = await launch({ sample: 'last-boat' });
  const pane = playtestPane(page);
  await button(pane, 'Players and seed').click();
  const names = ['ada', 'bo', 'cy_WHOSE_NAME_WONT_END'];
  for (const [i, name] of names.entries()) await page.getByLabel(`Seat ${i + 1}`).fill(name);
  await page.keyboard.press('Enter');
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(pane.getByRole('tab', { name: 'cy' })).toBeInViewport({ ratio: 0.95 });
  await pane.getByRole('tab', { name: 'ada' }).click();
  await play(page, 'east', 'take long oar', 'west', 'south', 'board');

  await expect(commandBox(page)).toBeDisabled();
  await expect(commandBox(page)).toBeFocused();
  await expect(button(pane, 'Play Again')).toBeVisible();
  await button(pane, 'Watch').click();
  await play(page, 'ada: north');
  await expect(transcript(page)).toContainText('Your story has ended');
  await pane.getByRole('tab', { name: 'bo' }).click();
  await expect(transcript(page)).toContainText('ada leaves.');
  await expect(transcript(page)).not.toContainText('Taken: the long oar');

  await play(page, 'east', 'take oar', 'west', 'south', 'board');
  await expect(transcript(page).getByRole('article', { name: 'A Seat in the Boat' }).last()).toContainText('Won: bo');
  await expect(transcript(page).getByRole('article', { name: 'No Seat Left' })).toContainText('Lost: cy');
  await transcript(page).getByText("Narrator's brief").last().click();
  await expect(transcript(page).locator('details').last()).toContainText('lose block: cy');
  await expect(endingIn(page, 'A Seat in the Boat')).toContainText('reached');

  await button(pane, 'Play Again').click();
  await expect(turn(page, 0)).toBeVisible();
  await expect(
    (await showDebugger(page, 'Timeline')).getByRole('combobox', { name: 'Line of play' }).getByRole('option'),
  ).toHaveCount(2);
});

test('play starts anywhere: changes by hand are marked, shown on the graph, and replay after an edit', async ({
  launch,
}) => {
  const { page } = await launch({ sample: 'manor' });
  await node(page, 'room:generator_room').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Play from Here' }).click();
  await expect(transcript(page)).toContainText('By hand: move the player to The Generator Room');
  await expect(node(page, 'room:generator_room').getByTitle(/player/)).toBeVisible();

  const state = await showDebugger(page, 'State');
  await state.getByRole('checkbox', { name: 'power_on' }).click();
  await page.getByRole('tab', { name: 'Logic' }).click();
  await expect(node(page, 'quest:restore_power')).toContainText('1/2');
  await state.getByRole('button', { name: 'Reading Lamp: in The Kitchen' }).click();
  await page.getByRole('option', { name: 'Held by the player' }).click();
  await replaceEverywhere(page, 'Harrow Manor is one', 'the house is one');
  await play(page, 'n', 'give lamp to old man');
  await expect(transcript(page)).toContainText('the house is one green window');
  await expect(turn(page, 2)).toBeVisible();
  await expect((await showDebugger(page, 'Timeline')).getByLabel('By hand:')).toHaveCount(3);
});

test('commands come from clicks, completion and the history', async ({ launch }) => {
  const { page } = await launch({ files: format1Texts('manor') });
  await button(playtestPane(page), 'Letter').click();
  await page.getByRole('menuitem', { name: 'read letter' }).click();
  await expect(transcript(page)).toContainText('Back on Sunday');
  await button(playtestPane(page), 'Go south').click();
  await expect(turn(page, 2)).toBeVisible();
  await commandBox(page).pressSequentially('us g');
  await page.keyboard.press('Tab');
  await expect(commandBox(page)).toHaveValue('use generator');
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(commandBox(page)).toHaveValue('go south');
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(transcript(page)).toContainText('The engine shudders and stops');
});

test('a pasted walkthrough is played line by line', async ({ launch }) => {
  const { page } = await launch({ sample: 'manor' });
  await play(page, 'look');
  await commandBox(page).evaluate(
    (box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    `${WIN.join('\r\n\r\n')}\r\n`,
  );
  await expect(transcript(page)).toContainText(VICTORY);
  await expect(turn(page, 6)).toBeVisible();
});

test('of two playtests with one name and length, only the one that fails says so', async ({ launch }) => {
  const playtest = (turns) => `format: 1\nname: Twin\ncommands: [wait]\nexpect: { turns: ${turns} }\n`;
  const files = { ...manor, 'playtests/a.yaml': playtest(2), 'playtests/b.yaml': playtest(1) };
  const { page } = await launch({ files });
  await page.getByRole('searchbox', { name: 'Filter the outline' }).fill('Twin');
  const row = (result) => outlineRow(page, 'Twin').filter({ hasText: result });
  await expect(row('fails')).toHaveCount(1);
  await button(page, '1 failing playtest').click();
  await expect(button(playtestPane(page), 'Accept Result')).toBeVisible();
  await row('passes').click();
  await expect(button(playtestPane(page), 'Accept Result')).toHaveCount(0);
});

test('a saved playtest reruns after edits, opens at its failing turn, and accepts the new result', async ({
  launch,
}) => {
  const app = await launch({ sample: 'manor' });
  const { page } = app;
  await play(page, 'south', 'north', 'wait');
  await button(playtestPane(page), 'Save as playtest').click();
  const row = () => findInOutline(page, 'turn 3');
  await expect(await row()).toContainText('passes');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => existsSync(join(app.folder, 'playtests/the-kitchen-turn-3.yaml'))).toBe(true);

  app.write(
    'rooms.yaml',
    manor['rooms.yaml'].replace('north: kitchen', 'north: { to: kitchen, when: { flag: power_on } }'),
  );
  await expect(await row()).toContainText('fails');
  await (await row()).click();
  await expect(turn(page, 2)).toBeVisible();
  await expect(playtestPane(page)).toContainText('it needs "power_on is set"');
  await button(playtestPane(page), 'Accept Result').click();
  await expect(await row()).toContainText('passes');

  await page.getByRole('tab', { name: 'Logic' }).click();
  await expect(node(page, 'trigger:thunder').locator('[data-unexercised=true]')).toHaveCount(0);
  await (await row()).click({ button: 'right' });
  await page.getByRole('menuitemcheckbox', { name: 'Show Coverage' }).click();
  // No playtest hears the thunder, or asks the old man about all that he knows.
  const untested = page.locator('.react-flow__node:has([data-unexercised=true])');
  await expect
    .poll(() => untested.evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.id).sort()))
    .toEqual(['npc:old_man', 'trigger:thunder']);
});

test('broken YAML leaves the last good playtest running, marked as stale', async ({ launch }) => {
  const app = await launch({ sample: 'manor' });
  await play(app.page, 'south');
  app.write('rooms.yaml', `${manor['rooms.yaml']}- id: [\n`);
  await expect(playtestPane(app.page)).toContainText('Stale');
  await play(app.page, 'use generator');
  await expect(transcript(app.page)).toContainText('It coughs twice');
  app.write('rooms.yaml', manor['rooms.yaml']);
  await expect(playtestPane(app.page)).not.toContainText('Stale');
});

test('a loop of arrivals names its rooms, and the editor goes on', async ({ launch }) => {
  const rooms =
    '- { id: hall, exits: { up: ping } }\n- { id: ping, onEnter: { moveTo: pong } }\n- { id: pong, onEnter: { moveTo: ping } }\n';
  const { page } = await launch({
    files: { 'game.yaml': 'title: <b>Loop</b>\nwelcomeMessage: <img src=x onerror=alert(1)>\n', 'rooms.yaml': rooms },
  });
  await play(page, 'up', 'wait');
  await expect(transcript(page)).toContainText('"ping" and "pong"');
  await expect(transcript(page)).toContainText('<img src=x onerror=alert(1)>');
  await expect(turn(page, 1)).toBeVisible();
});

for (const [signal, words] of [
  ['SIGKILL', 'The engine stopped.'],
  ['SIGSTOP', 'The engine stopped answering.'],
]) {
  test(`after ${signal} the engine is restarted, the game replayed, and nothing typed is lost`, async ({ launch }) => {
    test.skip(!inElectron || (signal === 'SIGSTOP' && process.platform === 'win32'));
    const app = await launch({ sample: 'manor' });
    const { page } = app;
    await play(page, ...WIN.slice(0, 3));
    await expect(turn(page, 3)).toBeVisible();
    const pid = await app.electron.evaluate(
      ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Worldwright Engine').pid,
    );
    process.kill(pid, signal);
    await play(page, ...WIN.slice(3));
    await expect(page.getByRole('region', { name: 'Notifications' })).toContainText(`${words} It was restarted`);
    await expect(transcript(page)).toContainText('Turns: 5');
  });
}

test('axe finds no serious fault in the playtest or in any tab of the debugger', async ({ launch }) => {
  const { page } = await launch({ sample: 'last-boat' });
  await play(page, 'east', 'take all', 'west', 'south', 'board');
  await page.getByRole('tab', { name: 'Logic' }).click();
  await node(page, 'action:board').click();
  for (const tab of ['Endings', 'Conditions', 'Watches', 'State', 'Steps', 'Timeline']) {
    await showDebugger(page, tab);
    const { violations } = await axeOn(page).include('[data-pane=playtest]').include('[data-pane=debugger]').analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${tab}: ${id}: ${nodes[0].html}`)).toEqual([]);
  }
});

test('another arrangement, or a notice above the transcript, leaves its last line in view', async ({ launch }) => {
  const app = await launch({ sample: 'manor' });
  await app.page.getByRole('tab', { name: 'Playtest', exact: true }).click();
  await play(app.page, 'z', 'z');
  await expect(playtestPane(app.page)).toContainText('Turn 2');
  await expect(transcript(app.page).locator('p').first()).toBeInViewport();
  await app.page.keyboard.press('Alt+1');
  await expect(transcript(app.page).locator('p').first()).not.toBeInViewport();
  await expect(transcript(app.page).locator('p').last()).toBeInViewport({ ratio: 0.9 });

  await play(app.page, 'look', 'look', 'take lamp');
  app.write('items.yaml', `${app.read('items.yaml')}- id: [\n`);
  await expect(playtestPane(app.page)).toContainText('Stale');
  await expect(transcript(app.page).locator('p').last()).toBeInViewport({ ratio: 0.9 });

  await app.page.setViewportSize(SMALL_WINDOW);
  await app.page.getByRole('button', { name: 'Rewind one line' }).click();
  await runFromPalette(app.page, 'Tutorial');
  await expect(app.page.getByRole('heading', { name: 'Your first game' })).toBeVisible();
  await expect(playtestPane(app.page)).toContainText('Rewound');
  await expect.poll(async () => (await transcript(app.page).boundingBox()).height).toBeGreaterThan(64);
  await expect(transcript(app.page).locator('p').last()).toBeInViewport({ ratio: 0.9 });
});
