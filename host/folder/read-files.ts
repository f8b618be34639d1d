import { lstat, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../shared/format/limits.ts';
import { decodeFile, oversizedFile, refusedFile } from '../../shared/format/source-file.ts';
import type { DiskFile } from '../../shared/protocol/host.ts';
import { sha256 } from '../digest.ts';
import { causeOf, isMissing, Refusal } from '../failures.ts';
import { listTextPaths, locate } from './world-paths.ts';

/** A world may have more files than a process may hold open. */
const OPEN_AT_ONCE = 32;

function unreadable(path: string, cause: string): DiskFile {
  const message = `This file can't be read: ${cause}.`;
  return { ...refusedFile(path, 'unreadable-file', message), stamp: sha256(message) };
}

/** Null when there is no such file. One that can't be read comes with a `refusal`. */
export async function readDiskFile(folder: string, path: string): Promise<DiskFile | null> {
  try {
    const real = await locate(folder, path);
    const facts = await stat(real);
    // Reading a pipe or a device might never end.
    if (!facts.isFile()) return unreadable(path, facts.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    if (facts.size > LIMITS.fileBytes) return { ...oversizedFile(path, facts.size), stamp: `size-${facts.size}` };
    const bytes = await readFile(real);
    return { ...decodeFile(path, bytes), stamp: sha256(bytes) };
  } catch (error) {
    if (!isMissing(error)) return unreadable(path, causeOf(error, 'reading'));
    const left = await lstat(join(folder, path)).catch(() => null);
    return left?.isSymbolicLink() ? unreadable(path, 'it is a link that leads nowhere') : null;
  }
}

export async function readDiskFiles(folder: string): Promise<DiskFile[]> {
  const paths = await listTextPaths(folder).catch((error: NodeJS.ErrnoException) => {
    throw new Refusal(`Can't read ${error.path ?? folder}: ${causeOf(error, 'reading')}.`);
  });
  const files: DiskFile[] = [];
  for (let first = 0; first < paths.length; first += OPEN_AT_ONCE) {
    const read = await Promise.all(paths.slice(first, first + OPEN_AT_ONCE).map((path) => readDiskFile(folder, path)));
    files.push(...read.filter((file) => file !== null));
  }
  return files;
}
