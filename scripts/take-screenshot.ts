import { cpSync } from 'node:fs';
import { installedPath } from '../host/installation.ts';
import { inEditor, play } from './in-editor.ts';

// The README's picture: the chart of The Salt Light, a few steps into a playtest.
const LINES = ['north', 'north', 'west', 'talk to hester', 'take vinegar', 'up', 'take sheet'];
const SELECTED = 'step:test_bin_with_vinegar';
const SIZE = { width: 1920, height: 1200 };

const fill = (world: string): void => cpSync(installedPath('samples/salt-light'), world, { recursive: true });

await inEditor(fill, async ({ page }) => {
  await page.setViewportSize(SIZE);
  await page.getByRole('tab', { name: 'Puzzles' }).click();
  await page.getByLabel('Chart of').selectOption('ending:salt_light');
  await page.getByText('Every ending reachable').waitFor();
  await play(page, LINES);
  await page.locator(`[data-id="${SELECTED}"]`).click();
  await page.getByRole('textbox', { name: 'Command', exact: true }).focus();
  await page.mouse.move(SIZE.width / 4, 0);
  // The YAML's marks follow the selection.
  await page.waitForTimeout(2000);
  await page.screenshot({ path: process.argv[2] ?? installedPath('docs/screenshot.png') });
});
