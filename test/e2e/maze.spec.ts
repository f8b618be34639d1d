import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { planMaze } from '../../shared/combat/maze/plan.ts';
import { writeMaze } from '../../shared/combat/maze/write-maze.ts';
import { expect, inElectron, test } from './support/app.ts';
import { button, outlineRow, runFromPalette } from './support/shell.ts';

test('New maze previews its options, keeps them when a folder is refused, and opens that maze', async ({ launch }) => {
  test.skip(!inElectron);
  const app = await launch({ start: 'welcome' });
  const { page } = app;
  const dialog = page.getByRole('dialog', { name: 'New maze' });
  const map = dialog.getByRole('img', { name: 'Map of the maze' });
  await page.getByRole('button', { name: /^New maze/ }).click();
  const before = await map.innerHTML();
  await button(dialog, 'Shuffle').click();
  await dialog.getByLabel('Seed').fill('7');
  expect(await map.innerHTML()).not.toBe(before);

  await dialog.getByLabel('Rooms across').fill('3');
  await dialog.getByLabel('Loops').fill('9');
  await expect(dialog.getByRole('alert')).toContainText('from 0 to 8');
  await expect(button(dialog, 'Create Maze…')).toBeDisabled();
  await dialog.getByLabel('Loops').press('ArrowDown');
  await dialog.getByLabel('Encounter chance').fill('100');
  await expect(dialog.getByRole('status')).toHaveText(
    '15 rooms, 13 with an encounter. The way out is 6 steps from the start.',
  );

  await app.answerFileDialogs(app.profile);
  await page.keyboard.press('Enter');
  await expect(page.getByText('already holds files').first()).toBeVisible();
  await app.answerFileDialogs(join(app.scratch, 'maze'));
  await page.getByRole('button', { name: /^New maze/ }).click();
  await button(dialog, 'Create Maze…').click();
  await expect(outlineRow(page, /Entrance/)).toBeVisible();
  expect(readFileSync(join(app.scratch, 'maze/rooms.yaml'), 'utf8')).toBe(
    writeMaze(planMaze({ width: 3, height: 5, loops: 8, seed: 7, encounterChance: 100 }))['rooms.yaml'],
  );

  await runFromPalette(page, 'Recent Worlds and Samples');
  await page.getByRole('button', { name: /^The Goblin Maze/ }).click();
  await expect(outlineRow(page, /Mine Mouth/)).toBeVisible();
});
