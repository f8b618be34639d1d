import { counted } from '../common/wording.ts';
import { canonicalTag } from '../format/language-tags.ts';
// Writes a world's texts into a .po file, around the translations that it has.

import type { Splice } from '../edits/edit.ts';
import { type PoEntry, type PoMessage, poEntryText } from '../format/po.ts';
import { DEFAULT_TITLE } from '../format/schemas/game.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { MESSAGE_KEY, translationFault } from '../load/locales/check-translation.ts';
import { LOCALE_FORMAT, type LocaleFile } from '../load/locales/read-locale.ts';
import { argumentsFor } from '../load/read/check-message.ts';
import { hasStockMessages, type Language, languageOf, stockMessages, stockMessagesIn } from '../messages/language.ts';
import { isTypedLine } from '../rules/grammar/translated-verbs.ts';
import { contextOf } from '../script/context.ts';
import { inReadingOrder } from '../script/reading-order.ts';
import { Script } from '../script/script.ts';
import type { EntryText } from '../shapes/texts-in.ts';
import { type Match, matchesFor, type TranslationState } from './matching.ts';
import { requireFormat2, requireReadable } from './translate.ts';
import { messageUnitsOf, type Unit, unitsIn } from './units.ts';

export type TranslationCounts = Record<TranslationState, number>;

export function localePath(tag: string): string {
  return `locales/${tag}.po`;
}

