import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { launchElectron } from '../test/e2e/support/launchers.ts';
import { figure, median, type Result, type Section } from './measure.ts';
import { gridWorld, writeWorld } from './worlds.ts';

const ROOMS = 5000;
const AT_MOST_MS = 100;

/** Milliseconds from each key until the frame after it has been drawn. */
export async function timesOf(page: Page, keys: string[]): Promise<number[]> {
  const times: number[] = [];
  for (const key of keys) {
    const timing = await page.evaluateHandle(() => ({
      drawn: new Promise<number>((resolve) => {
        const time = ({ timeStamp }: Event): unknown =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        addEventListener('keydown', time, { capture: true, once: true });
      }),
    }));
    await page.keyboard.press(key);
    times.push(await timing.evaluate(({ drawn }) => drawn));
  }
  return times;
}

export function result(name: string, times: number[]): Result {
  const detail = `5,000 rooms; the slowest key took ${figure(Math.max(...times))} ms`;
  return { name, detail, value: median(times), unit: ' ms', target: { atMost: AT_MOST_MS } };
}

async function inTheApp(page: Page): Promise<Result[]> {
  await page.getByText('Engine ready', { exact: true }).waitFor({ timeout: 60_000 });
  await page.waitForTimeout(3000);
  await page.getByRole('treeitem', { name: /^Rooms/ }).click();
  const folding = await timesOf(page, Array(9).fill('Enter'));
  await page.getByRole('searchbox', { name: 'Filter the outline' }).focus();
  const filtering = await timesOf(page, [...'cloister 43']);
  await page.keyboard.press('ControlOrMeta+K');
  const palette = page.getByRole('dialog', { name: 'Palette' });
  await palette.waitFor();
  const finding = await timesOf(page, [...'chalked a tally']);
  await palette.getByRole('group', { name: 'Text' }).waitFor();
  return [
    result('folding the outline’s rooms', folding),
    result('a key in the outline’s filter', filtering),
    result('a key in the palette, finding prose', finding),
  ];
}

async function run(): Promise<Result[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-bench-')));
  const running = await launchElectron(
    [writeWorld(join(scratch, 'world'), gridWorld(ROOMS))],
    join(scratch, 'profile'),
    () => {},
  );
  try {
    return await inTheApp(running.page);
  } finally {
    await running.quit();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const finding: Section = { name: 'finding', needsTheApp: true, run };
