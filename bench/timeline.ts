import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { inElectron, launchElectron } from '../test/e2e/support/launchers.ts';
import { figure, median, type Result, type Section } from './measure.ts';
import { walk } from './playtest.ts';
import { gridWorld, writeWorld } from './worlds.ts';

const LONG = 10_000;
const SHORT = 300;
const REWINDS = 15;
const FRAMES = 60;

interface Times {
  rewinds: number[];
  frames: number[];
}

/** Milliseconds from a click until the playtest shows another turn. */
async function timedClick(page: Page, x: number, y: number): Promise<number> {
  // In an object, so that it is set up before the click and awaited after.
  const stopwatch = await page.getByRole('log').evaluateHandle((log) => ({
    time: new Promise<number>((resolve) => {
      let clicked = 0;
      addEventListener('click', (event) => (clicked = event.timeStamp), { capture: true, once: true });
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - clicked));
      });
      observer.observe(log, { subtree: true, childList: true });
      setTimeout(resolve, 10_000, Infinity);
    }),
  }));
  await page.mouse.click(x, y);
  return stopwatch.evaluate(({ time }) => time);
}

/** Opens a saved playtest of this many turns, then scrolls through it with the wheel and rewinds to turns far apart. */
async function browse(page: Page, turns: number): Promise<Times> {
  await page.getByRole('treeitem', { name: `${turns} turns passes` }).click();
  await page
    .getByRole('region', { name: 'Playtest', exact: true })
    .getByText(`Turn ${turns}`, { exact: true })
    .waitFor();
  const list = page.getByRole('listbox', { name: 'Turns' });
  const box = (await list.boundingBox())!;
  await page.mouse.move(box.x + 60, box.y + box.height / 2);
  const nextFrame = (): Promise<unknown> => page.evaluate(() => new Promise(requestAnimationFrame));
  const times: Times = { rewinds: [], frames: [] };
  for (let frame = 0; frame < FRAMES; frame++) {
    const start = performance.now();
    await page.mouse.wheel(0, -60);
    await nextFrame();
    times.frames.push(performance.now() - start);
  }
  for (let rewind = 0; rewind < REWINDS; rewind++) {
    // Between the middle and the end, so that the transcript is full in both timelines.
    await list.evaluate(
      (element, share) => element.scrollTo(0, element.scrollHeight * share),
      0.45 + ((rewind * 7) % 15) / 30,
    );
    await page.waitForTimeout(250);
    times.rewinds.push(await timedClick(page, box.x + 60, box.y + box.height / 2));
  }
  return times;
}

async function run(): Promise<Result[]> {
  if (!inElectron) throw new Error('This section needs Electron and a display.');
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-bench-')));
  const playtests = [LONG, SHORT].map((turns) => [
    `playtests/${turns}.yaml`,
    `name: ${turns} turns\ncommands:\n${walk(turns)
      .map((line) => `  - ${line}\n`)
      .join('')}`,
  ]);
  mkdirSync(join(scratch, 'world/playtests'), { recursive: true });
  const folder = writeWorld(join(scratch, 'world'), { ...gridWorld(50), ...Object.fromEntries(playtests) });
  const running = await launchElectron([folder], join(scratch, 'profile'), () => {});
  try {
    const { page } = running;
    await page.getByRole('tab', { name: 'Timeline' }).click();
    await page.getByRole('searchbox', { name: 'Filter the outline' }).fill('turns');
    const short = await browse(page, SHORT);
    const long = await browse(page, LONG);
    const result = (name: string, pick: keyof Times): Result => ({
      name: `${name} in a timeline of 10,000 turns, against 300`,
      detail: `${figure(median(long[pick]))} ms against ${figure(median(short[pick]))} ms; the slowest took ${figure(Math.max(...long[pick]))} ms`,
      value: median(long[pick]) / median(short[pick]),
      unit: '×',
      target: { atMost: 2 },
    });
    return [result('a frame of scrolling', 'frames'), result('a rewind', 'rewinds')];
  } finally {
    await running.quit();
    rmSync(scratch, { recursive: true, force: true });
  }
}

export const timeline: Section = { name: 'timeline', run };
