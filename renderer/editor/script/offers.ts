// The kinds of text that the Script view can be narrowed down to.

import { baseOf } from '../../../shared/messages/language.ts';
import type { TranslationState } from '../../../shared/translation/matching.ts';
import { host } from '../window/host.ts';
import { isUnshown, type TextTest } from './rows.ts';
import type { Reading } from './script-row.tsx';
import { spelledWords } from './use-misspelt.ts';

export type Only = 'all' | 'unshown' | 'misspelt' | Exclude<TranslationState, 'translated'>;

export interface Offer {
  only: Only;
  label: string;
  /** Undefined until it is known. */
  test: TextTest | undefined;
  count?: number;
}

const STATES = [
  ['missing', 'Missing'],
  ['stale', 'Stale'],
  ['faulty', 'Faulty'],
] as const;

export function offersFor({ script, language, translation, shown, misspelt }: Reading): Offer[] {
  const counted = (only: Only, label: string, test: TextTest): Offer => {
    let count = 0;
    for (const section of script.sections) for (const text of section.texts) if (test(section, text)) count++;
    return { only, label, test, count };
  };
  const offers: Offer[] = [{ only: 'all', label: 'All texts', test: () => true }];
  for (const [state, label] of translation ? STATES : [])
    offers.push(counted(state, label, (section, text) => translation!.matchOf(section, text).state === state));
  if (shown) offers.push(counted('unshown', 'In no playtest', (section, text) => isUnshown(section, text, shown)));
  if (host.desktop && baseOf(language) === 'en') {
    const test: TextTest | undefined =
      misspelt && ((_, { text }) => spelledWords(text).some((word) => misspelt.has(word)));
    offers.push({ only: 'misspelt', label: 'Unknown words', test });
  }
  return offers;
}
