import { stat } from 'node:fs/promises';
import { relative } from 'node:path';
import { GameStartError } from '../../shared/engine/game.ts';
import { PackError } from '../../shared/exchange/pack.ts';
import { type LoadedWorld, loadWorld } from '../../shared/load/load-world.ts';
import { listAssets } from '../folder/assets.ts';
import { readDiskFiles } from '../folder/read-files.ts';
import { isFolder } from '../folder/world-paths.ts';
import { assetPathsOf, hasPackEnding, readPackFile, sourceFilesOf } from '../packs/pack-file.ts';
import { snapshotFolder, type WorldSnapshot } from '../packs/world-snapshot.ts';
import { findWorldFolder } from '../worlds/choose-world.ts';
import { WorldHasErrors } from '../worlds/load-playable.ts';
import { EXIT, type JsonOption, printJson, printJsonLine, warn } from './output.ts';
import { describeProblems, problemsJson } from './problems.ts';

/** The WORLD of a command line: a folder or a pack. */
export class WorldArgument {
  private constructor(
    /** As problems name it, so that a terminal can link to the place. */
    readonly shown: string,
    readonly path: string,
    readonly isPack: boolean,
  ) {}

  static async find(typed: string): Promise<WorldArgument> {
    const isPack = hasPackEnding(typed) && (await stat(typed).catch(() => null))?.isFile() === true;
    if (isPack) return new WorldArgument(typed, typed, true);
    const folder = await findWorldFolder(typed);
    return new WorldArgument((await isFolder(typed)) ? typed : relative('', folder), folder, false);
  }

  async load(): Promise<LoadedWorld> {
    if (this.isPack) {
      const { files } = await readPackFile(this.path);
      return loadWorld(sourceFilesOf(files), undefined, assetPathsOf(files));
    }
    const assets = (await listAssets(this.path)).map(({ path }) => path);
    return loadWorld(await readDiskFiles(this.path), undefined, assets);
  }

  async playable(): Promise<LoadedWorld> {
    const loaded = await this.load();
    if (!loaded.playable) throw new WorldHasErrors(loaded);
    return loaded;
  }

  async snapshot(): Promise<WorldSnapshot> {
    return this.isPack ? { files: (await readPackFile(this.path)).files, leftOut: [] } : snapshotFolder(this.path);
  }
}

/** Runs a command on its WORLD. A world with errors and a refused pack end every command alike: problems, and exit 1. */
export async function withWorld(
  typed: string,
  { json, stream }: JsonOption & { stream?: boolean },
  command: (world: WorldArgument) => Promise<void>,
): Promise<void> {
  const world = await WorldArgument.find(typed);
  try {
    await command(world);
  } catch (error) {
    if (!(error instanceof WorldHasErrors || error instanceof PackError || error instanceof GameStartError))
      throw error;
    process.exitCode = EXIT.failed;
    if (error instanceof WorldHasErrors) {
      if (stream)
        printJsonLine({
          error: 'The world has errors.',
          code: 'world-has-errors',
          ...problemsJson(error.loaded.problems),
        });
      else if (json) printJson(problemsJson(error.loaded.problems));
      else process.stderr.write(`${describeProblems(error.loaded, world.shown, process.stderr)}\n`);
      return;
    }
    // These are about the whole world, and have no place in a file.
    const code = error instanceof PackError ? error.code : 'cannot-start';
    const { message } = error;
    if (stream) printJsonLine({ error: message, code });
    else if (json) printJson(problemsJson([{ severity: 'error', code, message, file: '.', line: 1, column: 1 }]));
    else warn(`${typed}: error: ${message} [${code}]`);
  }
}
