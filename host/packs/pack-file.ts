import { readFile, stat } from 'node:fs/promises';
import { checkPackSize, PACK_ENDING, type PackedFile, readPack } from '../../shared/exchange/pack.ts';
import { compareReadingOrder, fileRole } from '../../shared/format/file-names.ts';
import { decodeFile, type SourceFile } from '../../shared/format/source-file.ts';
import { sha256 } from '../digest.ts';
import { causeOf, Refusal } from '../failures.ts';
import { isTextPath } from '../folder/world-paths.ts';

export function hasPackEnding(path: string): boolean {
  return path.toLowerCase().endsWith(PACK_ENDING);
}

/** Throws a `PackError` for a pack that is refused. */
export async function readPackFile(path: string): Promise<ReturnType<typeof readPack>> {
  const unreadable = (error: unknown): never => {
    throw new Refusal(`Can't read ${path}: ${causeOf(error, 'reading')}.`);
  };
  // The zip's own records add a little to files that are just within the limit.
  checkPackSize((await stat(path).catch(unreadable)).size - 2 ** 24);
  return readPack(await readFile(path).catch(unreadable), sha256);
}

export function sourceFilesOf(files: PackedFile[]): SourceFile[] {
  return files
    .filter(({ path }) => isTextPath(path))
    .sort((a, b) => compareReadingOrder(a.path, b.path))
    .map(({ path, bytes }) => decodeFile(path, bytes));
}

export function assetPathsOf(files: PackedFile[]): string[] {
  return files.map(({ path }) => path).filter((path) => fileRole(path)?.role === 'asset');
}
