// What a web page is told of languages. It has no parser for messages, and no language built in but English.

import { PART_NAMES, type PartName } from '../format/parts.ts';
import type { Translation } from '../format/world/translated.ts';
import { addStockLanguage, baseOf, type Messages, stockMessagesIn } from '../messages/language.ts';
import { patternOf } from '../messages/pattern.ts';

export const LANGUAGES_ELEMENT = 'languages';

export interface PageLanguages {
  /** The one to start in, where the author has chosen it. */
  first?: string;
  /** By language. */
  stock: Record<string, Messages>;
  translations: Translation[];
}

/** @param unused What the ids begin with that the page has no use for. */
export function parsedMessages(messages: Messages, unused: readonly string[] = []): Messages {
  return Object.fromEntries(
    Object.entries(messages).flatMap(([id, text]) =>
      unused.includes(id.split('.')[0]!) ? [] : [[id, patternOf(text)]],
    ),
  );
}

export function pageLanguagesOf(
  own: string,
  translations: Translation[],
  parts: readonly PartName[],
  first?: string,
): PageLanguages {
  const unused = ['table', 'terminal', ...PART_NAMES.filter((part) => !parts.includes(part))];
  const tags = [own, ...translations.map(({ language }) => language)];
  return {
    first,
    stock: Object.fromEntries(tags.map((tag) => [baseOf(tag), parsedMessages(stockMessagesIn(tag), unused)])),
    translations: translations.map((each) => ({ ...each, messages: parsedMessages(each.messages, unused) })),
  };
}

export function installPageLanguages({ stock }: PageLanguages): void {
  for (const [tag, messages] of Object.entries(stock)) addStockLanguage(tag, [messages]);
}
