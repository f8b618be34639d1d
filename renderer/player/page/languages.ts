import type { PageLanguages } from '../../../shared/exchange/page-languages.ts';
import { withTranslation } from '../../../shared/format/world/translated.ts';
import type { World } from '../../../shared/format/world/world.ts';
import { baseOf, DEFAULT_LANGUAGE } from '../../../shared/messages/language.ts';

/** The languages that the page offers. */
export interface LanguageMenu {
  tags: string[];
  current: string;
  choose(tag: string): void;
}

export function tagsOf({ game }: World, { translations }: PageLanguages): string[] {
  return [game.language ?? DEFAULT_LANGUAGE, ...translations.map(({ language }) => language)];
}

/** @param wished The best first: what was chosen here before, what the author chose, and the browser's own. */
export function startingLanguage(tags: string[], wished: readonly (string | undefined)[]): string {
  const nearest = (wish: string): string | undefined =>
    tags.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ?? tags.find((tag) => baseOf(tag) === baseOf(wish));
  return wished.flatMap((wish) => (wish && nearest(wish)) || [])[0] ?? tags[0]!;
}

export function pageWorldIn(source: World, { translations }: PageLanguages, tag: string): World {
  const translation = translations.find(({ language }) => language === tag);
  return translation ? withTranslation(source, translation) : source;
}
