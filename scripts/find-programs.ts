import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';

export function findOnPath(...names: string[]): string | null {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const ending = process.platform === 'win32' ? '.exe' : '';
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name + ending)));
  return candidates.find((path) => existsSync(path)) ?? null;
}

export function findChromium(): string | null {
  return (
    process.env.WORLDWRIGHT_CHROMIUM ||
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome')
  );
}

export function findFirefox(): string | null {
  return findOnPath('firefox-esr', 'firefox');
}

export function packageFolder(name: string): string {
  return dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}

/** A package's command as a file for Node to run, since Windows can't spawn npm's own wrappers without a shell. */
export function packageProgram(name: string): string {
  const { bin } = JSON.parse(readFileSync(join(packageFolder(name), 'package.json'), 'utf8'));
  return join(packageFolder(name), Object.values<string>(bin)[0]!);
}

/** Electron's program, if it is on this machine. Unlike importing `electron`, this never starts a download. */
export function findElectron(): string | null {
  const note = join(packageFolder('electron'), 'path.txt');
  const program = existsSync(note) ? readFileSync(note, 'utf8') : 'electron';
  const path = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(packageFolder('electron'), 'dist'), program);
  return existsSync(path) ? path : null;
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export const XVFB_ARGUMENTS = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24'];

/** Chromium refuses to start its sandbox as root. */
export function sandboxArguments(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}
