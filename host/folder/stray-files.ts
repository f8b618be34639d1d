import { lstat, mkdir, readdir, rename } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { strayFileFault } from '../../shared/format/stray-files.ts';
import { causeOf, Refusal } from '../failures.ts';
import { isTextFolder, isTextPath, locate } from './world-paths.ts';

/** Files that surely hold some of the world and are not read: those a folder too deep, and conflicted copies. */
export async function listStrayFiles(folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const { name } = entry;
    if (!entry.isDirectory()) paths.push(name);
    else if (isTextFolder(name)) {
      const inner = await readdir(join(folder, name), { recursive: true }).catch(() => []);
      for (const path of inner) paths.push(`${name}/${path.replaceAll(sep, '/')}`);
    }
  }
  return paths.filter((path) => !isTextPath(path) && strayFileFault(path)).sort();
}

/** It never writes over another file. */
export async function moveStrayFile(folder: string, path: string): Promise<void> {
  const to = strayFileFault(path)?.move?.to;
  if (!to) throw new Refusal(`${path} lies where it should.`);
  try {
    const [source, target] = [await locate(folder, path), await locate(folder, to)];
    if (await lstat(target).catch(() => null)) throw new Refusal(`there is a file ${to} already`);
    await mkdir(dirname(target), { recursive: true });
    await rename(source, target);
  } catch (error) {
    throw new Refusal(`Can't move ${path}: ${causeOf(error)}.`);
  }
}
