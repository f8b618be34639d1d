import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { test as base, chromium, expect, type Page } from '@playwright/test';
import { installedPath } from '../../host/installation.ts';
import { sandboxArguments } from '../../scripts/find-programs.ts';
import { CLI, killProcess } from '../e2e/support/launchers.ts';
import { play, transcript } from '../e2e/support/playtest.ts';
import { button, runFromPalette } from '../e2e/support/shell.ts';
import { visit } from '../support/table-client.ts';

const WIN = ['go south', 'use generator', 'go north', 'take lamp', 'give lamp old_man'];
const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
const [PROGRAM, ARCHIVE] = {
  linux: ['worldwright', 'resources/app.asar'].map((path) => `linux${arch}-unpacked/${path}`),
  win32: ['Worldwright.exe', 'resources/app.asar'].map((path) => `win${arch}-unpacked/${path}`),
  darwin: ['MacOS/Worldwright', 'Resources/app.asar'].map((path) => `mac${arch}/Worldwright.app/Contents/${path}`),
}[process.platform].map((path) => installedPath('release', path));

const test = base.extend<{ scratch: string; start(...args: string[]): Promise<Page> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  scratch: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  },
  // The fuses shut Node's inspector, which Playwright's Electron launcher needs, so this goes by Chromium's port.
  start: async ({ scratch }, use) => {
    const endings = [];
    await use(async (...args) => {
      const switches = [`--user-data-dir=${join(scratch, 'profile')}`, '--remote-debugging-port=0', '--lang=en-US'];
      const env = { ...process.env, LANGUAGE: 'en_US' };
      const app = spawn(PROGRAM, [...sandboxArguments(), ...switches, ...args], { cwd: scratch, env });
      endings.push(() => killProcess(app));
      const address = await new Promise<string>((resolve, reject) => {
        let printed = '';
        app.stderr.on('data', (chunk) => {
          printed += chunk;
          const found = /DevTools listening on (\S+)\s/.exec(printed);
          if (found) resolve(found[1]);
        });
        app.on('exit', (code) => reject(new Error(`The app exited with ${code}: ${printed}`)));
      });
      const [context] = (await chromium.connectOverCDP(address)).contexts();
      return context.pages()[0] ?? context.waitForEvent('page');
    });
    for (const end of endings) await end();
  },
});

test.beforeAll(() => expect(existsSync(PROGRAM), `Run \`npm run package\` first, to make ${PROGRAM}.`).toBe(true));

test('it holds the build, the starters, the dictionary and its own build of SQLite, and nothing else', () => {
  const paths = listPackage(ARCHIVE, { isPack: false }).map((path) => path.split(/[\\/]/).slice(1));
  const within = (...folder) =>
    paths
      .filter((path) => path.slice(0, -1).join() === folder.join())
      .map((path) => path.at(-1))
      .sort();
  expect(within()).toEqual(['LICENSE', 'dist', 'node_modules', 'package.json', 'samples', 'templates']);
  expect(within('dist')).toEqual(['node', 'page', 'preload', 'renderer', 'table']);
  expect(within('node_modules')).toEqual(['@libsql', '@neon-rs', 'detect-libc', 'dictionary-en', 'libsql']);
  expect(within('node_modules', '@libsql')).toEqual([
    expect.stringMatching(`^${process.platform}-${process.arch}(-gnu|-msvc)?$`),
  ]);
});

test('its fuses keep it from running as Node, or any code but its own', async () => {
  const [off, on] = ['0', '1'].map((digit) => digit.charCodeAt(0));
  expect(await getCurrentFuseWire(PROGRAM)).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
  });
});

test('on its first run it opens the manor, which can be won and hosted, and F1 opens the manual', async ({ start }) => {
  const page = await start();
  await play(page, ...WIN);
  await expect(transcript(page)).toContainText('Keeper of the Manor');
  const { value } = await page.evaluate(() => worldwrightBridge.requests.listStarters(null));
  expect(value.templates.map(({ name }) => name)).toContain('blank');

  await runFromPalette(page, 'Host a Table');
  for (const name of ['Start Hosting', 'New Game…', 'Create Game']) await button(page, name).click();
  const link = await page.getByRole('textbox', { name: 'Players link' }).inputValue();
  const ada = await visit(link);
  await ada.ask('join', { game: ada.lobby.games[0].handle, name: 'ada' });
  await button(page, 'Start').click();
  await expect.poll(() => ada.news.game.status).toBe('running');
  expect((await fetch(new URL('/table.js', link))).status).toBe(200);

  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog', { name: 'Manual' }).getByRole('article')).toContainText('Your first game');
});

test('it plays the pack that is named on its command line', async ({ start, scratch }) => {
  spawnSync(process.execPath, [CLI, 'export', installedPath('samples/manor'), '--out', 'manor.worldpack'], {
    cwd: scratch,
  });
  const page = await start('manor.worldpack');
  const [player] = await Promise.all([page.context().waitForEvent('page'), button(page, 'Play').click()]);
  await play(player, ...WIN);
  await expect(transcript(player)).toContainText('Keeper of the Manor');
});
