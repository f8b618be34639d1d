import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedPath } from '../host/installation.ts';
import { build, isBuildStale } from './build.ts';
import { packageProgram } from './find-programs.ts';

/** Where Electron is given as a folder, the app is made from that one, and nothing is downloaded for it. */
function givenElectron(): string[] {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return [];
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

if (isBuildStale() && !build()) process.exit(1);
const line = [packageProgram('electron-builder'), '--publish=never', ...givenElectron(), ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, line, { cwd: installedPath(), stdio: 'inherit' }).status ?? 1);
