import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { PackError, readPack } from '../shared/exchange/pack.ts';
import { fileRole } from '../shared/format/file-names.ts';
import { decodeFile } from '../shared/format/source-file.ts';
import { WorldwrightError } from './error.ts';
import type * as Api from './types/index.js';
import { worldFrom } from './world.ts';

export { WorldwrightError };

export const loadTexts: typeof Api.loadTexts = (files) =>
  worldFrom(
    Object.entries(files)
      .filter(([path]) => fileRole(path)?.role !== 'asset')
      // A text goes the way of a file's bytes, so that the same limits hold for both.
      .map(([path, content]) =>
        decodeFile(path, typeof content === 'string' ? new TextEncoder().encode(content) : content),
      ),
  );

export const loadPack: typeof Api.loadPack = (pack) => {
  try {
    const { files } = readPack(new Uint8Array(pack), (bytes) => bytesToHex(sha256(bytes)));
    return loadTexts(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])));
  } catch (error) {
    throw error instanceof PackError ? new WorldwrightError(error.code, error.message) : error;
  }
};
