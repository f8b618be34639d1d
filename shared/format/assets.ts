import { canonicalPath } from './file-names.ts';

export type AssetKind = 'image' | 'sound';

/** The media type of each file ending that may be named. */
export const ASSET_TYPES: Record<AssetKind, ReadonlyMap<string, string>> = {
  image: new Map([
    ['png', 'image/png'],
    ['jpg', 'image/jpeg'],
    ['jpeg', 'image/jpeg'],
    ['gif', 'image/gif'],
    ['webp', 'image/webp'],
    ['avif', 'image/avif'],
    ['svg', 'image/svg+xml'],
  ]),
  sound: new Map([
    ['mp3', 'audio/mpeg'],
    ['ogg', 'audio/ogg'],
    ['opus', 'audio/ogg'],
    ['wav', 'audio/wav'],
    ['m4a', 'audio/mp4'],
    ['flac', 'audio/flac'],
  ]),
};

/** A file's name inside `assets/`, from its path or from what an author wrote. */
export function assetName(written: string): string {
  return written.replace(/^(\.\/)?(assets\/)?/i, '');
}

/** What all the spellings of one asset share, so that a world means the same on every file system. */
export function assetKey(written: string): string {
  return canonicalPath(assetName(written));
}

export function mediaTypeOf(name: string, kind: AssetKind): string | undefined {
  return ASSET_TYPES[kind].get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
}

/** What an author may write for each of these files that is of this kind. */
export function assetNames(paths: readonly string[], kind: AssetKind): string[] {
  return paths
    .filter((path) => mediaTypeOf(path, kind))
    .map((path) => (assetName(assetName(path)) === assetName(path) ? assetName(path) : path));
}

/** A data URL has no origin, and in an `<img>` an SVG can run and fetch nothing. */
export function assetUrl(name: string, base64: string): string {
  return `data:${mediaTypeOf(name, 'image') ?? mediaTypeOf(name, 'sound') ?? ''};base64,${base64}`;
}
