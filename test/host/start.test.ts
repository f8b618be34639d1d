import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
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

test.runIf(process.platform === 'linux' && !isBuildStale())(
  'where the sandbox is forbidden, npm start says what to do, and heeds switches',
  async () => {
    const { env, root } = scratch();
    const refusal = '[1:FATAL] The SUID sandbox helper binary was found, but is not configured correctly.';
    const program = `#!/bin/sh\ncase "$*" in *--disable-setuid-sandbox*) echo "started with $*";; *) echo "${refusal}" >&2; exit 133;; esac\n`;
    writeFileSync(join(root, 'electron'), program, { mode: 0o755 });
    const printedBy = (...switches) => {
      const line = ['--import', './scripts/typescript.js', 'scripts/start.ts', ...switches];
      const settings = { DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: root };
      const start = spawn(process.execPath, line, { cwd: installedPath(), env: { ...env, ...settings } });
      onTestFinished(() => void start.kill());
      let printed = '';
      start.stdout.on('data', (chunk) => (printed += chunk));
      return expect.poll(() => printed, { timeout: 30_000 });
    };
    await printedBy().toContain(`sudo chmod 4755 '${root}/chrome-sandbox'`);
    await printedBy('--disable-setuid-sandbox').toMatch(/^started with .*--disable-setuid-sandbox/);
  },
);
