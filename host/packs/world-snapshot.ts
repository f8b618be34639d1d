import { readFile } from 'node:fs/promises';
import { checkPackSize, type PackedFile } from '../../shared/exchange/pack.ts';
import { LIMITS } from '../../shared/format/limits.ts';
import { encodeFile } from '../../shared/format/source-file.ts';
import type { EditedFile } from '../../shared/protocol/host.ts';
import { causeOf, isMissing, Refusal } from '../failures.ts';
import { isTextPath, listAssetPaths, listTextPaths, locateFile, OutsideLink } from '../folder/world-paths.ts';

/** Every byte of a world at one moment, so that what is checked is what is packed. */
export interface WorldSnapshot {
  files: PackedFile[];
  /** A sentence for each asset that can't be part of it. */
  leftOut: string[];
}

/** Gives why an asset is left out. A world without one of its text files would be another world, so that throws. */
async function sizeUp(folder: string, path: string): Promise<{ real: string; size: number } | string> {
  try {
    const { real, size } = await locateFile(folder, path);
    if (isTextPath(path) && size > LIMITS.fileBytes) {
      throw new Refusal(`it is over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB a file`);
    }
    return { real, size };
  } catch (error) {
    if (isTextPath(path) || !(error instanceof Refusal || isMissing(error))) throw error;
    const cause = error instanceof OutsideLink ? "it is a link that leads outside the world's folder" : causeOf(error);
    return `${path} was left out: ${cause}.`;
  }
}

export async function snapshotFolder(folder: string): Promise<WorldSnapshot> {
  const snapshot: WorldSnapshot = { files: [], leftOut: [] };
  const failing =
    (path: string) =>
    (error: unknown): never => {
      throw new Refusal(`Can't read ${path}: ${causeOf(error, 'reading')}.`);
    };
  const lists = await Promise.all([listTextPaths(folder), listAssetPaths(folder)]).catch(failing(folder));
  const found: { path: string; real: string; size: number }[] = [];
  for (const path of lists.flat()) {
    const file = await sizeUp(folder, path).catch(failing(path));
    if (typeof file === 'string') snapshot.leftOut.push(file);
    else found.push({ path, ...file });
  }
  checkPackSize(found.reduce((sum, { size }) => sum + size, 0));
  for (const { path, real } of found) snapshot.files.push({ path, bytes: await readFile(real).catch(failing(path)) });
  return snapshot;
}

export function withEdits({ files, leftOut }: WorldSnapshot, edits: Omit<EditedFile, 'stamp'>[]): WorldSnapshot {
  const byPath = new Map(files.map(({ path, bytes }) => [path, bytes]));
  for (const { path, text, encoding } of edits) {
    if (!isTextPath(path)) throw new Refusal(`${path} is not the name of one of a world's files.`);
    if (text === null) byPath.delete(path);
    else byPath.set(path, encodeFile({ text, encoding }));
  }
  return { files: [...byPath].map(([path, bytes]) => ({ path, bytes })), leftOut };
}
