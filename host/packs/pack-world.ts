import { PACK_ENDING, writePack } from '../../shared/exchange/pack.ts';
import { plainText } from '../../shared/format/fields.ts';
import { sha256 } from '../digest.ts';
import { loadPlayable } from '../worlds/load-playable.ts';
import { assetPathsOf, sourceFilesOf } from './pack-file.ts';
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

/** Throws for a world with errors. */
export function packWorld({ files, leftOut }: WorldSnapshot): PackedWorld {
  const { game } = loadPlayable(sourceFilesOf(files), assetPathsOf(files)).world;
  const [title, author] = [plainText(game.title) ?? '', plainText(game.author) ?? ''];
  return {
    name: fileNameFor(title) + PACK_ENDING,
    bytes: writePack({ title, author, version: game.version }, files, sha256),
    leftOut,
  };
}
