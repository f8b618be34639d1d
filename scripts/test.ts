import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { installedPath } from '../host/installation.ts';
import { build } from './build.ts';
import { findChromium, findOnPath, hasDisplay, packageProgram } from './find-programs.ts';
import { type Found, getWorkingElectron } from './get-electron.ts';

const XVFB = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
const SHARDS = 2;

function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  const options = { cwd: installedPath(), stdio: 'inherit', env: { ...process.env, ...env } } as const;
  return spawnSync(program, args, options).status === 0;
}

function electronForTests(): Found {
  if (process.env.WORLDWRIGHT_E2E === 'chromium') return { missing: 'WORLDWRIGHT_E2E asks for Chromium' };
  return hasDisplay() ? getWorkingElectron() : { missing: 'There is no display, and no xvfb-run to make one' };
}

/** Windows on one display would take the keyboard and the clipboard from each other, so each shard gets a display of its own. */
async function runInShards(playwright: string[]): Promise<boolean> {
  const options = {
    cwd: installedPath(),
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  } as const;
  const shards = Array.from({ length: SHARDS }, async (_, i) => {
    const args = [...playwright, `--shard=${i + 1}/${SHARDS}`, `--output=test-results/${i + 1}`];
    // Each looks for a free display number from a start of its own, or both would find the same.
    const [status] = await once(
      spawn('xvfb-run', [`--server-num=${200 + 100 * i}`, ...XVFB, process.execPath, ...args], options),
      'exit',
    );
    return status === 0;
  });
  return (await Promise.all(shards)).every(Boolean);
}

async function runEndToEnd(): Promise<boolean> {
  const playwright = [packageProgram('@playwright/test'), 'test'];
  const electron = electronForTests();
  if ('path' in electron && process.env.WORLDWRIGHT_XVFB) return runInShards(playwright);
  if ('path' in electron) return run(process.execPath, playwright, { ELECTRON_RUN_AS_NODE: undefined });
  if (process.env.CI === 'true') {
    console.error(`${electron.missing}. With CI=true the end-to-end tests must run in Electron.`);
    return false;
  }
  const advice =
    'To run them, get Electron (`npx install-electron`) and a display (on Linux, the package xvfb will do)';
  if (!findChromium()) {
    console.log(`\n${electron.missing}, and there is no Chromium on PATH.`);
    console.log(`The end-to-end tests in test/e2e did NOT run. ${advice}; with Chromium alone, most of them run.`);
    return true;
  }
  console.log(`${electron.missing}, so the end-to-end tests run in Chromium, on the browser editor.`);
  const passed = run(process.execPath, playwright, { WORLDWRIGHT_E2E: 'chromium' });
  console.log(`The tests listed as skipped are about the desktop app, and did NOT run. ${advice}.`);
  return passed;
}

async function runAll(): Promise<boolean> {
  if (!hasDisplay() && findOnPath('xvfb-run') && findOnPath('xauth')) {
    const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
    return run('xvfb-run', [...XVFB, ...again], { WORLDWRIGHT_XVFB: '1' });
  }
  if (!build()) return false;
  const unitTestsPassed = run(process.execPath, [packageProgram('vitest'), 'run']);
  return (await runEndToEnd()) && unitTestsPassed;
}

process.exit((await runAll()) ? 0 : 1);
