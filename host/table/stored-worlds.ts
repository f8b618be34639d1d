import { seatLimits } from '../../shared/engine/roster.ts';
import type { PackedFile } from '../../shared/exchange/pack.ts';
import { assetKey } from '../../shared/format/assets.ts';
import { fileRole } from '../../shared/format/file-names.ts';
import { DEFAULT_TITLE } from '../../shared/format/schemas/game.ts';
import { PlayableWorld } from '../../shared/playtest/recording/playable-world.ts';
import type { Edition } from '../../shared/table/events.ts';
import { languagesOf, worldIn } from '../../shared/translation/translate.ts';
import { sha256 } from '../digest.ts';
import { assetPathsOf, sourceFilesOf } from '../packs/pack-file.ts';
import { loadPlayable } from '../worlds/load-playable.ts';
import type { TableStore } from './store.ts';

/** One version of the world, as games were started with it. */
export interface StoredWorld {
  edition: Edition;
  playable: PlayableWorld;
  /** By `assetKey`. */
  assets: Map<string, Uint8Array>;
}

/** `digestOf` is called only for a world with no errors. */
function load(files: PackedFile[], language: string | undefined, digestOf: () => string): StoredWorld {
  const paths = new Set(assetPathsOf(files));
  const assets = new Map(files.filter(({ path }) => paths.has(path)).map(({ path, bytes }) => [assetKey(path), bytes]));
  const loaded = loadPlayable(sourceFilesOf(files), [...paths]);
  // An earlier game keeps its own copy of the world, which may be from before the translation.
  const isTranslated = language !== undefined && languagesOf(loaded).includes(language);
  const playable = new PlayableWorld(isTranslated ? { ...loaded, world: worldIn(loaded, language) } : loaded);
  const { world } = playable.loaded;
  const edition = { world: digestOf(), title: world.game.title || DEFAULT_TITLE, ...seatLimits(world) };
  return { edition, playable, assets };
}

/** Stands for all that a lobby shows of a world: its title, its seats and its modes. */
function settingsOf(files: PackedFile[]): string {
  return sha256(files.find(({ path }) => fileRole(path)?.role === 'game')?.bytes ?? '');
}

/** The versions of a world that a table has used, each loaded when it is first needed. */
export class StoredWorlds {
  /** What a game gets if it starts now. */
  current!: StoredWorld;
  private settings = '';
  private offered: PackedFile[] | undefined;
  private readonly loaded = new Map<string, StoredWorld>();

  /** Throws for a world with errors. */
  constructor(
    private readonly store: TableStore,
    files: PackedFile[],
    private readonly language?: string,
  ) {
    this.set(files);
  }

  /** Throws for a world with errors, and then stores nothing. */
  set(files: PackedFile[]): void {
    const played = files.filter(({ path }) => !/^(playtests\/|layout\.json$)/i.test(path));
    const world = load(played, this.language, () => this.store.addWorld(played));
    const digest = world.edition.world;
    if (!this.loaded.has(digest)) this.loaded.set(digest, world);
    [this.current, this.settings, this.offered] = [this.loaded.get(digest)!, settingsOf(files), undefined];
  }

  /** Like `set`, but put off until a lobby would show it or a game starts, so that an author's every pause stores no version. */
  offer(files: PackedFile[]): void {
    this.offered = files;
    if (settingsOf(files) !== this.settings) this.takeOffer();
  }

  takeOffer(): void {
    try {
      if (this.offered) this.set(this.offered);
    } catch {
      // A player can't mend it, and gets the last version that worked.
      this.offered = undefined;
    }
  }

  /** Frees all versions but these and the current one. They are loaded again if they are needed. */
  keepOnly(digests: ReadonlySet<string>): void {
    for (const [digest, world] of this.loaded)
      if (world !== this.current && !digests.has(digest)) this.loaded.delete(digest);
  }

  get(digest: string): StoredWorld {
    if (!this.loaded.has(digest))
      this.loaded.set(
        digest,
        load(this.store.world(digest), this.language, () => digest),
      );
    return this.loaded.get(digest)!;
  }
}
