import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { BUILD_STAMP, installedPath } from '../host/installation.ts';
import { packageProgram } from './find-programs.ts';

export const SOURCE_FOLDERS = ['shared', 'host', 'electron', 'renderer', 'library', 'docs'];

export function build(): boolean {
  const options = { cwd: installedPath(), stdio: 'inherit' } as const;
  return spawnSync(process.execPath, [packageProgram('vite'), 'build'], options).status === 0;
}

export function isBuildStale(): boolean {
  if (!existsSync(BUILD_STAMP)) return true;
  const built = Date.parse(readFileSync(BUILD_STAMP, 'utf8'));
  const sources = [...SOURCE_FOLDERS, 'scripts'].flatMap((folder) =>
    readdirSync(installedPath(folder), { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path}`),
  );
  return [...SOURCE_FOLDERS, ...sources, 'vite.config.ts', 'package.json', 'package-lock.json'].some(
    (path) => !((statSync(installedPath(path), { throwIfNoEntry: false })?.mtimeMs ?? 0) <= built),
  );
}
