import { Ellipsis, ScrollText } from 'lucide-react';
import { type ReactElement, type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { FilterInput, Select } from '../../ui/inputs.tsx';
import type { MenuItem } from '../../ui/menu.tsx';
import { Menu } from '../../ui/menu.tsx';
import { EmptyState, PaneHeader } from '../../ui/pane-parts.tsx';
import { isEnabled, runCommand } from '../commands/commands.ts';
import type { SelectionState } from '../document/selection.ts';
import { session } from '../session/session.ts';
import { showPane } from '../window/panes.ts';
import styles from './boxes/script.module.css';
import { type Only, offersFor } from './offers.ts';
import { type Narrowing, rowsOf, testOf } from './rows.ts';
import { SCRIPT_COMMANDS } from './script-commands.ts';
import { ScriptList } from './script-list.tsx';
import type { Reading } from './script-row.tsx';
import { besideScript, languageOfFile, ownLanguageOf } from './translation/languages.ts';
import { TranslationMenu } from './translation/translation-menu.tsx';
import { useTranslation } from './translation/use-translation.ts';
import { useMisspelt } from './use-misspelt.ts';
import { useScript } from './use-script.ts';
import { useShown } from './use-shown.ts';
import { WordsMenu } from './words-menu.tsx';

const EVERYTHING: Narrowing & { only: Only } = { search: '', only: 'all' };

function fileCommands(): MenuItem[] {
  return SCRIPT_COMMANDS.filter((command) => command.menu === 'File' && isEnabled(command)).map(
    ({ id, label, icon }) => ({
      label,
      icon,
      run: () => void runCommand(id),
    }),
  );
}

function UnreadableLocale({
  path,
  start,
  end,
  message,
}: {
  path: string;
  start: number;
  end: number;
  message: string;
}): ReactElement {
  const show = (): void => {
    showPane('source');
    void session.selection.revealPlace({ file: path, start, end }, 'search');
  };
  return (
    <EmptyState title={`${path} can't be read`} action={<Button onClick={show}>Show the Line</Button>}>
      {message}
    </EmptyState>
  );
}

/** All that players read, as one manuscript. It lies over the graph. */
export default function ScriptPane({ tabs }: { tabs: ReactNode }): ReactElement {
  const source = useScript();
  const translation = useTranslation();
  const { locale, messages } = translation?.state ?? {};
  const script = useMemo(() => translation?.listed(source) ?? source, [source, translation, messages]);
  const [typed, setTyped] = useState(EVERYTHING);
  const narrow = (change: Partial<typeof typed>): void => setTyped((old) => ({ ...old, ...change }));
  const narrowing = useDeferredValue(typed);
  // Another filter starts afresh.
  const kept = useMemo(() => new Set<string>(), [narrowing, translation]);
  const shown = useShown();
  const misspelt = useMisspelt(source, narrowing.only === 'misspelt');
  const language = session.world.use(ownLanguageOf);
  const reading = useMemo(
    (): Reading => ({ script, language, translation, shown, misspelt, keep: (key) => kept.add(key) }),
    [script, language, translation, shown, misspelt, kept],
  );
  const offers = useMemo(() => offersFor(reading), [reading, locale]);
  const { test } = offers.find(({ only }) => only === narrowing.only) ?? offers[0]!;
  const rows = useMemo(() => {
    const fits = testOf(script, narrowing);
    return rowsOf(script, (section, text) => {
      // A speaker's name stands over each of their lines, and needs a row only to be translated.
      if (text.sort === 'speaker' && !translation) return false;
      return kept.has(text.key) || (fits(section, text) && !!test?.(section, text));
    });
  }, [script, narrowing, test, kept, translation]);

  useEffect(() => {
    const showFault = ({ place, origin }: SelectionState): void => {
      if (origin !== 'problems' || !place || !languageOfFile(place.file)) return;
      besideScript.set({ path: place.file });
      setTyped(EVERYTHING);
    };
    showFault(session.selection.state);
    return session.selection.subscribe(showFault);
  }, []);

  const due = offers.filter(({ only, count }) => count && only !== 'unshown');
  return (
    <section className={styles.pane} aria-label="Script" data-translated={!!translation}>
      <PaneHeader>{tabs}</PaneHeader>
      <div className={styles.tools}>
        <FilterInput
          label="Filter the script"
          dir="auto"
          value={typed.search}
          onChange={({ target }) => narrow({ search: target.value })}
        />
        {offers.length > 1 && (
          <Select
            aria-label="Show"
            value={offers.some(({ only }) => only === typed.only) ? typed.only : 'all'}
            onChange={({ target }) => narrow({ only: target.value as Only })}
          >
            {offers.map(({ only, label, count }) => (
              <option key={only} value={only}>
                {count === undefined ? label : `${label} (${count.toLocaleString('en')})`}
              </option>
            ))}
          </Select>
        )}
        <TranslationMenu chosen={translation?.path} />
        <WordsMenu script={source} narrowing={typed} narrow={narrow} />
        <Menu items={fileCommands} align="end">
          <IconButton label="Export and import" icon={Ellipsis} />
        </Menu>
      </div>
      {locale?.refusal ? (
        <UnreadableLocale path={locale.path} {...locale.refusal} />
      ) : rows.length > 0 ? (
        <ScriptList rows={rows} reading={reading} narrowing={narrowing} />
      ) : script.sections.length > 0 ? (
        <EmptyState title={test ? 'No text fits' : 'Reading…'} />
      ) : (
        <EmptyState icon={ScrollText} title="Nothing to read yet">
          Names, descriptions and lines appear here as you write them.
        </EmptyState>
      )}
      {locale && !locale.refusal && (
        <p className={styles.progress} role="status">
          {due.map(({ label, count }) => `${count!.toLocaleString('en')} ${label.toLowerCase()}`).join(' · ') ||
            'Everything is translated'}
        </p>
      )}
    </section>
  );
}
