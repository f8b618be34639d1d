// What `worldwright text` does for translators.

import { mkdir } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { counted } from '../../shared/common/wording.ts';
import { canonicalTag, languageName } from '../../shared/format/language-tags.ts';
import { encodeFile } from '../../shared/format/source-file.ts';
import { parseLocale } from '../../shared/load/locales/read-locale.ts';
import { allStockMessages } from '../../shared/load/read/check-message.ts';
import { baseOf, DEFAULT_LANGUAGE, hasStockMessages, stockMessagesIn } from '../../shared/messages/language.ts';
import { sourceLanguageOf, tagFrom } from '../../shared/translation/translate.ts';
import { localePath, type TranslationCounts, updatedLocale } from '../../shared/translation/update.ts';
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

function describeCounts({ translated, missing, stale, faulty }: TranslationCounts): string {
  const others = [missing && `${missing} missing`, stale && `${stale} stale`, faulty && `${faulty} with a fault`];
  return [
    `${translated} of ${counted(translated + missing + stale + faulty, 'text')} translated`,
    ...others.filter(Boolean),
  ].join(', ');
}

/** `--out locales/fr.po` means the world's own, unless the command is run beside another `locales/`. */
async function placeFor(world: WorldArgument, out: string): Promise<string> {
  const isWorlds = !world.isPack && dirname(out) === 'locales' && !(await isFolder('locales'));
  return isWorlds ? resolve(world.path, out) : resolve(out);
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
  const there = file && (await readDiskFile(dirname(file), basename(file)));
  const locale = there
    ? parseLocale({ ...there, path: out! }, tag, loaded.declared)
    : loaded.locales.find((each) => each.tag === tag);
  const { text, counts } = updatedLocale(loaded, tag, locale, stock);
  if (file && text !== (there || undefined)?.text) {
    if (basename(dirname(file)) === 'locales') await mkdir(dirname(file), { recursive: true }).catch(() => {});
    await writeOutputFile(file, encodeFile({ text, encoding: 'utf-8' }));
  }
  if (json) printJson({ language: tag, ...counts, file });
  else
    print(
      `${file ? `Wrote ${colours.bold(plain(file))}` : languageName(tag, DEFAULT_LANGUAGE)}: ${describeCounts(counts)}.`,
    );
}
