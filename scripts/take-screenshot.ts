import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { installedPath } from '../host/installation.ts';
import { findElectron, hasDisplay, sandboxArguments } from './find-programs.ts';

// The README's picture: the chart of The Salt Light, a few steps into a playtest.
const LINES = ['north', 'north', 'west', 'talk to hester', 'take vinegar', 'up', 'take sheet'];
const SELECTED = 'step:test_bin_with_vinegar';
const SIZE = { width: 1920, height: 1200 };

const executablePath = findElectron();
if (!executablePath || !hasDisplay()) {
  console.error("This needs Electron and a display: xvfb-run -a -s '-screen 0 2000x1300x24' npm run screenshot");
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'worldwright-'));
const world = join(scratch, 'salt-light');
cpSync(installedPath('samples/salt-light'), world, { recursive: true });
const app = await _electron.launch({
  executablePath,
  args: [...sandboxArguments(), installedPath(), `--user-data-dir=${join(scratch, 'profile')}`, '--lang=en-US', world],
  colorScheme: 'light',
  env: { ...process.env, LANGUAGE: 'en_US' },
});
try {
  const page = await app.firstWindow();
  await page.setViewportSize(SIZE);
  await page.getByRole('tab', { name: 'Puzzles' }).click();
  await page.getByLabel('Chart of').selectOption('ending:salt_light');
  await page.getByText('Every ending reachable').waitFor();
  for (const [turn, line] of LINES.entries()) {
    await page.getByRole('textbox', { name: 'Command', exact: true }).fill(line);
    await page.keyboard.press('Enter');
    await page.getByText(`Turn ${turn + 1}`, { exact: true }).waitFor();
  }
  await page.locator(`[data-id="${SELECTED}"]`).click();
  await page.getByRole('textbox', { name: 'Command', exact: true }).focus();
  await page.mouse.move(SIZE.width / 4, 0);
  // The YAML's marks follow the selection.
  await page.waitForTimeout(2000);
  // The scratch folder's name would mean nothing to a reader.
  await page.getByTitle(world).evaluate((folder) => folder.remove());
  await page.screenshot({ path: process.argv[2] ?? installedPath('docs/screenshot.png') });
} finally {
  await app.close();
  rmSync(scratch, { recursive: true, force: true });
}
