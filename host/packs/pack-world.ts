import { PACK_ENDING, writePack } from '../../shared/exchange/pack.ts';
import { sha256 } from '../digest.ts';
import { readCoverText } from '../starters.ts';
import { sourceFilesOf } from './pack-file.ts';
import type { WorldSnapshot } from './world-snapshot.ts';

export interface PackedWorld {
  /** A file name to offer, from the world's title. */
  name: string;
  bytes: Uint8Array;
  leftOut: string[];
}

export function fileNameFor(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['world'];
  return [...words.join('-')].slice(0, 60).join('');
}

export function packWorld({ files, leftOut }: WorldSnapshot): PackedWorld {
  const { title = '', author = '' } = readCoverText(sourceFilesOf(files)[0]?.text ?? '');
  return { name: fileNameFor(title) + PACK_ENDING, bytes: writePack({ title, author }, files, sha256), leftOut };
}
