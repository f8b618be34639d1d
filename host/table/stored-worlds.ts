import type { PackedFile } from '../../shared/exchange/pack.ts';
import { assetKey } from '../../shared/format/assets.ts';
import { Stage } from '../../shared/playtest/stage.ts';
import { loadPlayable } from '../load-playable.ts';
import { assetPathsOf, sourceFilesOf } from '../packs/pack-file.ts';
import type { TableStore } from './store.ts';

/** One version of the world, as games were started with it. */
export interface StoredWorld {
  digest: string;
  stage: Stage;
  /** By `assetKey`. */
  assets: Map<string, Uint8Array>;
}

function load(files: PackedFile[]): Omit<StoredWorld, 'digest'> {
  const paths = new Set(assetPathsOf(files));
  const assets = new Map(files.filter(({ path }) => paths.has(path)).map(({ path, bytes }) => [assetKey(path), bytes]));
  return { stage: new Stage(loadPlayable(sourceFilesOf(files), [...paths])), assets };
}

/** The versions of a world that a table has used, each loaded when it is first needed. */
export class StoredWorlds {
  private readonly loaded = new Map<string, StoredWorld>();

  constructor(private readonly store: TableStore) {}

  /** Throws for a world with errors, and then stores nothing. */
  add(files: PackedFile[]): StoredWorld {
    const played = files.filter(({ path }) => !/^(playtests\/|layout\.json$)/i.test(path));
    const world = { ...load(played), digest: this.store.addWorld(played) };
    if (!this.loaded.has(world.digest)) this.loaded.set(world.digest, world);
    return this.loaded.get(world.digest)!;
  }

  /** Frees all other versions. They are loaded again if they are needed. */
  keepOnly(digests: ReadonlySet<string>): void {
    for (const digest of this.loaded.keys()) if (!digests.has(digest)) this.loaded.delete(digest);
  }

  get(digest: string): StoredWorld {
    if (!this.loaded.has(digest)) this.loaded.set(digest, { ...load(this.store.world(digest)), digest });
    return this.loaded.get(digest)!;
  }
}