function headerFor(title: string, tag: string): PoMessage {
  const fields = {
    'Project-Id-Version': title.replace(/\s+/g, ' '),
    'PO-Revision-Date': '',
    'Last-Translator': '',
    'Language-Team': '',
    Language: tag.replace('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Worldwright-Format': LOCALE_FORMAT,
  };
  const translation = Object.entries(fields).reduce((text, [name, value]) => `${text}${name}: ${value}\n`, '');
  const comments = [
    'Marks in {braces} and slots in <angle brackets> stay as they are. Translate the words around them.',
  ];
  return { key: '', source: '', translation, isFuzzy: false, isObsolete: false, comments };
}

/** How to translate a text that is more than prose. */
export function adviceFor({ key, sort, path }: Unit, language: Language): string | undefined {
  if (sort === 'typed' || sort === 'phrase') return 'Players type this. Give as many wordings as you like, one a line.';
  if (sort === 'exit') return 'An exit. Players read this, and type it.';
  if (sort === 'message') {
    const id = String(path[0]);
    if (isTypedLine(id))
      return 'The ways to type a verb. ";" parts them, "|" the choices for a word, and CAPITALS stay.';
    if (/^words?\./.test(id)) return 'Small words. "|" parts them. The manual explains each list, under Translating.';
    const given = argumentsFor(id, stockMessages()[id]!);
    return given.length ? `ICU MessageFormat, with: ${given.join(', ')}.` : undefined;
  }
  if (!/^(?:item|npc):[^/]*\/name$/.test(key)) return undefined;
  const articles = language.has('words.indefinite') ? language.choices('words.indefinite') : [];
  const article = `Unless it is a proper name, begin with its indefinite article (${articles.join(', ')}). `;
  return `${articles.length > 0 ? article : ''}Further lines are other names that players may type.`;
}

function messageFor({ key, text }: Unit, { state, entry }: Match, notes: (string | undefined)[]): PoMessage {
  const isFuzzy = state === 'stale' && (entry!.isFuzzy || entry!.source !== text);
  return {
    key,
    source: text,
    translation: entry?.translation ?? '',
    isFuzzy,
    isObsolete: false,
    earlierSource: entry?.earlierSource ?? (entry?.source === text ? undefined : entry?.source),
    comments: entry?.comments ?? [],
    notes: notes.filter((note) => note !== undefined),
  };
}

/** The world's own texts in reading order, each entry's together. */
function* textsToTranslate({ index }: LoadedWorld): Generator<{ units: Unit[]; contextOf(unit: Unit): string }> {
  const script = new Script(index.entries);
  const isNpc = (id: string): boolean => index.find('npc', id) !== undefined;
  for (const met of inReadingOrder(index.entries)) {
    const units = unitsIn(met.entry.kind, met.entry.data, isNpc);
    yield { units, contextOf: (unit) => contextOf(script, { ...met, texts: [] }, unit as EntryText) };
  }
}

export interface UpdateOptions {
  /** Lists the stock messages even for a language that has them, with their words to revise. */
  withStock?: boolean;
  /** A translator's copy of the file, which may be from before the world's latest edits. */
  returned?: LocaleFile;
}

/** The translator's, if it is of any use. Words that it replaces are kept in a comment, since either may be the newer. */
function betterOf(ours: Match, theirs: Match): Match {
  if (theirs.state === 'missing' || (ours.state === 'translated' && theirs.state !== 'translated')) return ours;
  const [before, entry] = [ours.entry?.translation, theirs.entry!];
  const replaced = before && before !== entry.translation ? [`Before: ${before.replace(/\s+/g, ' ')}`] : [];
  const comments = [...new Set([...(ours.entry?.comments ?? []), ...entry.comments, ...replaced])];
  return { ...theirs, entry: { ...entry, comments } };
}

/** @param locale The file as it is, if there is one. */
export function updatedLocale(
  loaded: LoadedWorld,
  tag: string,
  locale: LocaleFile | undefined,
  { withStock, returned }: UpdateOptions = {},
): { text: string; counts: TranslationCounts } {
  requireFormat2(loaded);
  for (const file of [locale, returned]) if (file) requireReadable(file);
  const language = languageOf({ language: tag });
  const used = new Set<PoEntry | undefined>();
  const matchesIn = (file: LocaleFile | undefined, units: Unit[]): Match[] => {
    const found = file ? matchesFor(file, units) : units.map((): Match => ({ state: 'missing' }));
    for (const { entry } of found) used.add(entry);
    return found;
  };
  const matches = (units: Unit[]): Match[] => {
    const theirs = returned && matchesIn(returned, units);
    return matchesIn(locale, units).map((ours, i) => (theirs ? betterOf(ours, theirs[i]!) : ours));
  };
  const listed: PoMessage[] = [];
  for (const { units, contextOf } of textsToTranslate(loaded))
    for (const [i, match] of matches(units).entries()) {
      const unit = units[i]!;
      listed.push(messageFor(unit, match, [contextOf(unit), adviceFor(unit, language)]));
    }
  const stock = hasStockMessages(tag) ? { ...stockMessages(), ...stockMessagesIn(tag) } : undefined;
  for (const unit of messageUnitsOf(loaded.world)) {
    const match = matches([unit])[0]!;
    if (stock && !withStock && !unit.isOwn && !match.entry) continue;
    const message = messageFor(unit, match, [adviceFor(unit, language)]);
    if (stock && !unit.isOwn) message.translation ||= String(stock[unit.key.slice(MESSAGE_KEY.length)] ?? '');
    listed.push(message);
  }

  const left = [locale, returned].flatMap(
    (file) => file?.po.entries.filter((entry) => !used.has(entry) && entry.translation) ?? [],
  );
  // An entry that was renamed by hand has new keys for the same texts.
  const orphans = new Map(left.map((entry) => [entry.source, entry]));
  const counts: TranslationCounts = { translated: 0, missing: 0, stale: 0, faulty: 0 };
  for (const message of listed) {
    const orphan = message.translation ? undefined : orphans.get(message.source);
    if (orphan) {
      const { translation, isFuzzy, comments, earlierSource } = orphan;
      Object.assign(message, { translation, isFuzzy, comments, earlierSource });
      used.add(orphan);
    }
    const isFaulty = (): boolean => translationFault(message, loaded.declared) !== undefined;
    counts[!message.translation ? 'missing' : message.isFuzzy ? 'stale' : isFaulty() ? 'faulty' : 'translated']++;
  }
  // gettext allows a key and a source only once, even among the obsolete.
  const written = new Set(left.length ? listed.map(({ key, source }) => `${key}\n${source}`) : []);
  const obsolete = left.filter(
    (entry) => !used.has(entry) && written.size < written.add(`${entry.key}\n${entry.source}`).size,
  );
  const header = returned?.po.header ?? locale?.po.header ?? headerFor(loaded.world.game.title || DEFAULT_TITLE, tag);
  const all = [header, ...listed, ...obsolete.map((entry) => ({ ...entry, isObsolete: true }))];
  return { text: withLineEndsOf(locale?.text ?? '', `${all.map(poEntryText).join('\n\n')}\n`), counts };
}

function withLineEndsOf(file: string, text: string): string {
  return file.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}

/** Gives one text its translation, which is then no longer stale. The rest of the file stays as it is. */
export function spliceForTranslation(locale: LocaleFile, unit: Unit, { entry }: Match, translation: string): Splice {
  const { text } = locale;
  const notes = entry && [...text.slice(entry.start, entry.end).matchAll(/^#\. ?([^\r\n]*)/gm)].map(([, note]) => note);
  const message = {
    ...messageFor(unit, { state: 'translated', entry }, notes ?? []),
    translation: unit.sort === 'message' ? translation : translation.trim(),
  };
  // An entry that has followed its text to another key keeps the old one, which may be another's by now.
  const written = poEntryText({ ...message, key: entry?.key ?? message.key });
  if (entry) return { start: entry.start, end: entry.end, text: withLineEndsOf(text, written) };
  return { start: text.length, end: text.length, text: withLineEndsOf(text, `\n${written}\n`) };
}

/** Gives what players type one more wording. Undefined where the translation is stale or faulty, and so would not be used. */
export function spliceForWording(locale: LocaleFile, units: Unit[], unit: Unit, wording: string): Splice | undefined {
  const match = matchesFor(locale, units)[units.indexOf(unit)]!;
  if (match.state === 'stale' || match.state === 'faulty') return undefined;
  return spliceForTranslation(locale, unit, match, `${match.entry?.translation.trim() || unit.text}\n${wording}`);
}

/** The language of a file that has come back: by its header, else by its name. */
export function languageOfReturned({ path, text }: { path: string; text: string }): string | undefined {
  const stated = /^"Language: *([\w-]+)/m.exec(text)?.[1];
  return canonicalTag(stated ?? /([\w-]+)\.po$/i.exec(path)?.[1] ?? '');
}

/** "40 of 47 texts translated, 7 missing" */
export function countsInWords({ translated, missing, stale, faulty }: TranslationCounts): string {
  const others = [missing && `${missing} missing`, stale && `${stale} stale`, faulty && `${faulty} with a fault`];
  const all = counted(translated + missing + stale + faulty, 'text');
  return [`${translated} of ${all} translated`, ...others.filter(Boolean)].join(', ');
}
