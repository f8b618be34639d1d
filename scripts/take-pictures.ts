// The manual's pictures, of the manual's own examples. Names on the command line choose among them.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { installedPath } from '../host/installation.ts';
import { inEditor, play, type Sitting } from './in-editor.ts';
import { examplesOf, type Texts } from './manual/examples.ts';

interface Picture {
  fill(world: string): void;
  size: { width: number; height: number };
  /** Pixels kept around what it is cropped to. */
  margin?: number;
  /** Sets the scene, and gives what the picture is cropped to, if not the whole window. */
  pose(sitting: Sitting): Promise<Locator | undefined>;
}

const writing = (files: Texts) => (world: string) => {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(world, path)), { recursive: true });
    writeFileSync(join(world, path), text);
  }
};

function fallenStar(): Texts {
  const { files } = examplesOf('tutorial', 4).at(-1)!;
  const wired = files['endings.yaml']!.replace('- inRoom: roof', '$&\n    - hasItem: star');
  return { ...files, 'endings.yaml': wired };
}

const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
const tab = (page: Page, name: string): Locator => page.getByRole('tab', { name, exact: true });

const PICTURES: Record<string, Picture> = {
  'first-game': {
    fill: writing(fallenStar()),
    size: { width: 1200, height: 720 },
    async pose({ page }) {
      await tab(page, 'Logic').click();
      await play(page, ['use ladder', 'up']);
      await page.getByText('Every ending reachable').waitFor();
      return undefined;
    },
  },
  'puzzle-chart': {
    fill: writing(examplesOf('puzzles').at(-1)!.files),
    size: { width: 1440, height: 1080 },
    margin: 13,
    async pose({ page }) {
      await tab(page, 'Puzzles').click();
      await play(page, ['take key', 'north']);
      return page.locator('.react-flow__node:visible');
    },
  },
  scene: {
    fill: writing(examplesOf('conversations')[0]!.files),
    size: { width: 1360, height: 900 },
    margin: 6,
    async pose({ page }) {
      await play(page, ['talk to ann', '1', '2']);
      await tab(page, 'Scene').click();
      return region(page, 'Scene').locator('[data-node]');
    },
  },
  trap: {
    fill: writing(examplesOf('testing').at(-1)!.files),
    size: { width: 1440, height: 540 },
    async pose({ page }) {
      await page.getByRole('banner').getByRole('button', { name: 'Solve', exact: true }).click();
      await region(page, 'Solver').getByText('Something is left behind').waitFor();
      return region(page, 'Solver');
    },
  },
  closed: {
    fill: writing(examplesOf('testing').at(-1)!.files),
    size: { width: 1440, height: 600 },
    async pose({ page }) {
      await play(page, ['take key', 'north', 'throw crank']);
      const debuggerPane = region(page, 'Condition debugger');
      await debuggerPane.getByText('Closed in').waitFor();
      return debuggerPane;
    },
  },
  'web-page': {
    fill: (world) => cpSync(installedPath('samples/manor'), world, { recursive: true }),
    size: { width: 980, height: 600 },
    async pose({ app, page, world }) {
      const file = join(world, '../index.html');
      execFileSync(process.execPath, [installedPath('dist/node/worldwright.js'), 'export', world, '--out', file]);
      await (await app.browserWindow(page)).evaluate((own, url) => own.loadURL(url), pathToFileURL(file).href);
      for (const line of ['south', 'north', 'take lamp']) {
        await page.getByRole('textbox', { name: 'Command', exact: true }).fill(line);
        await page.keyboard.press('Enter');
      }
      return undefined;
    },
  },
};

function boxAround(parts: Locator, kept: number) {
  return parts.evaluateAll((elements, margin) => {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const x = Math.max(0, Math.min(...boxes.map(({ left }) => left)) - margin);
    const y = Math.max(0, Math.min(...boxes.map(({ top }) => top)) - margin);
    const width = Math.max(...boxes.map(({ right }) => right)) + margin - x;
    return { x, y, width, height: Math.max(...boxes.map(({ bottom }) => bottom)) + margin - y };
  }, kept);
}

const wanted = process.argv.slice(2);
for (const [name, { fill, size, margin = 0, pose }] of Object.entries(PICTURES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  await inEditor(fill, async (sitting) => {
    const { page } = sitting;
    await page.setViewportSize(size);
    const parts = await pose(sitting);
    await page.mouse.move(size.width / 4, 0);
    // Views glide into place.
    await page.waitForTimeout(2000);
    await page.screenshot({
      path: installedPath('docs/pictures', `${name}.png`),
      clip: parts && (await boxAround(parts, margin)),
    });
  });
}
