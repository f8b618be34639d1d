import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { fileRole } from '../../../shared/format/file-names.ts';
import { canonicalTag, languageName } from '../../../shared/format/language-tags.ts';
import type { World } from '../../../shared/format/world/world.ts';
import { tagOfLocale } from '../../../shared/load/locales/read-locale.ts';
import { DEFAULT_LANGUAGE } from '../../../shared/messages/language.ts';
import { IconButton } from '../../ui/button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { reporting } from '../../ui/toast.tsx';
import { scriptOf } from '../session/playtest/timeline.ts';
import { session } from '../session/session.ts';

/** Goes on from the moment in view, in a game of its own. Undefined is the world's own language. */
export async function playInLanguage(language: string | undefined): Promise<void> {
  const { current, cursor } = session.playtest.state.timeline;
  const script = scriptOf(current, cursor.line);
  // A game whose translation has gone is by ids already.
  const inputs =
    script.language === undefined
      ? (await session.engine.ask('inputsByIds', { script, from: 0 })).flat()
      : script.inputs;
  session.playtest.startGame({ ...current.setup, language }, inputs);
}

/** Only a world that has a translation shows it. */
export function LanguageMenu(): ReactNode {
  const translated = session.document.use(({ files }) =>
    [...files.keys()]
      .flatMap((path) => (fileRole(path)?.role === 'locale' && canonicalTag(tagOfLocale(path))) || [])
      .join(),
  );
  const written = session.world.use(({ entries }) => (entries.get('game:game')?.data as World['game'])?.language);
  const current = session.playtest.use(({ timeline }) => timeline.current.setup.language);
  if (!translated && current === undefined) return null;
  const own = canonicalTag(written ?? '') ?? DEFAULT_LANGUAGE;
  const tags = [undefined, ...translated.split(',').filter((tag) => tag && tag !== own)];
  return (
    <Menu
      items={tags.map((tag) => ({
        label: languageName(tag ?? own, DEFAULT_LANGUAGE),
        checked: tag === current,
        run: reporting(async () => (tag === current ? undefined : playInLanguage(tag))),
      }))}
    >
      <IconButton label="Language" icon={Languages} />
    </Menu>
  );
}
