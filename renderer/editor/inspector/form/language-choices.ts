import { canonicalTag, languageName } from '../../../../shared/format/language-tags.ts';
import { DEFAULT_LANGUAGE, stockLanguages } from '../../../../shared/messages/language.ts';
import { bestMatches } from '../../../ui/picker.tsx';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** `Intl` names languages, but has no list of them. */
function twoLetterTags(): string[] {
  const names = new Intl.DisplayNames([DEFAULT_LANGUAGE], { type: 'language', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (tag) => canonicalTag(tag) === tag && names.of(tag),
  );
}

let searchable: { tag: string; words: string[] }[] | undefined;

/** The tags of the languages that a name or a tag may mean. With no search, those that have stock messages. */
export function languagesFor(search: string): string[] {
  if (!search) return stockLanguages();
  searchable ??= [...new Set([...stockLanguages(), ...twoLetterTags()])].map((tag) => ({
    tag,
    words: [tag, languageName(tag, DEFAULT_LANGUAGE), languageName(tag)],
  }));
  const found = bestMatches(searchable, search, ({ words }) => words).map(({ tag }) => tag);
  return [...new Set([...found, canonicalTag(search) ?? []].flat())];
}
