import type { Language } from '../../../shared/messages/language.ts';
import { setScreenLanguage } from '../../../shared/messages/word.ts';

/** For a page that is all the game's. */
export function setDocumentLanguage(language: Language): void {
  setScreenLanguage(language);
  Object.assign(document.documentElement, { lang: language.tag, dir: language.direction });
}

export function dataIn<Data>(element: string): Data {
  return JSON.parse(document.getElementById(element)!.textContent!);
}
