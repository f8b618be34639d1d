import { Ellipsis, ScrollText } from 'lucide-react';
import { type ReactElement, type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { FilterInput, Select } from '../../ui/inputs.tsx';
import { Menu } from '../../ui/menu.tsx';
import { EmptyState, PaneHeader } from '../../ui/pane-parts.tsx';
import { runCommand } from '../commands/commands.ts';
import { session } from '../session/session.ts';
import { host } from '../window/host.ts';
import { isUnshown, type Narrowing, rowsOf, type TextTest, testOf } from './rows.ts';
import styles from './script.module.css';
import { SCRIPT_COMMANDS } from './script-commands.ts';
import { ScriptList } from './script-list.tsx';
import type { Reading } from './script-row.tsx';
import { spelledWords, useMisspelt } from './use-misspelt.ts';
import { useScript } from './use-script.ts';
import { useShown } from './use-shown.ts';
import { WordsMenu } from './words-menu.tsx';

type Only = 'all' | 'unshown' | 'misspelt';

interface Offer {
  label: string;
  /** Undefined until it is known. */
  test: TextTest | undefined;
  isCounted?: boolean;
}

const MENU = SCRIPT_COMMANDS.filter(({ menu }) => menu === 'File').map(({ id, label, icon }) => ({
  label,
  icon,
  run: () => void runCommand(id),
}));

/** All that players read, as one manuscript. It lies over the graph. */
export default function ScriptPane({ tabs }: { tabs: ReactNode }): ReactElement {
  const script = useScript();
  const [typed, setTyped] = useState<Narrowing & { only: Only }>({ search: '', only: 'all' });
  const narrow = (change: Partial<typeof typed>): void => setTyped((old) => ({ ...old, ...change }));
  const narrowing = useDeferredValue(typed);
  const kept = useMemo(() => new Set<string>(), [narrowing]);
  const shown = useShown();
  const misspelt = useMisspelt(script, narrowing.only === 'misspelt');
  const isEnglish = session.world.use(({ entries }) =>
    /^en\b/i.test(String(entries.get('game:game')?.data.language ?? 'en')),
  );

  const offers = useMemo(() => {
    const all = new Map<Only, Offer>([['all', { label: 'All texts', test: () => true }]]);
    if (shown)
      all.set('unshown', {
        label: 'In no playtest',
        isCounted: true,
        test: (section, text) => isUnshown(section, text, shown),
      });
    if (host.desktop && isEnglish)
      all.set('misspelt', {
        label: 'Unknown words',
        test: misspelt && ((_, { text }) => spelledWords(text).some((word) => misspelt.has(word))),
      });
    return all;
  }, [shown, misspelt, isEnglish]);
  const options = useMemo(
    () =>
      [...offers].map(([value, { label, test, isCounted }]) => {
        const count = (): number =>
          script.sections.reduce(
            (sum, section) => sum + section.texts.filter((text) => test!(section, text)).length,
            0,
          );
        return (
          <option key={value} value={value}>
            {isCounted ? `${label} (${count().toLocaleString('en')})` : label}
          </option>
        );
      }),
    [offers, script],
  );
  const { test } = offers.get(narrowing.only) ?? offers.get('all')!;
  const rows = useMemo(() => {
    const fits = testOf(script, narrowing);
    // A speaker's name stands over each of their lines.
    return rowsOf(
      script,
      (section, text) =>
        text.sort !== 'speaker' && (kept.has(text.key) || (fits(section, text) && !!test?.(section, text))),
    );
  }, [script, narrowing, test, kept]);
  const reading = useMemo(
    (): Reading => ({ script, shown, misspelt, keep: (key) => kept.add(key) }),
    [script, shown, misspelt, kept],
  );

  return (
    <section className={styles.pane} aria-label="Script">
      <PaneHeader>{tabs}</PaneHeader>
      <div className={styles.tools}>
        <FilterInput
          label="Filter the script"
          dir="auto"
          value={typed.search}
          onChange={({ target }) => narrow({ search: target.value })}
        />
        {offers.size > 1 && (
          <Select
            aria-label="Show"
            value={offers.has(typed.only) ? typed.only : 'all'}
            onChange={({ target }) => narrow({ only: target.value as Only })}
          >
            {options}
          </Select>
        )}
        <WordsMenu script={script} narrowing={typed} narrow={narrow} />
        <Menu items={MENU} align="end">
          <IconButton label="Export and import" icon={Ellipsis} />
        </Menu>
      </div>
      {rows.length > 0 ? (
        <ScriptList rows={rows} reading={reading} narrowing={narrowing} />
      ) : script.sections.length > 0 ? (
        <EmptyState title={test ? 'No text fits' : 'Reading…'} />
      ) : (
        <EmptyState icon={ScrollText} title="Nothing to read yet">
          Names, descriptions and lines appear here as you write them.
        </EmptyState>
      )}
    </section>
  );
}
