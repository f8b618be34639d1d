import { expect, type Locator, type Page } from '@playwright/test';
import { sampleTexts } from '../../support/worlds.ts';

const sample = sampleTexts('ship-it');
const FIRST_HAND = 'predict, predict, write_code, less_code, less_code';
const SECOND_HAND = 'refactor, predict, predict, predict, predict';

/** The sample with closed hands, a known deal, and the first seat to begin. Only the second seat holds a Refactor. */
export const CLOSED_SHIP_IT = {
  ...sample,
  'game.yaml': sample['game.yaml'].replace('randomFirst: true', 'firstSeat: 1'),
  'zones.yaml': sample['zones.yaml'].replace('seenBy: everyone', 'seenBy: owner'),
  'decks.yaml': sample['decks.yaml'].replace('colour: blue', `colour: blue\n  top: [${FIRST_HAND}, ${SECOND_HAND}]`),
};

export const tableIn = (page: Page): Locator => page.getByRole('region', { name: 'Table', exact: true });
export const handIn = (page: Page): Locator => page.getByRole('region', { name: 'Your hand' }).getByRole('listitem');

/** The first turn of `CLOSED_SHIP_IT`: two discards and a play, which take pawn 1 to tile 4. */
export async function playFirstTurn(page: Page, expectAccessible: () => Promise<void>): Promise<void> {
  const [table, hand, zoom] = [tableIn(page), handIn(page), page.getByRole('dialog')];
  const moves = zoom.getByRole('group', { name: 'Moves' }).getByRole('button');
  await expect(table.getByRole('status')).toHaveText('Your turn, player Round 1 3 moves left');
  await table.getByRole('button', { name: 'Draw from Actions' }).click();
  await expect(table.getByRole('alert')).toHaveText('Your hand is full, with 5 cards.');

  await table.getByRole('button', { name: 'Tile 1: Pick a Goal, with pawn 1' }).click();
  await expect(zoom).toContainText('What should the program do next?');
  for (const key of ['Escape', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(zoom).toHaveAccessibleName('Find an Example');
  await page.keyboard.press('Escape');

  await hand.filter({ hasText: /^Write Code/ }).click();
  await expect(zoom).toContainText('Code is written on tiles 3, 5 and 7.');
  await expect(moves).toHaveText(['Discard']);
  await expectAccessible();
  await zoom.getByRole('button', { name: 'Close' }).click();
  await hand.nth(1).click();
  await moves.click();
  await expect(table.getByRole('button', { name: 'Discards of Actions: 1 card, with Predict on top' })).toBeVisible();

  // The second discard is by keys alone, from where the first left the focus.
  await expect(page.getByRole('region', { name: 'Your hand' })).toBeFocused();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(moves).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(table.getByRole('group', { name: 'Actions' }).getByRole('button')).toHaveText([
    'skip ahead',
    'set a timebox',
    'End turn',
  ]);
  await expectAccessible();

  await hand.getByRole('button', { name: 'Write Code, can be played' }).click();
  await expect(moves).toHaveText(['Play', 'Discard']);
  await moves.first().click();
  await expect(table.getByRole('button', { name: "Tile 4: It Won't Build, with pawn 1" })).toBeVisible();
  await expect(table.getByRole('group', { name: 'In play: 1 card' })).toContainText('Write Code');
}
