import { readdirSync } from 'node:fs';
import { installedPath } from '../../host/installation.ts';
import { filesOf, GraphDriver } from './graph-driver.ts';
import { expect, test } from './support/app.ts';
import { SMALL_WINDOW } from './support/fit.ts';
import { illegibilities } from './support/legibility.ts';
import { play } from './support/playtest.ts';

test.use({ sharesProcess: true });

for (const sample of readdirSync(installedPath('samples'))) {
  test(`${sample} opens readable in every view, in a small window and a larger one`, async ({ launch }) => {
    const { page } = await launch({ sample });
    const tabs = page.getByRole('tablist', { name: 'Graph view' });
    const pane = page.locator('[data-pane]').filter({ has: tabs }).last();
    await expect(page.getByRole('application', { name: 'World graph' })).toHaveAttribute('aria-busy', 'false');
    for (const view of await tabs.getByRole('tab').allTextContents()) {
      await tabs.getByRole('tab', { name: view }).click();
      await expect(tabs.getByRole('tab', { name: view })).toHaveAttribute('aria-selected', 'true');
      await expect(pane.locator('[aria-busy=true]')).toHaveCount(0);
      for (const size of [SMALL_WINDOW, { width: 1440, height: 900 }]) {
        await page.setViewportSize(size);
        // The view follows its pane in the frame after.
        await page.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        expect.soft(await pane.evaluate(illegibilities), `${view} at ${size.width}×${size.height}`).toEqual([]);
      }
    }
  });
}

test.describe(() => {
  test.use({ solves: true });

  test('long names are whole, and marks cover nothing, with a playtest, problems, verdicts and notes', async ({
    launch,
  }) => {
    const notes = 'To do';
    const world = {
      game: { format: 2, title: 'Marks' },
      rooms: [
        {
          id: 'hall',
          region: 'The Old House',
          name: 'The Very Long Gallery of the Honourable Company of Cartographers',
          notes,
          items: ['map', 'key'],
          exits: { east: { to: 'yard', door: 'gate' } },
        },
        {
          id: 'yard',
          name: 'Donaudampfschifffahrt',
          notes,
          npcs: ['cook'],
          exits: { west: { to: 'hall', door: 'gate' } },
        },
        { id: 'vault', name: '地下の宝物庫と長い廊下の奥の部屋', notes, items: ['gem'], exits: { north: 'hall' } },
      ],
      items: [
        { id: 'map', name: 'a water-stained map of the WHOLE western archipelago', notes },
        { id: 'key', notes },
        { id: 'gem', notes },
        { id: 'gate', name: 'the wrought-iron garden gate', notes, openable: true, open: true },
      ],
      npcs: [{ id: 'cook', notes }],
      triggers: [
        {
          id: 'the_bell_rings_when_somebody_enters_the_yard',
          notes,
          when: [{ inRoom: 'yard' }],
          effects: [{ setFlag: 'a' }],
        },
      ],
      endings: [
        {
          id: 'rich',
          title: 'Rich Beyond the Dreams of Any Honest Cartographer',
          notes,
          victory: true,
          when: [{ hasItem: 'gem' }, { flag: 'a' }],
        },
      ],
    };
    const app = await launch({ files: filesOf(world) });
    const graph = await GraphDriver.of(app);
    await app.page.setViewportSize({ width: 1440, height: 900 });
    await play(app.page, 'east');
    await expect(graph.node('room:vault').locator('[data-problems]')).toBeVisible();
    await expect(graph.node('room:vault').locator('[data-verdict]')).toBeVisible();
    for (const view of ['Map', 'Logic']) {
      await graph.view(view);
      await expect(graph.canvas).toHaveAttribute('data-distance', 'near');
      expect(await graph.canvas.evaluate(illegibilities), view).toEqual([]);
    }
  });
});
