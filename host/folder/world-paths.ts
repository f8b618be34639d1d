import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { compareReadingOrder, fileRole } from '../../shared/format/file-names.ts';
import { isMissing, Refusal } from '../failures.ts';

export function isTextPath(path: string): boolean {
  const role = fileRole(path);
  return role !== null && role.role !== 'asset';
}

/** Whether a folder of this name, directly in a world, holds text files of that world. */
export function isTextFolder(name: string): boolean {
  return isTextPath(`${name}/a.yaml`) || isTextPath(`${name}/a.po`);
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null))?.isDirectory() ?? false;
}

async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path) throw error;
    return join(await followLinks(dirname(path)), basename(path));
  }
}

export class OutsideLink extends Refusal {
  constructor() {
    super("a link leads from it to outside the world's folder. Put the file itself in the folder");
  }
}

/** Where a world's file really is, or would be. A world may come from anyone, so no link may lead out of it. */
export async function locate(folder: string, path: string): Promise<string> {
  const real = await followLinks(join(folder, path));
  const inside = relative(await followLinks(folder), real);
  if (inside === '..' || inside.startsWith(`..${sep}`) || isAbsolute(inside)) throw new OutsideLink();
  return real;
}

/** Refuses a pipe or a device, which reading might never get to the end of. */
export async function locateFile(folder: string, path: string): Promise<{ real: string; size: number }> {
  const real = await locate(folder, path);
  const facts = await stat(real);
  if (!facts.isFile()) throw new Refusal('it is not an ordinary file');
  return { real, size: facts.size };
}

/** The YAML files and the layout, in reading order. */
export async function listTextPaths(folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const name of await readdir(folder)) {
    if (isTextPath(name)) paths.push(name);
    else if (isTextFolder(name) && (await isFolder(join(folder, name)))) {
      paths.push(...(await readdir(join(folder, name))).map((inner) => `${name}/${inner}`).filter(isTextPath));
    }
  }
  return paths.sort(compareReadingOrder);
}

/** Everything under `assets/` that is not a folder. Links to folders are listed, not entered: they may go in circles. */
export async function listAssetPaths(folder: string, under = ''): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(join(folder, under), { withFileTypes: true })) {
    const path = under + entry.name;
    if (fileRole(`${path}/a`)?.role !== 'asset') continue;
    if (entry.isDirectory()) paths.push(...(await listAssetPaths(folder, `${path}/`)));
    else if (under || entry.isSymbolicLink()) paths.push(path);
  }
  return paths;
}
