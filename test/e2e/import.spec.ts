import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, expect, inElectron, test } from './support/app.ts';
import { button, opened, outlineRow, runFromPalette } from './support/shell.ts';

test('Import asks which story, shows what was left out with its place, and opens the world', async ({ launch }) => {
  test.skip(!inElectron);
  const app = await launch({ start: 'welcome' });
  const story = (name: string): string =>
    `<tw-storydata name="${name}" startnode="1"><tw-passagedata pid="1" name="${name} Gate">&lt;img onerror=x&gt;</tw-passagedata></tw-storydata>\n`;
  const file = join(app.scratch, 'archive.html');
  writeFileSync(file, story('Old') + story('New'));
  await app.answerFileDialogs(file);
  await app.page.getByRole('button', { name: /^Import/ }).click();
  await expect(app.page.getByRole('dialog', { name: 'Which story?' })).toBeVisible();
  await app.answerFileDialogs(join(app.scratch, 'new'));
  await button(app.page, 'New').click();
  await expect(app.page.getByRole('row', { name: /^2:\d+ .*<img onerror=x> scene new_gate/ })).toBeVisible();
  await button(app.page, 'Open World').click();
  await expect(outlineRow(app.page, /new_gate/).first()).toBeVisible();
});

async function exported(app: App, ending: string): Promise<Buffer> {
  const path = join(app.scratch, `graph.${ending}`);
  const run = (): Promise<void> => runFromPalette(app.page, `Export Graph as ${ending.toUpperCase()}`);
  if (inElectron) await app.answerFileDialogs(path).then(run);
  else await (await Promise.all([app.page.waitForEvent('download'), run()]))[0].saveAs(path);
  await expect.poll(() => existsSync(path)).toBe(true);
  return readFileSync(path);
}

test('a picture holds the whole graph, and world text stays text in it', async ({ launch }) => {
  const name = '</text><img onerror=x> & \u0007';
  const app = await launch({
    files: {
      'game.yaml': 'title: </svg>\n',
      'rooms.yaml': `- { id: a, name: ${JSON.stringify(name)}, region: <b>, exits: { <i>: far } }\n- id: far\n`,
      'layout.json': '{ "nodes": { "room:a": { "x": 0, "y": 0 }, "room:far": { "x": 5000, "y": 0 } } }',
    },
  });
  await opened(app.page);
  await expect(app.page.getByRole('group', { name: 'room far' })).toBeAttached();
  const svg = (await exported(app, 'svg')).toString();
  const read = await app.page.evaluate((text) => {
    const { documentElement: root } = new DOMParser().parseFromString(text, 'image/svg+xml');
    const tags = new Set([...root.querySelectorAll('*')].map(({ tagName }) => tagName));
    return { tags: [...tags].sort(), words: root.textContent, width: Number(root.getAttribute('width')) };
  }, svg);
  expect(read.tags).toEqual(['g', 'path', 'rect', 'text', 'title']);
  for (const words of ['</text><img onerror=x> &', '<b>', '<i>', 'far']) expect(read.words).toContain(words);
  expect(read.width).toBeGreaterThan(5136);
  const png = await exported(app, 'png');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2 * read.width]);
});
