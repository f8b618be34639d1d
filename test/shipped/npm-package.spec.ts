import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect, test } from '@playwright/test';
import { installedPath } from '../../host/installation.ts';
import { findChromium, packageProgram } from '../../scripts/find-programs.ts';
import { killProcess } from '../e2e/support/launchers.ts';
import { play, transcript } from '../e2e/support/playtest.ts';
import { button, runFromPalette } from '../e2e/support/shell.ts';

const WIN = ['go south', 'use generator', 'go north', 'take lamp', 'give lamp old_man'];

const SOURCES = {
  'npm pack': (pack) => pack(),
  // This installs what is committed, not what is in the working tree.
  'a git URL': () => `git+${pathToFileURL(installedPath())}`,
};

test('the lock file names no registry', () => {
  expect(readFileSync(installedPath('package-lock.json'), 'utf8')).not.toMatch(/"resolved":/);
});

for (const [name, source] of Object.entries(SOURCES)) {
  test.describe(`installed from ${name}`, () => {
    let project: string;
    const environment = () => ({ ...process.env, WORLDWRIGHT_DATA_DIR: join(project, 'data'), FORCE_COLOR: undefined });
    const program = 'node_modules/worldwright/dist/node/worldwright.js';
    const manor = 'node_modules/worldwright/samples/manor';
    const write = (path, text) => writeFileSync(join(project, path), text);

    function node(args, { input = '', cwd = project } = {}) {
      const { status, stdout, stderr } = spawnSync(process.execPath, args, {
        cwd,
        input,
        env: environment(),
        encoding: 'utf8',
      });
      expect(status, `${args.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
      return stdout;
    }
    // Through Node, since Windows can't spawn npm's own wrapper without a shell.
    const npm = (args, options = {}) => node([process.env.npm_execpath, ...args], options);
    const worldwright = (args, input = '') => node([program, ...args], { input });

    test.beforeAll(() => {
      test.setTimeout(900_000);
      expect(process.env.npm_execpath, 'Run these with `npm run test:shipped`.').toBeTruthy();
      project = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-')));
      write('package.json', '{ "private": true, "type": "module" }');
      const from = source(() => {
        npm(['pack', '--pack-destination', project], { cwd: installedPath() });
        return `./${readdirSync(project).find((file) => file.endsWith('.tgz'))}`;
      });
      npm(['install', '--no-audit', '--no-fund', '--prefer-offline', from]);
    });
    test.afterAll(() => rmSync(project, { recursive: true, force: true, maxRetries: 5 }));

    test('it brings no other package but SQLite, and no source', () => {
      const listed = (folder) =>
        readdirSync(join(project, folder))
          .filter((file) => !/^\.|^README/.test(file))
          .sort();
      expect(listed('node_modules')).toEqual(['@libsql', '@neon-rs', 'detect-libc', 'libsql', 'worldwright']);
      expect(listed('node_modules/worldwright')).toEqual([
        'LICENSE',
        'dist',
        'docs',
        'library',
        'package.json',
        'samples',
        'templates',
      ]);
      expect(listed('node_modules/worldwright/library')).toEqual(['types']);
    });

    test('it makes, checks, solves, exports and plays worlds', () => {
      npm(['exec', '--no', '--', 'worldwright', 'new', 'fresh']);
      expect(JSON.parse(worldwright(['check', 'fresh', '--json']))).toMatchObject({ problems: [] });
      const { endings } = JSON.parse(worldwright(['solve', manor, '--json']));
      const { walkthrough } = endings.find(({ id }) => id === 'victory');
      worldwright(['export', manor, '--out', 'manor.worldpack']);
      expect(JSON.parse(worldwright(['play', 'manor.worldpack', '--json'], walkthrough.join('\n'))).ending).toBe(
        'victory',
      );
      worldwright(['export', manor, '--out', 'manor.html']);
      expect(readFileSync(join(project, 'manor.html'), 'utf8')).toContain('old_man');
    });

    test('the lines in docs/library.md run, and pass a strict type check', () => {
      const [, lines] = /```js\n(.*?)```/s.exec(readFileSync(installedPath('docs/library.md'), 'utf8'));
      expect(lines.trimEnd().split('\n')).toHaveLength(10);
      worldwright(['new', 'my-world', '--template', 'manor']);
      write('example.js', lines);
      expect(node(['example.js'])).toMatch(/Exits to draw: .*\nada is in \w+\n$/);
      write('example.ts', `${lines}// @ts-expect-error: the types are real ones.\ngame.play(7);\n`);
      node([
        packageProgram('typescript'),
        '--noEmit',
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2022',
        'example.ts',
      ]);
    });

    test('in a browser, a bundle of its library plays, and its editor plays and hosts a table', async () => {
      worldwright(['export', manor, '--out', 'bundled.worldpack']);
      const pack = JSON.stringify([...readFileSync(join(project, 'bundled.worldpack'))]);
      write(
        'game.js',
        `import { loadPack } from 'worldwright';
        const game = loadPack(new Uint8Array(${pack})).start();
        for (const line of ${JSON.stringify(WIN)}) game.play(line);
        document.title = game.state().ending;`,
      );
      write(
        'vite.config.js',
        "export default { build: { lib: { entry: 'game.js', formats: ['iife'], name: 'game', fileName: 'game' } } };",
      );
      node([packageProgram('vite'), 'build']);

      const browser = await chromium.launch({ executablePath: findChromium() ?? undefined, args: ['--disable-quic'] });
      const line = [program, 'edit', 'bundled.worldpack', '--json'];
      const server = spawn(process.execPath, line, { cwd: project, env: environment() });
      try {
        const { link } = JSON.parse(String(await once(server.stdout, 'data')));
        const page = await browser.newPage();
        await page.addScriptTag({ path: join(project, 'dist/game.iife.js') });
        await expect(page).toHaveTitle('victory');
        await page.goto(link);
        await play(page, ...WIN);
        await expect(transcript(page)).toContainText('Keeper of the Manor');
        await runFromPalette(page, 'Host a Table');
        for (const name of ['Start Hosting', 'New Game…', 'Create Game']) await button(page, name).click();
        await page.goto(await page.getByRole('textbox', { name: 'Players link' }).inputValue());
        await expect(page.getByRole('heading', { name: 'Game 1' })).toBeVisible();
      } finally {
        await Promise.all([browser.close(), killProcess(server)]);
      }
    });
  });
}
