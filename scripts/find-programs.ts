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

export function electronPackage(): string {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

/** Electron's program, if it is on this machine. Unlike importing `electron`, this never starts a download. */
export function findElectron(): string | null {
  const note = join(electronPackage(), 'path.txt');
  const program = existsSync(note) ? readFileSync(note, 'utf8') : 'electron';
  const path = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(electronPackage(), 'dist'), program);
  return existsSync(path) ? path : null;
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Chromium refuses to start its sandbox as root. */
export function sandboxArguments(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}
