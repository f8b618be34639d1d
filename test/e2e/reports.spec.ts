import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/find-programs.ts';
import { CLI, expect, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';

test.use({ sharesProcess: true });

const WORLD = {
  'game.yaml': 'format: 2\ntitle: Porch\n',
  'rooms.yaml': '- id: hall\n  name: Hall\n  description: A faded mural covers one wall.\n  items: [lamp]\n',
  'items.yaml': '- id: lamp\n  name: tin lamp\n',
};

async function testersReport(folder: string, page: string): Promise<string> {
  execFileSync(process.execPath, [CLI, 'export', folder, '--out', page]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const tab = await browser.newPage();
    await tab.goto(pathToFileURL(page).href);
    for (const line of ['examine mural', 'take lantern', '* <b>What</b> is the light called?', 'take lamp']) {
      await tab.getByRole('textbox').fill(line);
      await tab.keyboard.press('Enter');
    }
    await tab.reload();
    await expect(tab.getByText('Turn 1', { exact: true })).toBeVisible();
    await tab.getByRole('button', { name: 'Menu' }).click();
    await tab.getByRole('button', { name: 'Notes and report…' }).click();
    const [download] = await Promise.all([
      tab.waitForEvent('download'),
      tab.getByRole('button', { name: 'Save report' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('porch.report.json');
    await download.saveAs(`${page}.report.json`);
    return `${page}.report.json`;
  } finally {
    await browser.close();
  }
}

test("a tester's report is dropped on the editor, replays with its note, and a wording is mended in a click", async ({
  launch,
}) => {
  test.skip(!findChromium(), 'The exported page is played in a browser from PATH.');
  const app = await launch({ files: WORLD });
  const { page } = app;
  const report = await testersReport(app.folder, join(app.scratch, 'game.html'));
  await expect(page.getByRole('tab', { name: 'Outline' })).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Reports' })).toBeHidden();

  const drag = await page.context().newCDPSession(page);
  const data = { items: [], files: [report], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await drag.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  const pane = page.getByRole('region', { name: 'Reports' });
  const row = (typed: string) => pane.getByRole('listitem').filter({ hasText: typed });
  await expect(row('examine mural').getByRole('button', { name: 'Add Detail' })).toBeVisible();
  expect((await axeOn(page).include('[data-pane=reports]').analyze()).violations).toEqual([]);

  await row('What').getByRole('button').click();
  await expect(page.getByRole('log')).toContainText('take lantern');
  await expect(page.getByRole('log').getByRole('note')).toHaveText('<b>What</b> is the light called?');

  await row('take lantern').getByRole('button', { name: 'Alias of tin lamp' }).dblclick();
  await expect(row('take lantern')).toContainText('Understood now');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(row('take lantern')).not.toContainText('Understood now');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(() => app.read('items.yaml'))
    .toMatch(/^- id: lamp\n {2}name: tin lamp\n {2}aliases:\s+(- lantern|\[lantern\])\n$/);

  await page.reload();
  await page.getByRole('tab', { name: 'Reports' }).click();
  await expect(row('take lantern')).toContainText('Understood now');
  await expect(pane).toContainText('It is from another version');
});
