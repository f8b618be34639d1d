import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { installedPath } from '../../host/installation.ts';
import { isBuildStale } from '../../scripts/build.ts';
import { scratch } from './support/scratch.ts';

// With a stale build this would rebuild under the feet of the other tests.
test.runIf(process.platform === 'linux' && !isBuildStale()).each([
  ['no display', { DISPLAY: '', WAYLAND_DISPLAY: '' }, 'There is no display'],
  ['no Electron', { DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: '/nowhere' }, 'There is no Electron'],
])('with %s, npm start says so in a line and serves a copy of the manor', async (_lack, settings, words) => {
  const { env, dataFolder } = scratch();
  const line = ['--import', './scripts/typescript.js', 'scripts/start.ts'];
  const start = spawn(process.execPath, line, { cwd: installedPath(), env: { ...env, ...settings } });
  onTestFinished(() => void start.kill());
  let printed = '';
  start.stdout.on('data', (chunk) => (printed += chunk));
  await expect.poll(() => printed, { timeout: 30_000 }).toContain('Ctrl+C');
  expect(printed.split('\n').slice(0, 2)).toEqual([
    expect.stringContaining(words),
    `Editing ${join(dataFolder, 'samples/manor')}`,
  ]);
  expect((await fetch(/http:\S+/.exec(printed)![0])).status).toBe(200);
  start.kill();
  expect((await once(start, 'exit'))[0]).toBe(0);
});
