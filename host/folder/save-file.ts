import { mkdir, rm } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { LIMITS } from '../../shared/format/limits.ts';
import { encodeFile } from '../../shared/format/source-file.ts';
import type { EditedFile, SaveResult } from '../../shared/protocol/host.ts';
import { sha256 } from '../digest.ts';
import { causeOf } from '../failures.ts';
import { flushFolder, writeAtomically } from '../files/atomic-write.ts';
import { readDiskFile } from './read-files.ts';
import { isTextPath, locate } from './world-paths.ts';

export function failedSave(path: string, cause: string): SaveResult {
  return { path, result: 'failed', cause };
}

/** Writes or deletes one file, unless the disk holds another version than the one that was edited. */
export async function saveFile(folder: string, { path, text, encoding, stamp }: EditedFile): Promise<SaveResult> {
  if (!isTextPath(path)) return failedSave(path, "that is not the name of one of a world's files");
  const bytes = text === null ? null : encodeFile({ text, encoding });
  if (bytes && bytes.length > LIMITS.fileBytes) {
    return failedSave(path, `it is over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB a file. Split it into several`);
  }
  try {
    const real = await locate(folder, path);
    const disk = await readDiskFile(folder, path);
    const saved: SaveResult = { path, result: 'saved', stamp: bytes && sha256(bytes) };
    if (disk?.refusal) return failedSave(path, "the file on disk can't be read, so saving would destroy what it holds");
    if ((disk?.stamp ?? null) === saved.stamp) return saved;
    if ((disk?.stamp ?? null) !== stamp) return { path, result: 'conflict', disk };
    if (bytes) {
      await mkdir(dirname(real), { recursive: true });
      await writeAtomically(real, bytes);
    } else {
      // Of a link, the link goes and what it leads to stays.
      const parent = await locate(folder, posix.dirname(path));
      await rm(join(parent, posix.basename(path)));
      await flushFolder(parent);
    }
    return saved;
  } catch (error) {
    return failedSave(path, causeOf(error));
  }
}
