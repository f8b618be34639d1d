import { readFile, stat } from 'node:fs/promises';
import { fileRole } from '../../shared/format/file-names.ts';
import type { AssetFile } from '../../shared/protocol/host.ts';
import { causeOf, Refusal } from '../failures.ts';
import { listAssetPaths, locate, locateFile } from './world-paths.ts';

/** An asset travels to the editor as one message. */
const LARGEST_SHOWN = 64 * 2 ** 20;

/** The ordinary files under `assets/`: those that a pack would hold. A link that leads outside is none of them. */
export async function listAssets(folder: string): Promise<AssetFile[]> {
  const found = await Promise.all(
    (await listAssetPaths(folder).catch(() => [])).sort().map(async (path) => {
      const facts = await locate(folder, path)
        .then((real) => stat(real))
        .catch(() => null);
      return facts?.isFile() ? [{ path, stamp: `${facts.ino}:${facts.size}:${facts.mtimeMs}` }] : [];
    }),
  );
  return found.flat();
}

/** In base64. */
export async function readAsset(folder: string, path: string): Promise<string> {
  try {
    if (fileRole(path)?.role !== 'asset') throw new Refusal('it is not under assets/');
    const { real, size } = await locateFile(folder, path);
    if (size > LARGEST_SHOWN) throw new Refusal(`the editor plays files of up to ${LARGEST_SHOWN / 2 ** 20} MiB`);
    return await readFile(real, 'base64');
  } catch (error) {
    throw new Refusal(`Can't read ${path}: ${causeOf(error, 'reading')}.`);
  }
}
