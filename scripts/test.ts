import { spawnSync } from 'node:child_process';
import { installedPath } from '../host/installation.ts';
import { build, isBuildStale } from './build.ts';
import { findChromium, findOnPath, hasDisplay, packageProgram, XVFB_ARGUMENTS } from './find-programs.ts';
import { type Found, getWorkingElectron } from './get-electron.ts';

function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  const options = { cwd: installedPath(), stdio: 'inherit', env: { ...process.env, ...env } } as const;
  return spawnSync(program, args, options).status === 0;
}

function electronForTests(): Found {
  if (process.env.WORLDWRIGHT_E2E === 'chromium') return { missing: 'WORLDWRIGHT_E2E asks for Chromium' };
  return hasDisplay() ? getWorkingElectron() : { missing: 'There is no display, and no xvfb-run to make one' };
}

async function runEndToEnd(): Promise<boolean> {
  const playwright = [packageProgram('@playwright/test'), 'test'];
  const electron = electronForTests();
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
    return run('xvfb-run', [...XVFB_ARGUMENTS, ...again], { WORLDWRIGHT_XVFB: '1' });
  }
  if (isBuildStale() && !build()) return false;
  const unitTestsPassed = run(process.execPath, [packageProgram('vitest'), 'run']);
  return (await runEndToEnd()) && unitTestsPassed;
}

process.exit((await runAll()) ? 0 : 1);
