// The words of a language that the parser itself acts on: articles, compass points, "and", "all".

import type { Language } from '../messages/language.ts';
import type { MessageId } from '../messages/message.ts';

const WORD_ID = /^word\.(\w+)$/;

export function plainApostrophes(text: string): string {
  return text.replaceAll('’', "'");
}

/** Each of a language's small words that isn't English, as it is written, with the English word that it is read as. */
export function smallWordsIn(language: Language): [written: string, english: string][] {
  const named = language.ownIds.flatMap((id) => {
    const english = WORD_ID.exec(id)?.[1];
    return english ? language.choices(id as MessageId).map((written): [string, string] => [written, english]) : [];
  });
  const numbers = language.has('words.numbers') ? language.choices('words.numbers') : [];
  return [...numbers.map((written, number): [string, string] => [written, String(number)]), ...named];
}

/** How players are shown an English word such as "north". */
export function smallWordFor(language: Language, english: string): string | undefined {
  const id = `word.${english}` as MessageId;
  return language.has(id) ? language.choices(id)[0] : undefined;
}
