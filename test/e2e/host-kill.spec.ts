import { readdirSync, watch } from 'node:fs';
import { sha256 } from '../../host/digest.ts';
import { type App, expect, inElectron, test } from './support/app.ts';
import { ask, showBarePage } from './support/bare-page.ts';

const leftovers = (app: App) => readdirSync(app.folder).filter((name) => name.startsWith('.'));

/** Kills the app at the `nth` thing that it does to the world's folder from now on. */
function killAtChange(app: App, nth: number): Promise<void> {
  return new Promise((resolve) => {
    let seen = 0;
    const watcher = watch(app.folder, () => {
      if (++seen < nth) return;
      resolve(app.kill());
      watcher.close();
    });
  });
}

test('killed at any point of a save of several files, the app leaves each whole, and offers the work back', async ({
  launch,
}) => {
  test.skip(!inElectron, 'This talks to the main process.');
  const paths = ['game.yaml', 'items.yaml', 'rooms.yaml'];
  const app = await launch({ files: { 'game.yaml': '' }, start: 'welcome' });
  const bulk = `# ${'x'.repeat(2 ** 21)}\n`;
  let caughtMidWrite = 0;
  for (const nth of [1, 2, 4, 6, 8]) {
    for (const path of paths) app.write(path, '# old\n');
    const text = `${bulk}# ${nth}\n`;
    const edits = paths.map((path) => ({ path, text, encoding: 'utf-8', stamp: sha256('# old\n') }));
    await openBare(app);
    await ask(app.page, 'keepDraft', edits);
    await Promise.all([killAtChange(app, nth), ask(app.page, 'save', edits).catch(() => {})]);
    for (const path of paths) expect(['# old\n', text].includes(app.read(path)), `${path} is whole`).toBe(true);
    caughtMidWrite += leftovers(app).length;

    await app.relaunch();
    const world = await openBare(app);
    expect(world.draft.files.map((file) => file.text === text)).toEqual([true, true, true]);
    expect([world.files.map(({ path }) => path).sort(), leftovers(app)]).toEqual([paths, []]);
  }
  expect(caughtMidWrite).toBeGreaterThan(0);
});

async function openBare(app: App) {
  await showBarePage(app);
  await app.answerFileDialogs(app.folder);
  await ask(app.page, 'chooseWorld');
  return ask(app.page, 'readWorld');
}
