import { realpath } from 'node:fs/promises';
import { causeOf, Refusal } from '../host/failures.ts';
import { listAssets } from '../host/folder/assets.ts';
import { readDiskFiles } from '../host/folder/read-files.ts';
import { isFolder } from '../host/folder/world-paths.ts';
import { WorldwrightError } from './error.ts';
import type * as Api from './types/node.js';
import { worldFrom } from './world.ts';

export const loadFolder: typeof Api.loadFolder = async (path) => {
  try {
    const folder = await realpath(path).catch((error) => {
      throw new Refusal(`Can't read ${path}: ${causeOf(error, 'reading')}.`);
    });
    if (!(await isFolder(folder))) throw new Refusal(`${path} is not a folder. A pack is read with loadPack.`);
    const assets = (await listAssets(folder)).map((asset) => asset.path);
    return worldFrom(await readDiskFiles(folder), assets);
  } catch (error) {
    throw error instanceof Refusal ? new WorldwrightError('unreadable-folder', error.message) : error;
  }
};
