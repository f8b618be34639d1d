import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { installedPath } from '../host/installation.ts';
import { launchElectron } from '../test/e2e/support/launchers.ts';
import { figure, median, type Result, type Section } from './measure.ts';

const CHART = '[aria-label="Puzzle chart"]';
const ROUNDS = 3;

/** Where each card's middle is in the window. */
async function placesIn(page: Page): Promise<Map<string, [number, number]>> {
  const places = await page.locator(`${CHART} [data-id].react-flow__node`).evaluateAll((cards) =>
    cards.map((card): [string, [number, number]] => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return [card.dataset.id!, [x + width / 2, y + height / 2]];
    }),
  );
  return new Map(places);
}

/** One opening of salt-light: the wait for its chart once the verdicts are in, and how far cards move when a step is added. */
async function round(): Promise<{ wait: number; moves: number[] }> {
  const scratch = mkdtempSync(join(tmpdir(), 'worldwright-bench-'));
  cpSync(installedPath('samples', 'salt-light'), join(scratch, 'world'), { recursive: true });
  const running = await launchElectron([join(scratch, 'world')], join(scratch, 'profile'), () => {});
  const { page } = running;
  const drawn = (selector = ''): Promise<unknown> =>
    page.waitForSelector(`${CHART}[aria-busy=false] [data-id${selector}]`, { state: 'attached' });
  try {
    // A second after the verdicts are in, the author turns to the chart.
    await page.getByRole('group', { name: 'Solver status' }).getByText('Every ending reachable').waitFor();
    await page.getByRole('tab', { name: 'Puzzles' }).hover();
    await page.waitForTimeout(1000);
    await page.evaluate((chart) => {
      addEventListener('pointerdown', () => performance.mark('asked'), { capture: true, once: true });
      const watch = (): unknown =>
        document.querySelector(`${chart} [data-id]`) ? performance.mark('drawn') : requestAnimationFrame(watch);
      watch();
    }, CHART);
    await page.getByRole('tab', { name: 'Puzzles' }).click();
    await drawn();
    const wait = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return performance.measure('wait', 'asked', 'drawn').duration;
    });

    await page.getByRole('button', { name: 'Fill the Window' }).click();
    await page.locator(`${CHART} [data-id="step:fill_lamp_with_salt"]`).click();
    const before = await placesIn(page);
    await page.keyboard.press('a');
    await page.getByLabel('What the player does').fill('polish the funnel');
    await page.keyboard.press('Enter');
    await drawn('="step:polish_funnel"');
    await page.waitForTimeout(500);
    const after = await placesIn(page);
    return { wait, moves: [...before].map(([id, [x, y]]) => Math.hypot(after.get(id)![0] - x, after.get(id)![1] - y)) };
  } finally {
    await running.quit();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function run(): Promise<Result[]> {
  const rounds = [];
  for (let i = 0; i < ROUNDS; i++) rounds.push(await round());
  const { moves } = rounds[0]!;
  return [
    {
      name: "salt-light's longest chart, asked for a second after its verdicts",
      detail: `from a click on Puzzles to its cards: ${rounds.map(({ wait }) => figure(wait)).join(', ')} ms`,
      value: median(rounds.map(({ wait }) => wait)),
      unit: ' ms',
      target: { atMost: 1000 },
    },
    {
      name: 'how far the median card moves when a step is added',
      detail: `of ${moves.length} cards, the furthest moves ${figure(Math.max(...moves))} px`,
      value: median(moves),
      unit: ' px',
      target: { atMost: 40 },
    },
  ];
}

export const chart: Section = { name: 'chart', needsTheApp: true, run };
