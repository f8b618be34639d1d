import { parsePo, poEntryText } from '../../shared/format/po.ts';
import { loadWorld } from '../../shared/load/load-world.ts';
import { updatedLocale } from '../../shared/translation/update.ts';
import { sources } from './worlds.ts';

/** A world's files with a translation. `translate` gets each source and its key, and gives nothing to leave it. */
export function translated(files, tag, translate) {
  const { header, entries } = parsePo(updatedLocale(loadWorld(sources(files)), tag, undefined).text);
  const filled = entries.map((entry) => ({ ...entry, translation: translate(entry.source, entry.key) ?? '' }));
  return { ...files, [`locales/${tag}.po`]: `${[header, ...filled].map(poEntryText).join('\n\n')}\n` };
}

/** Changes every word, and no mark or slot. */
export function pseudo(source, key) {
  if (key.startsWith('message:')) return undefined;
  return source.replace(/\{[^{}]*\}|<[^<>]*>|\p{L}+/gu, (found) => (/^[{<]/.test(found) ? found : `ž${found}ž`));
}
