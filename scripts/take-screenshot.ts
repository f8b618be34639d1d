import { cpSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { installedPath } from '../host/installation.ts';
import { inEditor, play } from './in-editor.ts';

// The README's picture: a chart of The Salt Light, the solver's verdicts, and a conversation under way.
const LINES = ['north', 'north', 'west', 'take vinegar', 'talk to hester', '1'];
const SIZE = { width: 1600, height: 1160 };

const fill = (world: string): void => cpSync(installedPath('samples/salt-light'), world, { recursive: true });

async function drag(page: Page, divider: string, by: { x?: number; y?: number }): Promise<void> {
  const { x, y, width, height } = (await page.getByRole('separator', { name: divider }).boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + (by.x ?? 0), y + height / 2 + (by.y ?? 0), { steps: 4 });
  await page.mouse.up();
}

await inEditor(fill, async ({ page }) => {
  await page.setViewportSize(SIZE);
  await page.getByRole('tab', { name: 'Solver' }).click();
  await drag(page, "Sidebar's width", { x: 110 });
  await page.getByRole('button', { name: /inspector and (the )?YAML/i }).click();
  await drag(page, "Playtest's height", { y: -110 });
  await page.getByRole('tab', { name: 'Puzzles' }).click();
  await page.getByLabel('Chart of').selectOption('ending:salt_light');
  await page.getByText('Every ending reachable').first().waitFor();
  await page.getByRole('button', { name: 'Search Longer' }).click();
  await page
    .getByText(/no dead ends/)
    .first()
    .waitFor({ timeout: 60_000 });
  await play(page, LINES);
  await page.mouse.move(SIZE.width / 4, 0);
  // The chart ticks off the steps that have been played.
  await page.waitForTimeout(3000);
  await page.screenshot({ path: process.argv[2] ?? installedPath('docs/screenshot.png') });
});
