import type { Rule, Story } from '../format/fields.ts';
import { LIST_NAMES, type Path } from '../format/kinds.ts';
import { canonicalTag, notATag } from '../format/language-tags.ts';
import { partOfKind } from '../format/parts.ts';
import { wordings } from '../format/words.ts';
import { type Translation, withTranslation } from '../format/world/translated.ts';
import type { World } from '../format/world/world.ts';
import { Lines } from '../load/entries/line-numbers.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { MESSAGE_KEY, wordingsIn } from '../load/locales/check-translation.ts';
import type { LocaleFile } from '../load/locales/read-locale.ts';
import { articlesOf } from '../messages/articles.ts';
import { baseOf, DEFAULT_LANGUAGE, type Language, languageOf } from '../messages/language.ts';
import { entryShape, valueAt } from '../shapes/shape.ts';
import { matchesFor } from './matching.ts';
import { type EntryUnits, messageUnitsOf, type Unit, unitsOf } from './units.ts';

/** The world can't be had in the language that was asked for. */
export class LanguageError extends Error {}

export function sourceLanguageOf({ game }: World): string {
  return canonicalTag(game.language ?? DEFAULT_LANGUAGE) ?? DEFAULT_LANGUAGE;
}

/** Those that it can be played in, its own first. */
export function languagesOf({ world, locales }: LoadedWorld): string[] {
  return [...new Set([sourceLanguageOf(world), ...locales.flatMap(({ tag, refusal }) => (refusal ? [] : tag))])];
}

export function tagFrom(written: string): string {
  const tag = canonicalTag(written.trim());
  if (!tag) throw new LanguageError(notATag(written));
  return tag;
}

export function requireFormat2({ declared }: LoadedWorld): void {
  if (declared.format === 1)
    throw new LanguageError('A translation needs a world of format 2. "worldwright upgrade" makes it one.');
}

export function requireReadable({ path, text, refusal }: LocaleFile): void {
  if (refusal) throw new LanguageError(`${path}:${new Lines(text).positionAt(refusal.start).line}: ${refusal.message}`);
}

/** `fr` will do for `fr-CA`, and the other way round. Undefined for the world's own language. */
export function localeFor(loaded: LoadedWorld, asked: string): LocaleFile | undefined {
  const [tag, own] = [tagFrom(asked), sourceLanguageOf(loaded.world)];
  const tags = [own, ...loaded.locales.map((each) => each.tag)];
  const found =
    [tag, baseOf(tag)].find((each) => tags.includes(each)) ?? tags.find((each) => baseOf(each) === baseOf(tag));
  if (found === own) return undefined;
  requireFormat2(loaded);
  const locale = loaded.locales.find((each) => each.tag === found);
  if (!locale) throw new LanguageError(`This world has no locales/${tag}.po. It can be played in: ${tags.join(', ')}.`);
  requireReadable(locale);
  return locale;
}

function messagesIn(world: World, locale: LocaleFile): Record<string, string> {
  // What the world has in its own words is like any of its texts: shown in the source language until it is translated.
  const messages = Object.entries(world.game.messages ?? {}).filter(
    ([id]) => !/(?:^|\.)(?:typed|words?|name)\./.test(id),
  );
  for (const unit of messageUnitsOf(world)) {
    const { state, entry } = matchesFor(locale, [unit])[0]!;
    // Where only the stock English has changed, the translator's words are still the best there are.
    const isUsable = state === 'translated' || (state === 'stale' && !unit.isOwn && isSound(entry!));
    if (isUsable) messages.push([unit.key.slice(MESSAGE_KEY.length), entry!.translation.normalize('NFC')]);
  }
  return Object.fromEntries(messages);

  function isSound(entry: LocaleFile['po']['entries'][number]): boolean {
    return !entry.isFuzzy && !entry.isObsolete && !locale.faults.has(entry);
  }
}

/** Turns one entry's translated texts into changes of the world. */
class EntryTranslation {
  /** The lists of words that players type, by their paths. */
  private readonly lists = new Map<string, { path: Path; words: string[] }>();
  private readonly phrases: string[] = [];

  constructor(
    private readonly entry: EntryUnits,
    private readonly into: Translation,
    private readonly language: Language,
  ) {}

