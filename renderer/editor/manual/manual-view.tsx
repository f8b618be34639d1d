import manual from 'virtual:manual';
import { ArrowLeft, Maximize2, PanelRight, TableOfContents, X } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FilterInput } from '../../ui/inputs.tsx';
import { PaneHeader, Spacer } from '../../ui/pane-parts.tsx';
import styles from './manual.module.css';
import { Contents, Results } from './manual-index.tsx';
import { ManualPage } from './manual-page.tsx';
import { searchIn } from './manual-search.ts';
import { goBack, goTo, type Place, showManual, useReading } from './reading.ts';

let search: ReturnType<typeof searchIn> | undefined;

function find(query: string): ReturnType<NonNullable<typeof search>> {
  search ??= searchIn(manual.pages);
  return search(query);
}

/** Over the editor the index is at the side. Beside it there is room for either the index or the page. */
export function ManualView({ beside }: { beside: boolean }): ReactElement {
  const { place, earlier } = useReading();
  const [query, setQuery] = useState('');
  const [choosingAt, setChoosingAt] = useState<Place>();
  const choosing = choosingAt === place;
  const found = useMemo(() => (query.trim() ? find(query) : undefined), [query]);

  const reader = (
    <div className={styles.manual} data-beside={beside}>
      <PaneHeader className={styles.bar}>
        <FilterInput
          label="Search the manual"
          data-autofocus
          className={styles.search}
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            setChoosingAt(target.value ? place : undefined);
          }}
          onKeyDown={({ key }) => key === 'Enter' && found?.[0] && goTo({ ...found[0] })}
        />
        <IconButton icon={ArrowLeft} label="Back" disabled={earlier.length === 0} onClick={goBack} />
        <Spacer />
        {beside && (
          <IconButton
            icon={TableOfContents}
            label="Contents"
            pressed={choosing}
            onClick={() => {
              setQuery('');
              setChoosingAt(choosing ? undefined : place);
            }}
          />
        )}
        <IconButton
          icon={beside ? Maximize2 : PanelRight}
          label={beside ? 'Read at full size' : 'Keep beside the editor'}
          onClick={() => showManual(beside ? 'over' : 'beside')}
        />
        <IconButton icon={X} label="Close the manual" onClick={() => showManual(null)} />
      </PaneHeader>
      <div className={styles.body}>
        {(!beside || choosing) &&
          (found ? <Results found={found} go={goTo} /> : <Contents current={place.page} go={goTo} />)}
        <ManualPage place={place} hidden={beside && choosing} />
      </div>
    </div>
  );

  return beside ? (
    <aside aria-label="Manual" className={styles.beside}>
      {reader}
    </aside>
  ) : (
    <Dialog bare tall title="Manual" width={1160} onClose={() => showManual(null)}>
      {reader}
    </Dialog>
  );
}
