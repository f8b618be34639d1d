import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { installedPath } from '../host/installation.ts';
import { findElectron, hasDisplay, sandboxArguments } from './find-programs.ts';

// The README's picture: the last boat, with one player about to board, and the ending that waits for that selected.
const LINES = ['player: east', 'player2: north', 'player: take long oar', 'player: west', 'player: south'];
const SELECTED = 'ending:escaped';
const SIZE = { width: 1680, height: 1000 };

const executablePath = findElectron();
if (!executablePath || !hasDisplay()) {
  console.error("This needs Electron and a display: xvfb-run -a -s '-screen 0 1920x1200x24' npm run screenshot");
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'worldwright-'));
const world = join(scratch, 'last-boat');
cpSync(installedPath('samples/last-boat'), world, { recursive: true });
const app = await _electron.launch({
  executablePath,
  args: [...sandboxArguments(), installedPath(), `--user-data-dir=${join(scratch, 'profile')}`, '--lang=en-US', world],
  colorScheme: 'light',
  env: { ...process.env, LANGUAGE: 'en_US' },
});
try {
  const page = await app.firstWindow();
  await page.setViewportSize(SIZE);
  await page.getByRole('tab', { name: 'Logic' }).click();
  const node = page.locator(`[data-id="${SELECTED}"]`);
  await node.locator('[data-verdict]').waitFor();
  for (const [turn, line] of LINES.entries()) {
    await page.getByRole('textbox', { name: 'Command', exact: true }).fill(line);
    await page.keyboard.press('Enter');
    await page.getByText(`Turn ${turn + 1}`, { exact: true }).waitFor();
  }
  await node.click();
  await page.keyboard.press('0');
  await page.getByRole('textbox', { name: 'Command', exact: true }).focus();
  await page.mouse.move(SIZE.width / 4, 0);
  // The graph glides to its fit, and the YAML's marks follow the selection.
  await page.waitForTimeout(2000);
  // The scratch folder's name would mean nothing to a reader.
  await page.getByTitle(world).evaluate((folder) => folder.remove());
  await page.screenshot({ path: process.argv[2] ?? installedPath('docs/screenshot.png') });
} finally {
  await app.close();
  rmSync(scratch, { recursive: true, force: true });
}