  take(unit: Unit, translation: string | undefined): void {
    const { path, sort, text } = unit;
    const { data } = this.entry;
    const typed = translation === undefined ? [text] : wordingsIn(translation);
    if (sort === 'phrase') this.phrases.push(...typed);
    else if (sort === 'typed')
      this.listAt(path.at(-1) === 'id' ? path.with(-1, 'aliases') : path.slice(0, -1)).push(...typed);
    else if (translation === undefined) this.keep(unit);
    else if (sort === 'exit') {
      const { exits } = this.into;
      const labels = Object.hasOwn(exits, String(data.id)) ? exits[String(data.id)] : {};
      this.into.exits = Object.defineProperty(exits, String(data.id), {
        value: { ...labels, [path.at(-1)!]: typed[0] },
        enumerable: true,
        configurable: true,
      });
    } else if (path[0] === 'name') this.name(unit, translation);
    else this.put(path, translation);
  }

  finish(): void {
    const { kind, data } = this.entry;
    // The rules know a topic by its source's words too.
    for (const [i, topic] of (kind === 'npc' ? ((data.topics ?? []) as Rule[]) : []).entries())
      this.listAt(['topics', i, 'aliases']).push(
        ...wordings(topic.prompt as Story),
        ...((topic.aliases ?? []) as string[]),
      );
    for (const { path, words } of this.lists.values()) this.change(path, [...new Set(words)]);
    if (this.phrases.length > 0)
      Object.defineProperty(this.into.phrases, String(data.id), {
        value: [...new Set(this.phrases)],
        enumerable: true,
      });
  }

  private name({ path, text }: Unit, written: string): void {
    const { kind, data } = this.entry;
    const { byKey } = entryShape(kind);
    const [translation = written, ...aliases] = byKey.has('aliases') ? wordingsIn(written) : [];
    if (aliases.length > 0) this.listAt(['aliases']).push(...aliases);
    // An optional part keeps its lines in words, which must play in any language.
    if (partOfKind(kind) && byKey.has('aliases'))
      this.listAt(['aliases']).push(text, ...((data.aliases ?? []) as string[]));
    if (byKey.has('article')) this.nameWithArticle(path, translation);
    else this.put(path, translation);
  }

  private nameWithArticle(path: Path, translation: string): void {
    const { name, article, plural } = articlesOf(this.language).parted(translation);
    // Each variant of a name keeps its own article.
    const isWhole = path.length === 1;
    this.put(path, isWhole ? name : translation);
    this.change(['article'], (isWhole && article) || null);
    if (this.language.has('words.plural')) this.change(['plural'], plural);
  }

  /** A name in the source language takes no article of another. */
  private keep({ path }: Unit): void {
    const { kind, data } = this.entry;
    if (path[0] === 'name' && entryShape(kind).byKey.has('article') && data.article === undefined)
      this.change(['article'], 'none');
  }

  private put(path: Path, translation: string): void {
    const source = String(valueAt(this.entry.data, path) ?? '');
    this.change(path, /^\s*/.exec(source)![0] + translation.trim() + source.slice(source.trimEnd().length));
  }

  private listAt(path: Path): string[] {
    if (!this.lists.has(String(path))) this.lists.set(String(path), { path, words: [] });
    return this.lists.get(String(path))!.words;
  }

  private change(path: Path, value: unknown): void {
    const { kind, position } = this.entry;
    this.into.changes.push([kind === 'game' ? ['game', ...path] : [LIST_NAMES[kind], position, ...path], value]);
  }
}

export function translationOf(world: World, locale: LocaleFile): Translation {
  const messages = messagesIn(world, locale);
  const translation: Translation = { language: locale.tag, messages, changes: [], exits: {}, phrases: {} };
  const language = languageOf(translation);
  for (const entry of unitsOf(world)) {
    const own = new EntryTranslation(entry, translation, language);
    for (const [i, { state, entry: found }] of matchesFor(locale, entry.units).entries())
      own.take(entry.units[i]!, state === 'translated' ? found!.translation.trim().normalize('NFC') : undefined);
    own.finish();
  }
  return translation;
}

const known = new WeakMap<World, WeakMap<LocaleFile, World>>();

/** A world that has no errors, as its players have it in a language. Throws a `LanguageError`. */
export function worldIn(loaded: LoadedWorld, language: string | undefined): World {
  const { world } = loaded;
  const locale = language === undefined ? undefined : localeFor(loaded, language);
  if (!locale) return world;
  const translated = known.get(world) ?? new WeakMap<LocaleFile, World>();
  if (!translated.has(locale)) translated.set(locale, withTranslation(world, translationOf(world, locale)));
  known.set(world, translated);
  return translated.get(locale)!;
}
