import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { PAGE_ENDING, type PlayerBundle, writeWebPage } from '../../shared/exchange/web-page.ts';
import { DEFAULT_TITLE } from '../../shared/format/schemas/game.ts';
import { causeOf, Refusal } from '../failures.ts';
import { installedPath } from '../installation.ts';
import { loadPlayable } from '../load-playable.ts';
import { sourceFilesOf } from '../packs/pack-file.ts';
import type { WorldSnapshot } from '../packs/world-snapshot.ts';

export function hasPageEnding(path: string): boolean {
  return path.toLowerCase().endsWith(PAGE_ENDING);
}

function readBundle(): PlayerBundle {
  const read = (name: string): string => readFileSync(installedPath('dist/page', name), 'utf8');
  try {
    return { script: read('player.js'), style: read('player.css') };
  } catch (error) {
    throw new Refusal(`Can't read the player in ${installedPath('dist/page')}: ${causeOf(error, 'reading')}.`);
  }
}

/** One HTML file that plays the world. The same world gives the same bytes. Throws for a world with errors. */
export function buildWebPage({ files }: WorldSnapshot): Uint8Array {
  const { world } = loadPlayable(sourceFilesOf(files));
  const content = { title: world.game.title || DEFAULT_TITLE, world, assets: new Map() };
  const page = writeWebPage(readBundle(), content, (text) => createHash('sha256').update(text).digest('base64'));
  return new TextEncoder().encode(page);
}
