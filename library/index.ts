import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { PackError, type PackedFile, readPack } from '../shared/exchange/pack.ts';
import { fileRole } from '../shared/format/file-names.ts';
import { decodeFile, type SourceFile } from '../shared/format/source-file.ts';
import { WorldwrightError } from './error.ts';
import type * as Api from './types/index.js';
import { worldFrom } from './world.ts';

export { WorldwrightError };

const isAsset = (path: string): boolean => fileRole(path)?.role === 'asset';

function sourcesOf(files: PackedFile[]): SourceFile[] {
  return files.filter(({ path }) => !isAsset(path)).map(({ path, bytes }) => decodeFile(path, bytes));
}

export const loadTexts: typeof Api.loadTexts = (texts) => {
  // A text goes the way of a file's bytes, so that the same limits hold for both.
  const files = Object.entries(texts).map(([path, content]) => ({
    path,
    bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
  }));
  return worldFrom(sourcesOf(files));
};

export const loadPack: typeof Api.loadPack = (pack) => {
  try {
    const { files } = readPack(new Uint8Array(pack), (bytes) => bytesToHex(sha256(bytes)));
    return worldFrom(sourcesOf(files), files.map(({ path }) => path).filter(isAsset));
  } catch (error) {
    throw error instanceof PackError ? new WorldwrightError(error.code, error.message) : error;
  }
};
