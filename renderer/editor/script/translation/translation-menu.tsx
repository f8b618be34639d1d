import { ChevronDown, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { languageName } from '../../../../shared/format/language-tags.ts';
import { DEFAULT_LANGUAGE } from '../../../../shared/messages/language.ts';
import { Button } from '../../../ui/button.tsx';
import { Menu, type MenuItem } from '../../../ui/menu.tsx';
import { reporting, toast } from '../../../ui/toast.tsx';
import { playInLanguage } from '../../playtest/language-menu.tsx';
import { session } from '../../session/session.ts';
import { showPane } from '../../window/panes.ts';
import { addTranslation } from './add-translation.ts';
import { besideScript, languageOfFile, ownLanguageOf, writeLocale } from './languages.ts';

const nameOf = (tag: string): string => languageName(tag, DEFAULT_LANGUAGE);

function actionsFor(path: string): MenuItem[] {
  const tag = languageOfFile(path)!;
  const play = async (): Promise<void> => {
    showPane('playtest');
    await session.document.editsSettled();
    await playInLanguage(tag);
  };
  const update = async (): Promise<void> =>
    toast(
      (await writeLocale(tag, 'Update translation'))
        ? `${path} lists every text as it is now.`
        : `${path} is up to date.`,
    );
  return [
    { label: `Play in ${nameOf(tag)}`, run: reporting(play) },
    { label: `Update ${path}`, hint: 'for a translator', run: reporting(update) },
  ];
}

/** Only a world that has a translation shows it. */
export function TranslationMenu({ chosen }: { chosen: string | undefined }): ReactNode {
  const paths = session.document.use(useShallow(({ files }) => [...files.keys()].filter(languageOfFile)));
  const own = session.world.use(ownLanguageOf);
  const isRead = session.world.use(({ features }) => features.includes('format2'));
  if (paths.length === 0 || !isRead) return null;
  const items = (): MenuItem[] => [
    ...[undefined, ...paths].map((path) => ({
      label: path ? nameOf(languageOfFile(path)!) : `${nameOf(own)} alone`,
      checked: path === chosen,
      run: () => besideScript.set({ path }),
    })),
    'separator',
    ...(chosen ? actionsFor(chosen) : []),
    { label: 'Add a Translation…', run: reporting(addTranslation) },
  ];
  const name = nameOf(chosen ? languageOfFile(chosen)! : own);
  return (
    <Menu items={items} align="end">
      <Button variant="ghost" icon={Languages} aria-label={`Translation: ${name}`}>
        {name} <ChevronDown size={11} />
      </Button>
    </Menu>
  );
}
