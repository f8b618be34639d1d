import { expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { conditionIn, debuggerPane, playtestPane, showDebugger, transcript } from './support/playtest.ts';
import { button } from './support/shell.ts';
import { CLOSED_SHIP_IT, handIn, playFirstTurn, tableIn } from './support/ship-it.ts';

test.use({ sharesProcess: true });

test("a turn is played by clicks on the editor's table, which shows all hands or one seat's view", async ({
  launch,
}) => {
  const walking = CLOSED_SHIP_IT['game.yaml'].replace('walking: false', 'walking: true');
  const { page } = await launch({ sample: 'ship-it', files: { ...CLOSED_SHIP_IT, 'game.yaml': walking } });
  const [pane, table] = [playtestPane(page), tableIn(page)];
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(pane, 'Players and seed').click();
  await page.getByRole('combobox', { name: 'Mode' }).selectOption('Pairs');
  await expect(page.getByRole('dialog')).toContainText('needs an even number of players');
  await page.getByRole('combobox', { name: 'Players' }).selectOption('2');
  await button(page, 'Start Game').click();
  await button(pane, 'Show Table').click();
  await expect(table.getByRole('listitem', { name: 'player and player2' })).toContainText('Refactor');

  await page.getByRole('combobox', { name: 'Whose view of the table' }).selectOption("player's view");
  await expect(table.getByRole('group', { name: 'Hand of player2: 5 cards, face down' })).toBeVisible();
  await playFirstTurn(page, async () => {
    const { violations } = await axeOn(page).include('[data-pane=table]').analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
  for (const place of [table, transcript(page)]) await expect(place).not.toContainText('Refactor');
  await table.getByRole('button', { name: 'Draw from Actions' }).click();
  await expect(table.getByRole('alert')).toHaveText("It is player2's turn.");

  await button(page, '+1 min').dblclick();
  await expect(table).toContainText('2 min');
  await expect(transcript(page)).not.toContainText('clock 1');
  await page.getByRole('combobox', { name: 'Whose view of the table' }).selectOption('All hands');
  await expect(handIn(page).first()).toContainText('Refactor');
  await button(table, 'End turn').click();
  await expect(table.getByRole('status')).toContainText('Your turn, player Round 2');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const board = table.getByRole('region', { name: 'Board' });
  await board.evaluate((element) =>
    element.addEventListener('transitionrun', (event) => element.setAttribute('data-glided', event.propertyName)),
  );
  await button(board, 'Tile 5: Stub It Out').click();
  await button(page.getByRole('dialog'), 'Go here (next)').click();
  await expect(button(board, 'Tile 5: Stub It Out, with pawn 1')).toBeVisible();
  await expect(board).toHaveAttribute('data-glided', 'transform');

  await showDebugger(page, 'Conditions');
  await handIn(page)
    .filter({ hasText: /^Less Code/ })
    .first()
    .click();
  await page.keyboard.press('Escape');
  const playing = debuggerPane(page).getByRole('listitem', { name: 'play Less Code', exact: true });
  await expect(conditionIn(playing, "it is the player's turn")).toHaveAttribute('data-holds', 'true');

  const yaml = page.getByRole('tab', { name: 'YAML', exact: true });
  await expect(yaml).toBeHidden();
  await page.getByRole('tab', { name: 'Table' }).press('ArrowLeft');
  await expect(table).toBeHidden();
  await expect(yaml).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Script' })).toBeFocused();
});
