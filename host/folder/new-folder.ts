import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { PackedFile } from '../../shared/exchange/pack.ts';
import { compareReadingOrder } from '../../shared/format/file-names.ts';
import { causeOf, errorCode, Refusal } from '../failures.ts';
import { flushFolder, isTemporaryName, temporaryPath, writeAtomically } from '../files/atomic-write.ts';

/** What the system or git puts in a folder that is empty to its owner. */
const UNSEEN = new Set(['.git', '.ds_store', 'thumbs.db', 'desktop.ini']);

/** True also where there is no folder yet. */
export async function isEmptyFolder(folder: string): Promise<boolean> {
  try {
    return (await readdir(folder)).every((name) => UNSEEN.has(name.toLowerCase()) || isTemporaryName(name));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return true;
    if (errorCode(error) === 'ENOTDIR') throw new Refusal(`${folder} is a file, or inside one. Name a folder.`);
    throw new Refusal(`Can't read ${folder}: ${causeOf(error, 'reading')}.`);
  }
}

/** Fills a new or empty folder. The files are written out of sight first, so a full disk leaves no half of a world. */
export async function fillNewFolder(folder: string, files: PackedFile[]): Promise<void> {
  if (!(await isEmptyFolder(folder)))
    throw new Refusal(`${folder} already holds files. Choose a new or an empty folder.`);
  const stage = temporaryPath(folder);
  try {
    await mkdir(stage, { recursive: true });
    for (const { path, bytes } of files) {
      await mkdir(dirname(join(stage, path)), { recursive: true });
      await writeAtomically(join(stage, path), bytes);
    }
    // game.yaml comes last: only with it is the folder a world.
    for (const name of (await readdir(stage)).sort(compareReadingOrder).reverse()) {
      await rename(join(stage, name), join(folder, name));
    }
    await flushFolder(folder);
  } catch (error) {
    throw new Refusal(`Can't make a world in ${folder}: ${causeOf(error)}.`);
  } finally {
    await rm(stage, { recursive: true, force: true }).catch(() => {});
  }
}
