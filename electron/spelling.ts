import { app, type Session } from 'electron';
import type NSpell from 'nspell';
import type { Preferences } from '../host/editor/preferences.ts';

/**
 * macOS checks spelling itself. Elsewhere Chromium downloads a dictionary for the system's language, so for English
 * a bundled one stands in, and the app fetches nothing.
 */
export function usesBundledDictionary(): boolean {
  return process.platform !== 'darwin' && app.getLocale().startsWith('en');
}

export function stopDictionaryDownloads(session: Session): void {
  // No loader knows this scheme, so a download that Chromium has already queued fails without reaching the network.
  session.setSpellCheckerDictionaryDownloadURL('none://dictionaries/');
  session.setSpellCheckerLanguages([]);
}

let loading: Promise<NSpell> | undefined;

/** Loaded when the first word is typed, not at start. */
function english(): Promise<NSpell> {
  loading ??= Promise.all([import('nspell'), import('dictionary-en')]).then(([nspell, { default: dictionary }]) =>
    nspell.default(Buffer.from(dictionary.aff), Buffer.from(dictionary.dic)),
  );
  return loading;
}

export async function misspelt(words: string[], preferences: Preferences): Promise<string[]> {
  const dictionary = await english();
  const own = new Set(preferences.values.words);
  // Numbers, ids and other scripts are not English that is spelt wrong.
  return words.filter((word) => /^[a-z'’]+$/i.test(word) && !own.has(word.toLowerCase()) && !dictionary.correct(word));
}

export async function suggestions(word: string): Promise<string[]> {
  // The search grows with the square of the word's length, and runs on the thread that draws the menus.
  return word.length > 16 ? [] : (await english()).suggest(word);
}
