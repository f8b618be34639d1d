import { realpath } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { Preferences } from '../editor/preferences.ts';
import { causeOf, Refusal } from '../failures.ts';
import { isEmptyFolder } from '../folder/new-folder.ts';
import { isFolder, isTextPath, listTextPaths } from '../folder/world-paths.ts';
import { copyWorld, sampleCopy, starterFolder } from './starters.ts';

/** The world that a path means: a folder, or any of a world's files. */
export async function findWorldFolder(path: string): Promise<string> {
  const real = await realpath(path).catch((error) => {
    throw new Refusal(`Can't open ${path}: ${causeOf(error, 'reading')}.`);
  });
  if (await isFolder(real)) return real;
  const parent = dirname(real);
  if (isTextPath(basename(real))) return parent;
  if (isTextPath(`${basename(parent)}/${basename(real)}`)) return dirname(parent);
  throw new Refusal(`${path} is not a world. A world is a folder that holds a game.yaml.`);
}

/** The folder to edit for a path. An empty one gets a blank world; one with other things in it is left alone. */
export async function prepareWorldFolder(path: string): Promise<string> {
  const folder = await findWorldFolder(path);
  if (await isEmptyFolder(folder)) await copyWorld(await starterFolder('templates', 'blank'), folder);
  else if ((await listTextPaths(folder)).length === 0) {
    throw new Refusal(`${path} is not a world: it has no game.yaml. To start a new world, open an empty folder.`);
  }
  return folder;
}

/** What opens when no world is named: the manor on the first run, later the last world. Null is the welcome page. */
export async function startingWorld(preferences: Preferences, dataFolder: string): Promise<string | null> {
  const { lastWorld } = preferences.values;
  if (lastWorld === undefined) return firstSample(dataFolder);
  return lastWorld !== null && (await isFolder(lastWorld)) ? lastWorld : null;
}

export function firstSample(dataFolder: string): Promise<string> {
  return sampleCopy(dataFolder, 'manor');
}
