import { type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { z } from 'zod';
import { canonicalPath, compareCodePoints, fileRole } from '../format/file-names.ts';
import { LIMITS } from '../format/limits.ts';

/** The newest pack format that this release reads. */
export const PACK_FORMAT = 2;
export const PACK_ENDING = '.worldpack';
const MANIFEST = 'manifest.json';

const manifestSchema = z.object({
  format: z.int().min(1).max(PACK_FORMAT),
  title: z.string(),
  author: z.string(),
  /** Tells one release of the world from another: the start of a SHA-256 over `files`. */
  version: z.string(),
  /** Each file's SHA-256, by its path. */
  files: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;

export interface PackedFile {
  path: string;
  bytes: Uint8Array;
}

/** In hexadecimal. This layer has no cryptography of its own. */
export type Sha256 = (bytes: Uint8Array) => string;

export type PackFault =
  'not-a-pack' | 'damaged-pack' | 'altered-pack' | 'newer-pack' | 'unsafe-path' | 'pack-too-large';

export class PackError extends Error {
  constructor(
    readonly code: PackFault,
    message: string,
  ) {
    super(message);
  }
}

export function checkPackSize(bytes: number): void {
  if (bytes <= LIMITS.packBytes) return;
  const message = `The pack's files come to ${Math.ceil(bytes / 2 ** 20)} MiB, over the limit of ${LIMITS.packBytes / 2 ** 20} MiB for an unpacked pack.`;
  throw new PackError('pack-too-large', message);
}

function checkPaths(paths: string[]): void {
  const seen = new Map<string, string>();
  for (const path of paths) {
    const quoted = JSON.stringify(path);
    if (/^([\\/]|[a-z]:)|(^|[\\/])\.\.([\\/]|$)/i.test(path)) {
      throw new PackError('unsafe-path', `The path ${quoted} in the pack leads outside the world's folder.`);
    }
    if (!fileRole(path)) throw new PackError('unsafe-path', `${quoted} in the pack is not one of a world's own files.`);
    const twin = seen.get(canonicalPath(path));
    if (twin !== undefined) {
      throw new PackError('unsafe-path', `${JSON.stringify(twin)} and ${quoted} in the pack count as the same file.`);
    }
    seen.set(canonicalPath(path), path);
  }
}

function hashesOf(files: PackedFile[], sha256: Sha256): Manifest['files'] {
  const sorted = files.toSorted((a, b) => compareCodePoints(a.path, b.path));
  return Object.fromEntries(sorted.map(({ path, bytes }) => [path, sha256(bytes)]));
}

function versionFrom(hashes: Manifest['files'], sha256: Sha256): string {
  return sha256(new TextEncoder().encode(JSON.stringify(hashes))).slice(0, 12);
}

/** The version that a pack of these files has, where their author gives none. */
export function versionOfFiles(files: PackedFile[], sha256: Sha256): string {
  return versionFrom(hashesOf(files, sha256), sha256);
}

/**
 * The oldest format that holds these files. A release that reads only format 1 takes a file that it doesn't know for an
 * unsafe one, so a pack with such a file must tell it to update instead.
 */
function formatFor(files: PackedFile[]): number {
  const isOfFormat1 = ({ path }: PackedFile): boolean => {
    const role = fileRole(path)!;
    return role.role === 'list' ? role.kind !== 'scene' : ['game', 'layout', 'playtest', 'asset'].includes(role.role);
  };
  return files.every(isOfFormat1) ? 1 : 2;
}

/** The same files give the same bytes, whatever their order and whenever and wherever this runs. */
export function writePack(
  cover: Pick<Manifest, 'title' | 'author'> & { version?: string },
  files: PackedFile[],
  sha256: Sha256,
): Uint8Array {
  const sorted = files.toSorted((a, b) => compareCodePoints(a.path, b.path));
  checkPaths(sorted.map(({ path }) => path));
  const hashes = hashesOf(files, sha256);
  const version = cover.version ?? versionFrom(hashes, sha256);
  const manifest: Manifest = {
    format: formatFor(sorted),
    title: cover.title,
    author: cover.author,
    version,
    files: hashes,
  };
  const entries = [
    { path: MANIFEST, bytes: new TextEncoder().encode(`${JSON.stringify(manifest, null, 2)}\n`) },
    ...sorted,
  ];
  checkPackSize(entries.reduce((sum, { bytes }) => sum + bytes.length, 0));
  return zipSync(
    // Pictures and sounds are compressed already.
    Object.fromEntries(
      entries.map(({ path, bytes }) => [path, [bytes, { level: fileRole(path)?.role === 'asset' ? 0 : 6 }]]),
    ),
    // A zip holds local time, so a local date is the same in every zone.
    { mtime: new Date(2000, 0, 1, 12) },
  );
}

function unzip(pack: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(pack, { filter });
  } catch (error) {
    if (error instanceof PackError) throw error;
    throw new PackError('damaged-pack', 'The pack is cut off or damaged. Copy or download it again.');
  }
}

/** The names of the files, from the zip's directory: nothing is unpacked until their sizes are known to fit. */
function listEntries(pack: Uint8Array): string[] {
  const names: string[] = [];
  let total = 0;
  unzip(pack, ({ name, size, originalSize }) => {
    total += Math.max(size, originalSize);
    checkPackSize(total);
    // Other tools add an entry for each folder.
    if (!name.endsWith('/')) names.push(name);
    return false;
  });
  return names;
}

function readManifest(pack: Uint8Array): Manifest {
  const bytes = unzip(pack, ({ name }) => name === MANIFEST)[MANIFEST];
  if (!bytes) throw new PackError('not-a-pack', `This zip is not a world pack: it has no ${MANIFEST}.`);
  let data: { format?: unknown } | null;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new PackError('damaged-pack', `The pack is damaged: its ${MANIFEST} is not JSON.`);
  }
  if (typeof data?.format === 'number' && data.format > PACK_FORMAT) {
    const message = `The pack has the newer format ${data.format}; this Worldwright reads format ${PACK_FORMAT} at most. Update Worldwright to open it.`;
    throw new PackError('newer-pack', message);
  }
  const { data: manifest, error } = manifestSchema.safeParse(data);
  if (manifest) return manifest;
  const key = error.issues[0]?.path.join('.') || 'format';
  throw new PackError('damaged-pack', `The pack is damaged: its ${MANIFEST} has no valid "${key}".`);
}

/** Gives every file, checked against the manifest, or throws a `PackError`. */
export function readPack(pack: Uint8Array, sha256: Sha256): { manifest: Manifest; files: PackedFile[] } {
  if (pack.length < 2)
    throw new PackError('damaged-pack', 'The pack is cut off: nothing is left of it. Copy or download it again.');
  if (pack[0] !== 0x50 || pack[1] !== 0x4b) throw new PackError('not-a-pack', 'This file is not a world pack.');
  const paths = listEntries(pack).filter((name) => name !== MANIFEST);
  const manifest = readManifest(pack);
  checkPaths(paths);
  const altered = (path: string, how: string): PackError =>
    new PackError('altered-pack', `The pack was altered or damaged: ${JSON.stringify(path)} ${how}.`);
  const contents = unzip(pack, ({ name }) => Object.hasOwn(manifest.files, name));
  const unlisted = paths.find((path) => !Object.hasOwn(manifest.files, path));
  if (unlisted !== undefined) throw altered(unlisted, 'is not in its manifest');
  const present = new Set(paths);
  const files = Object.entries(manifest.files).map(([path, hash]) => {
    if (!present.has(path)) throw altered(path, 'is missing');
    if (sha256(contents[path]!) !== hash) throw altered(path, 'does not match its SHA-256');
    return { path, bytes: contents[path]! };
  });
  return { manifest, files };
}
