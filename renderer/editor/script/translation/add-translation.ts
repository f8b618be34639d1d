import { canonicalTag, languageName, notATag } from '../../../../shared/format/language-tags.ts';
import { DEFAULT_LANGUAGE, hasStockMessages } from '../../../../shared/messages/language.ts';
import { askForLine } from '../../../ui/ask-for-line.tsx';
import { oneAtATime } from '../../../ui/dialog.tsx';
import { languagesFor } from '../../inspector/form/language-choices.ts';
import { session } from '../../session/session.ts';
import { showPane } from '../../window/panes.ts';
import { besideScript, fileOfLanguage, ownLanguageOf, writeLocale } from './languages.ts';

function verdictOn(typed: string): { tag?: string; words: string } {
  const tag = canonicalTag(typed) ?? (typed.length > 3 ? languagesFor(typed)[0] : undefined);
  if (!tag)
    return { words: typed.length > 1 ? notATag(typed) : "Type its language's name or tag, such as French or pt-BR." };
  const name = languageName(tag, DEFAULT_LANGUAGE);
  if (tag === ownLanguageOf(session.world.state)) return { words: `The world is written in ${name}.` };
  if (fileOfLanguage(tag)) return { words: `The world has ${name} already.` };
  const stock = hasStockMessages(tag) ? 'come translated' : 'will need translating too';
  return { tag, words: `${name}. The game's own messages and verbs ${stock}.` };
}

export const addTranslation = oneAtATime(async (): Promise<void> => {
  const typed = await askForLine({
    title: 'Add a translation',
    description: (line) => verdictOn(line).words,
    label: 'Language tag',
    submitLabel: 'Add',
    accepts: (line) => verdictOn(line).tag !== undefined,
  });
  const tag = verdictOn(typed ?? '').tag;
  if (!tag || !(await writeLocale(tag, 'Add translation'))) return;
  besideScript.set({ path: fileOfLanguage(tag) });
  showPane('script');
});
