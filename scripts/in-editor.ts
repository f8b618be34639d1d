import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { installedPath } from '../host/installation.ts';
import { findElectron, hasDisplay, sandboxArguments } from './find-programs.ts';

export interface Sitting {
  app: ElectronApplication;
  page: Page;
  /** The world's folder. */
  world: string;
}

/** Opens the built app, in light and in English, on a scratch folder that `fill` makes a world of. */
export async function inEditor(fill: (world: string) => void, act: (sitting: Sitting) => Promise<void>): Promise<void> {
  const executablePath = findElectron();
  if (!executablePath || !hasDisplay()) {
    console.error("This needs Electron and a display. Begin the command with xvfb-run -a -s '-screen 0 2000x1300x24'");
    process.exit(2);
  }
  const scratch = mkdtempSync(join(tmpdir(), 'worldwright-'));
  const world = join(scratch, 'world');
  fill(world);
  const app = await _electron.launch({
    executablePath,
    args: [
      ...sandboxArguments(),
      installedPath(),
      `--user-data-dir=${join(scratch, 'profile')}`,
      '--lang=en-US',
      world,
    ],
    colorScheme: 'light',
    env: { ...process.env, LANGUAGE: 'en_US' },
  });
  try {
    const page = await app.firstWindow();
    // The scratch folder's name would mean nothing to a reader.
    await page.getByTitle(world).evaluate((folder) => folder.setAttribute('style', 'display: none'));
    await act({ app, page, world });
  } finally {
    await app.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Plays a new game's first lines, each of which must take a turn. */
export async function play(page: Page, lines: string[]): Promise<void> {
  for (const [turn, line] of lines.entries()) {
    await page.getByRole('textbox', { name: 'Command', exact: true }).fill(line);
    await page.keyboard.press('Enter');
    await page.getByText(`Turn ${turn + 1}`, { exact: true }).waitFor();
  }
}
