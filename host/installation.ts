import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
// This file runs from host/ as source, and from dist/node/ once built.
const root = resolve(here, import.meta.url.endsWith('.ts') ? '..' : '../..');

/** A file that ships with Worldwright. */
export function installedPath(...parts: string[]): string {
  return join(root, ...parts);
}

/** Where drafts, saved games and preferences are kept. The default is the one Electron picks. */
export function userDataFolder(): string {
  const { WORLDWRIGHT_DATA_DIR, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (WORLDWRIGHT_DATA_DIR) return resolve(WORLDWRIGHT_DATA_DIR);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Worldwright');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Worldwright');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Worldwright');
}

/** Written at the end of each build. */
export const BUILD_STAMP = installedPath('dist/built');

/** Under `npm run dev`, pages reload after each build. */
export function isDeveloping(): boolean {
  return process.env.WORLDWRIGHT_DEV === '1';
}
