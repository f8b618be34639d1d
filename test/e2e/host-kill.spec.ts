import { readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { type App, expect, test } from './support/app.ts';
import { button, replaceEverywhere, saveState } from './support/shell.ts';

// Large enough for a write to take several steps, with the edit at the far end.
const BULK = `# ${'x'.repeat(1000)}\n`.repeat(600);
const version = (word: string) => ({
  'game.yaml': `${BULK}title: ${word}\n`,
  'items.yaml': `${BULK}- { id: lamp, name: ${word} }\n`,
  'rooms.yaml': `${BULK}- { id: hall, name: ${word} }\n`,
});
const [BEFORE, AFTER] = [version('Dusk'), version('Dawn')];
const PATHS = ['game.yaml', 'items.yaml', 'rooms.yaml'] as const;

function draftedFiles(app: App): number {
  const store = join(app.profile, 'drafts');
  const name = readdirSync(store, { recursive: true, encoding: 'utf8' }).find((path) => path.endsWith('.json'))!;
  return JSON.parse(readFileSync(join(store, name), 'utf8')).files.length;
}

/** Kills the app at the first sign in the world's folder that `sign` accepts. */
function killAt(app: App, sign: (name: string | null) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const watcher = watch(app.folder, (_event, name) => {
      if (!sign(name)) return;
      resolve(app.kill());
      watcher.close();
    });
  });
}

for (const [moment, sign] of [
  ['as a save begins', () => true],
  ['between the files of a save', (name) => PATHS.includes(name)],
] as const) {
  test(`killed ${moment}, the app leaves every file whole, and finishes the save next time`, async ({ launch }) => {
    const app = await launch({ files: BEFORE });
    const states = () =>
      PATHS.map((path) => ({ [BEFORE[path]]: 'old', [AFTER[path]]: 'new' })[app.read(path)] ?? 'torn');
    await replaceEverywhere(app.page, 'Dusk', 'Dawn');
    await expect(() => expect(draftedFiles(app)).toBe(PATHS.length)).toPass();
    await Promise.all([killAt(app, sign), app.page.keyboard.press('ControlOrMeta+S').catch(() => {})]);
    expect(states()).not.toContain('torn');
    const interrupted = states().includes('old');
    test.info().annotations.push({ type: 'files after the kill', description: states().join(', ') });

    const page = await app.relaunch();
    // On a very quick disk the save may win the race, and then there is nothing to restore.
    if (interrupted) {
      await button(page.getByRole('dialog', { name: 'Restore unsaved work?' }), 'Restore').click();
      await expect(saveState(page)).toContainText('Unsaved');
      await page.keyboard.press('ControlOrMeta+S');
    }
    await expect(saveState(page)).toHaveText('Saved');
    expect([states(), readdirSync(app.folder)]).toEqual([['new', 'new', 'new'], PATHS]);
  });
}
