import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { findElectron, packageFolder, sandboxArguments } from './find-programs.ts';

const DOWNLOAD_MS = 10 * 60_000;

export type Found = { path: string } | { missing: string; remedy?: string };

/** Electron's npm package holds no program, but fetches one when asked. Its installer declares Node 22 and runs on 20.19. */
export function getElectron(): Found {
  const installed = findElectron();
  if (installed) return { path: installed };
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return { missing: `There is no Electron in ${override}, where ELECTRON_OVERRIDE_DIST_PATH points` };
  console.error('Downloading Electron, which is needed only once…');
  const { stderr, error } = spawnSync(process.execPath, [join(packageFolder('electron'), 'install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_MS,
  });
  const path = findElectron();
  const cause = error ? 'it took too long' : /^\w*Error.*?: (.*)/m.exec(stderr)?.[1];
  return path ? { path } : { missing: `Electron can't be downloaded${cause ? ` (${cause})` : ''}` };
}

/** Ubuntu's AppArmor, from 24.04, denies the sandbox to any program that has no profile. Its helper needs none. */
function sandboxRemedy(electron: string): string {
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return [
    "This system doesn't allow Electron's sandbox. To get the desktop app, run this once:",
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
    'Or install the .deb that `npm run package` makes, which brings an AppArmor profile.',
    '`npm start -- --no-sandbox` also works, but is safe only with worlds that you trust.',
  ].join('\n');
}

/** Electron, if it also starts on this machine with these switches: a Linux may lack its libraries, or forbid its sandbox. */
export function getWorkingElectron(switches: string[] = []): Found {
  const found = getElectron();
  if ('missing' in found || process.platform !== 'linux') return found;
  const { status, stderr, error } = spawnSync(found.path, [...sandboxArguments(), ...switches, '--version'], {
    encoding: 'utf8',
    timeout: 60_000,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  if (status === 0) return found;
  const cause =
    error?.message ??
    stderr
      .trim()
      .split('\n')[0]
      ?.replace(/^\[.*?\]\s*/, '');
  const remedy = /sandbox/i.test(stderr ?? '') ? sandboxRemedy(found.path) : undefined;
  return { missing: `Electron doesn't start here${cause ? ` (${cause})` : ''}`, remedy };
}
