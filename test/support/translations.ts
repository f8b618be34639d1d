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

export const CELLAR = {
  'game.yaml': 'format: 2\ntitle: Cellar\n',
  'rooms.yaml':
    '- { id: cellar, name: The Cellar, description: It is cold., items: [key], exits: { north: cellar } }\n',
  'items.yaml': '- { id: key, name: key }\n',
  'playtests/key.yaml': 'commands: [take the key]\nexpect: { turns: 1, prints: [Taken] }\n',
};

export function cellarIn(tag, [title, room, description, key]) {
  const words = { Cellar: title, 'The Cellar': room, 'It is cold.': description, key };
  const path = `locales/${tag}.po`;
  const loaded = loadWorld(
    sources(translated(CELLAR, tag, (source, at) => (!at.startsWith('message:') ? words[source] : undefined))),
  );
  return { [path]: updatedLocale(loaded, tag, loaded.locales[0]).text };
}

export const IN_FRENCH = cellarIn('fr', ['Cave', 'La cave', 'Il y fait froid.', 'une clé']);
