import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { versionOfFiles } from '../../shared/exchange/pack.ts';
import { pageLanguagesOf } from '../../shared/exchange/page-languages.ts';
import { PAGE_ENDING, type PlayerBundle, playerName, writeWebPage } from '../../shared/exchange/web-page.ts';
import { assetKey } from '../../shared/format/assets.ts';
import type { PartName } from '../../shared/format/parts.ts';
import { DEFAULT_TITLE } from '../../shared/format/schemas/game.ts';
import { assetUses } from '../../shared/load/checks/assets.ts';
import { languageOf } from '../../shared/messages/language.ts';
import { digestOf } from '../../shared/reports/digest.ts';
import { requireReadable, sourceLanguageOf, translationOf, worldIn } from '../../shared/translation/translate.ts';
import { sha256 } from '../digest.ts';
import { causeOf, Refusal } from '../failures.ts';
import { installedPath } from '../installation.ts';
import { assetPathsOf, sourceFilesOf } from '../packs/pack-file.ts';
import type { WorldSnapshot } from '../packs/world-snapshot.ts';
import { loadPlayable } from '../worlds/load-playable.ts';

/** The page is put together as one string, and a browser reads it whole. */
const MOST_ASSET_BYTES = 128 * 2 ** 20;

const digest = (text: string): string => createHash('sha256').update(text).digest('base64');
const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');

export function hasPageEnding(path: string): boolean {
  return path.toLowerCase().endsWith(PAGE_ENDING);
}

function readBundle(parts: PartName[]): PlayerBundle {
  const read = (name: string): string => readFileSync(installedPath('dist/page', name), 'utf8');
  try {
    const name = playerName(parts);
    const own = readFileSync(installedPath('LICENSE'), 'utf8');
    const notices = `The player in this page is Worldwright's. The game is its author's, and these licences don't cover it.\n\n${own}\n${read('licenses.md')}`;
    return { script: read(`${name}.js`), style: read(`${name}.css`), notices };
  } catch (error) {
    const { path = installedPath('dist/page') } = error as NodeJS.ErrnoException;
    throw new Refusal(`Can't read ${path}, which a web page needs: ${causeOf(error, 'reading')}.`);
  }
}

/**
 * One HTML file that plays the world. The same world gives the same bytes. Throws for a world with errors.
 * @param language The one that it starts in. By default that is the browser's, if the world has it.
 */
export function buildWebPage({ files }: WorldSnapshot, language?: string): Uint8Array {
  const paths = new Set(assetPathsOf(files));
  const loaded = loadPlayable(sourceFilesOf(files), [...paths]);
  const { world, index, parts, locales } = loaded;
  const bytesOf = new Map(
    files.filter(({ path }) => paths.has(path)).map(({ path, bytes }) => [assetKey(path), bytes]),
  );
  const used = [...new Set(assetUses(index).map(({ name }) => assetKey(name)))];
  const size = used.reduce((sum, key) => sum + bytesOf.get(key)!.length, 0);
  if (size > MOST_ASSET_BYTES) {
    throw new Refusal(
      `The pictures and sounds come to ${Math.ceil(size / 2 ** 20)} MiB, over the limit of ${MOST_ASSET_BYTES / 2 ** 20} MiB for a web page. Make them smaller, or export a pack.`,
    );
  }
  const assets = new Map(used.map((key) => [key, base64(bytesOf.get(key)!)]));
  const title = world.game.title || DEFAULT_TITLE;
  const release = { title, version: world.game.version ?? versionOfFiles(files, sha256), digest: digestOf(world) };
  for (const locale of locales) requireReadable(locale);
  const own = sourceLanguageOf(world);
  const first = worldIn(loaded, language);
  const translations = locales.flatMap((locale) => (locale.tag === own ? [] : translationOf(world, locale)));
  const languages = pageLanguagesOf(own, translations, parts, language && sourceLanguageOf(first));
  const content = {
    title: first.game.title || title,
    world,
    release,
    assets,
    language: languageOf(first.game),
    languages,
  };
  const page = writeWebPage(readBundle(parts), content, { digest, base64 });
  return new TextEncoder().encode(page);
}
