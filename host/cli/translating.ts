// What `worldwright text` does for translators.

import { mkdir } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { canonicalTag, languageName } from '../../shared/format/language-tags.ts';
import type { LoadedWorld } from '../../shared/load/load-world.ts';
import { parseLocale } from '../../shared/load/locales/read-locale.ts';
import { allStockMessages } from '../../shared/load/read/check-message.ts';
import { baseOf, DEFAULT_LANGUAGE, hasStockMessages, stockMessagesIn } from '../../shared/messages/language.ts';
import { sourceLanguageOf, tagFrom } from '../../shared/translation/translate.ts';
import { countsInWords, languageOfReturned, localePath, updatedLocale } from '../../shared/translation/update.ts';
import { Refusal } from '../failures.ts';
import { writeOutputFile } from '../files/output-file.ts';
import { readDiskFile } from '../folder/read-files.ts';
import { isFolder } from '../folder/world-paths.ts';
import type { LanguageOption } from './language-option.ts';
import { colours, type JsonOption, plain, print, printJson } from './output.ts';
import type { WorldArgument } from './world-argument.ts';

export interface TranslatingFlags extends JsonOption, LanguageOption {
  out?: string;
  stock?: boolean;
}

export function listStockMessages({ language = DEFAULT_LANGUAGE, json }: TranslatingFlags): void {
  const tag = tagFrom(language);
  if (!hasStockMessages(tag))
    throw new Refusal(
      `There are no stock messages in ${languageName(tag, DEFAULT_LANGUAGE)}. A world's ${localePath(tag)} can give them.`,
    );
  const messages = { ...allStockMessages(), ...stockMessagesIn(tag) };
  if (json) printJson({ language: baseOf(tag), messages });
  // As YAML, so that a line can be copied under `messages`.
  else for (const [id, text] of Object.entries(messages)) print(`${id}: ${JSON.stringify(text)}`);
}

/** `--out locales/fr.po` means the world's own, unless the command is run beside another `locales/`. */
async function placeFor(world: WorldArgument, out: string): Promise<string> {
  const isWorlds = !world.isPack && dirname(out) === 'locales' && !(await isFolder('locales'));
  return isWorlds ? resolve(world.path, out) : resolve(out);
}

async function writeTranslation(file: string, text: string): Promise<void> {
  // Where the folder can't be made, the write says why.
  if (basename(dirname(file)) === 'locales') await mkdir(dirname(file), { recursive: true }).catch(() => {});
  await writeOutputFile(file, text);
}

/** Writes or updates a translation. Without `--out`, only says how far it is. */
export async function translate(world: WorldArgument, { language, out, stock, json }: TranslatingFlags): Promise<void> {
  if (out !== undefined && !/\.po$/i.test(out))
    throw new Refusal(`Can't write a translation to ${out}: the name must end in .po.`);
  const named = out === undefined ? undefined : canonicalTag(basename(out).slice(0, -'.po'.length));
  if (language === undefined && !named) throw new Refusal('Say which language it is for, as in --language fr.');
  const tag = language === undefined ? named! : tagFrom(language);
  const file = out === undefined ? undefined : await placeFor(world, out);
  if (file && basename(dirname(file)) === 'locales' && named !== tag)
    throw new Refusal(`In locales/, a translation is named after its language: ${localePath(tag)}.`);
  const loaded = await world.playable();
  if (tag === sourceLanguageOf(loaded.world))
    throw new Refusal(`The world is written in ${tag}. If it isn't, set "language" in game.yaml.`);
  const there = file ? await readDiskFile(dirname(file), basename(file)) : null;
  const locale = there
    ? parseLocale({ ...there, path: out! }, tag, loaded.declared)
    : loaded.locales.find((each) => each.tag === tag);
  const { text, counts } = updatedLocale(loaded, tag, locale, { withStock: stock });
  if (file && text !== there?.text) await writeTranslation(file, text);
  if (json) printJson({ language: tag, ...counts, file });
  else
    print(
      `${file ? `Wrote ${colours.bold(plain(file))}` : languageName(tag, DEFAULT_LANGUAGE)}: ${countsInWords(counts)}.`,
    );
}

/** Takes a translator's file into the world's own. */
export async function takeInTranslation(world: WorldArgument, path: string, { json }: JsonOption): Promise<void> {
  if (world.isPack) throw new Refusal('A pack can\'t be changed. Unpack it with "import" first.');
  const file = await readDiskFile(dirname(resolve(path)), basename(path));
  if (!file) throw new Refusal(`Can't read ${path}: there is no such file or folder.`);
  const tag = languageOfReturned(file);
  if (!tag) throw new Refusal(`${path} doesn't say which language it is. Name it after that, as in fr.po.`);
  const loaded = await world.playable();
  const locale = loaded.locales.find((each) => each.tag === tag);
  const returned = parseLocale({ ...file, path }, tag, loaded.declared);
  const { text, counts } = updatedLocale(loaded, tag, locale, { returned });
  await writeTranslation(resolve(world.path, locale?.path ?? localePath(tag)), text);
  if (json) printJson({ language: tag, ...counts });
  else print(`Took ${plain(path)} into ${locale?.path ?? localePath(tag)}: ${countsInWords(counts)}.`);
}

/** For a release: each translation that is not whole. */
export function unfinishedTranslations(loaded: LoadedWorld): string[] {
  return loaded.locales.flatMap((locale) => {
    if (locale.refusal) return `${locale.path} can't be read: ${locale.refusal.message}`;
    const { counts } = updatedLocale(loaded, locale.tag, locale);
    return counts.missing + counts.stale + counts.faulty > 0 ? `${locale.path}: ${countsInWords(counts)}.` : [];
  });
}
