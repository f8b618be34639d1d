import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app.ts';
import { play, playtestPane, transcript } from './support/playtest.ts';
import { button, outlineRow } from './support/shell.ts';

const files = {
  'game.yaml': 'format: 2\ntitle: Isle\nstartRoom: jetty\n',
  'rooms.yaml': `- { id: jetty, region: Shore, items: [oar], npcs: [ada], exits: { north: tower } }
- { id: tower, region: Hill, description: Wind and gulls., exits: { south: jetty } }
`,
  'items.yaml': '- id: oar\n',
  'npcs.yaml': '- { id: ada, topics: [{ id: tide, prompt: the tide, text: It is out. }] }\n',
};

const jetty = (page) => page.locator('[data-id="room:jetty"]');

function stored(profile: string): string {
  try {
    return readdirSync(join(profile, 'left-off'))
      .map((name) => readFileSync(join(profile, 'left-off', name), 'utf8'))
      .join();
  } catch {
    return '';
  }
}

test.describe(() => {
  test.use({ sharesProcess: true });

  test('the outline groups by region and speaker, and folds by mouse and keys', async ({ launch }) => {
    const { page } = await launch({ files });
    await outlineRow(page, 'Hill').click();
    await expect(outlineRow(page, 'tower')).toBeHidden();
    await outlineRow(page, 'jetty').click();
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowDown'])
      await page.keyboard.press(key);
    await expect(outlineRow(page, 'the tide')).toHaveAttribute('aria-selected', 'true');
    await expect(page.locator('[data-pane=source]')).toContainText('It is out.');
    for (let up = 0; up < 5; up++) await page.keyboard.press('ArrowLeft');
    await expect(outlineRow(page, 'the tide')).toBeHidden();
    await page.keyboard.press('Insert');
    await expect(outlineRow(page, 'Shore')).toContainText('2');

    await page.locator('[data-id="room:tower"]').click();
    await expect(outlineRow(page, 'tower')).toHaveAttribute('aria-selected', 'true');
  });
});

test('a world opens as it was left', async ({ launch }) => {
  const app = await launch({ files });
  await play(app.page, 'take oar', 'north');
  await outlineRow(app.page, 'Hill').click();
  await outlineRow(app.page, 'oar').click();
  await app.page.getByRole('tab', { name: 'Write' }).click();
  await button(app.page, 'Unfold Playtest and Debugger').click();
  await button(app.page, 'Fold Hill').click();
  await jetty(app.page).hover();
  await app.page.mouse.wheel(0, 100);
  await expect.poll(() => stored(app.profile)).toMatch(/"folded":\["Hill"\].*"zoom"/);
  const seen = await jetty(app.page).boundingBox();

  const page = await app.relaunch();
  await expect(playtestPane(page)).toContainText('Your last playtest is back, at turn 2.');
  await expect(transcript(page)).toContainText('Wind and gulls.');
  await expect(page.getByRole('tab', { name: 'Write' })).toHaveAttribute('aria-selected', 'true');
  await expect(outlineRow(page, 'Hill')).toHaveAttribute('aria-expanded', 'false');
  await expect(outlineRow(page, 'oar')).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator('[data-id="room:tower"]')).toHaveCount(0);
  const near = Object.entries(seen).map(([side, pixels]) => [side, expect.closeTo(pixels, -1)]);
  await expect.poll(() => jetty(page).boundingBox()).toEqual(Object.fromEntries(near));
  await button(page, 'Start Afresh').click();
  await expect(transcript(page)).not.toContainText('Wind and gulls.');
  await expect(playtestPane(page)).not.toContainText('is back');
  expect(readdirSync(app.folder).sort()).toEqual(Object.keys(files).sort());
});
