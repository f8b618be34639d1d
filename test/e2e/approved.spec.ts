import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app.ts';
import { playtestPane } from './support/playtest.ts';
import { button, outlineRow } from './support/shell.ts';

test.use({ sharesProcess: true });

const rooms = (hall: string, culprit: string): string =>
  `- { id: hall, description: ${hall}, exits: { north: yard } }\n- { id: yard, description: It was the ${culprit}. }\n`;

test('an approved playtest fails on a changed word, takes changes one by one, and keeps its transcript when renamed', async ({
  launch,
}) => {
  const files = {
    'game.yaml': 'title: Clue\n',
    'rooms.yaml': rooms('Cold.', 'doctor'),
    'playtests/walk.yaml': 'name: The Walk\ncommands: [north]\n',
  };
  const app = await launch({ files });
  const { page } = app;
  const saved = () => readdirSync(join(app.folder, 'playtests')).sort();
  const row = outlineRow(page, 'The Walk');
  await row.filter({ hasText: 'passes' }).click();
  await button(playtestPane(page), 'Approve transcript').click();
  await expect(button(playtestPane(page), 'Approve transcript')).toHaveCount(0);
  await expect(page.getByRole('tab', { name: /playtests\/walk/ })).toBeVisible();

  app.write('rooms.yaml', rooms('Warm.', 'captain'));
  await button(playtestPane(page), 'Review Changes').click();
  const review = page.getByRole('dialog', { name: 'Changes to approved text' });
  await expect(review.getByRole('deletion')).toHaveText(['Cold', 'doctor']);
  await button(review.getByRole('listitem', { name: /^Turn 1/ }), 'Accept').click();
  await expect(review.getByRole('insertion')).toHaveText(['Warm']);
  await button(review, 'Undo').click();
  await expect(review.getByRole('insertion')).toHaveText(['Warm', 'captain']);
  await button(review, 'Accept All').click();
  await button(review, 'Close').click();
  await expect(row).toContainText('passes');

  await row.click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename…' }).click();
  await page.getByRole('textbox', { name: 'New name' }).fill('Stroll');
  await page.keyboard.press('Enter');
  await expect(outlineRow(page, 'Stroll')).toContainText('passes');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(saved).toEqual(['stroll.approved.txt', 'stroll.yaml']);
  expect(readFileSync(join(app.folder, 'playtests/stroll.approved.txt'), 'utf8')).toContain('It was the captain.');

  await outlineRow(page, 'Stroll').click({ button: 'right' });
  await page.getByRole('menuitem', { name: /^Delete(?! Approved)/ }).click();
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(saved).toEqual([]);
});
