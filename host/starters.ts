import { mkdir, readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parse } from 'yaml';
import { fileRole } from '../shared/format/file-names.ts';
import { isTemporaryName, writeAtomically } from './atomic-write.ts';
import { causeOf, isMissing, Refusal } from './failures.ts';
import { readDiskFile } from './folder/read-files.ts';
import { isFolder, listAssetPaths, listTextPaths } from './folder/world-paths.ts';
import { installedPath } from './installation.ts';

export type Shelf = 'templates' | 'samples';

export interface Starter {
  name: string;
  title: string;
  description: string;
}

/** What the system or git puts in a folder that is empty to its owner. */
const UNSEEN = new Set(['.git', '.ds_store', 'thumbs.db', 'desktop.ini']);

/** The texts at the top of `game.yaml`, without loading the world. A world too broken for that has none. */
async function readCover(folder: string): Promise<Record<string, string>> {
  try {
    const path = (await readdir(folder)).find((name) => fileRole(name)?.role === 'game');
    const game = parse((await readDiskFile(folder, path!))!.text, { schema: 'failsafe', logLevel: 'error' });
    return Object.fromEntries(Object.entries<string>(game).filter(([, value]) => typeof value === 'string'));
  } catch {
    return {};
  }
}

export async function worldTitle(folder: string): Promise<string> {
  return (await readCover(folder)).title || basename(folder);
}

export async function listStarters(shelf: Shelf): Promise<Starter[]> {
  const entries = await readdir(installedPath(shelf), { withFileTypes: true }).catch(() => []);
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const cover = await readCover(installedPath(shelf, name));
      const description = (cover['x-summary'] ?? cover.welcomeMessage ?? '').trim();
      return { name, title: cover.title ?? name, description };
    }),
  );
}

export async function starterFolder(shelf: Shelf, name: string): Promise<string> {
  const names = (await listStarters(shelf)).map((starter) => starter.name);
  if (names.includes(name)) return installedPath(shelf, name);
  throw new Refusal(`None of the ${shelf} is called "${name}". They are: ${names.join(', ')}.`);
}

/** True also where there is no folder yet. */
export async function isEmptyFolder(folder: string): Promise<boolean> {
  try {
    return (await readdir(folder)).every((name) => UNSEEN.has(name.toLowerCase()) || isTemporaryName(name));
  } catch (error) {
    if (isMissing(error)) return true;
    throw new Refusal(`Can't read ${folder}: ${causeOf(error, 'reading')}.`);
  }
}

export async function copyWorld(from: string, to: string): Promise<void> {
  if (!(await isEmptyFolder(to))) throw new Refusal(`${to} already holds files. Choose a new or an empty folder.`);
  try {
    // game.yaml goes last: only with it is the folder a world.
    for (const path of [...(await listTextPaths(from)), ...(await listAssetPaths(from))].reverse()) {
      await mkdir(dirname(join(to, path)), { recursive: true });
      await writeAtomically(join(to, path), await readFile(join(from, path)));
    }
  } catch (error) {
    throw new Refusal(`Can't make a world in ${to}: ${causeOf(error)}.`);
  }
}

/** The author's own copy of a sample, made on first use, so that the installed one stays as it is. */
export async function sampleCopy(dataFolder: string, name: string): Promise<string> {
  const from = await starterFolder('samples', name);
  const copy = join(dataFolder, 'samples', name);
  if (!(await isFolder(copy)) || (await isEmptyFolder(copy))) await copyWorld(from, copy);
  return copy;
}
