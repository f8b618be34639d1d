import { CaseSensitive, Regex, Replace, Search, WholeWord } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { EmptyState, Spacer } from '../../ui/pane-parts.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { session } from '../session/session.ts';
import type { Match } from '../text-jobs/find-matches.ts';
import { focusPane, showPane } from '../window/panes.ts';
import styles from './search.module.css';
import { replaceAll, replaceOne, type SearchResult, useSearchResult } from './search.ts';

const SWITCHES = [
  { name: 'matchCase', label: 'Match case', icon: CaseSensitive },
  { name: 'wholeWord', label: 'Whole word', icon: WholeWord },
  { name: 'regex', label: 'Regular expression', icon: Regex },
] as const;

function show({ file, start, end }: Match): Promise<void> {
  showPane('source');
  return session.selection.revealPlace({ file, start, end }, 'search');
}

function MatchRow({ match, result }: { match: Match; result: SearchResult }): ReactElement {
  return (
    <>
      <span className={styles.place}>
        {match.file}:{match.line}
      </span>
      <span className={styles.line}>
        {match.before}
        {result.query.replacement === '' ? (
          <mark>{match.found}</mark>
        ) : (
          <>
            <del>{match.found}</del>
            <ins>{match.text.slice(0, 120)}</ins>
          </>
        )}
        {match.after}
      </span>
      {/* For the pointer. The keyboard has Shift+Enter, as an option may hold no button. */}
      <span
        aria-hidden
        className={styles.replace}
        title="Replace (Shift+Enter)"
        onClick={(event) => {
          event.stopPropagation();
          replaceOne(match, result);
        }}
      >
        <Replace size={13} />
      </span>
    </>
  );
}

function summary({ total, files, matches }: SearchResult): string {
  if (total === 0) return 'No matches';
  const shown = matches.length < total ? `; the first ${matches.length.toLocaleString('en')} are listed` : '';
  return `${counted(total, 'match', 'matches')} in ${counted(files, 'file')}${shown}`;
}

export function SearchPane(): ReactElement {
  const query = session.search.use();
  const result = useSearchResult();
  const list = useRef<HTMLDivElement>(null);
  return (
    <>
      <div className={styles.form}>
        <TextInput
          aria-label="Find"
          placeholder="Find"
          aria-invalid={result?.failure !== undefined}
          value={query.text}
          onChange={({ target }) => session.search.set({ text: target.value })}
          onKeyDown={(event) => {
            if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
            event.preventDefault();
            list.current?.focus();
          }}
        />
        <TextInput
          aria-label="Replace with"
          placeholder="Replace with"
          value={query.replacement}
          onChange={({ target }) => session.search.set({ replacement: target.value })}
        />
        <div className={styles.switches}>
          {SWITCHES.map(({ name, label, icon: Icon }) => (
            <IconButton
              key={name}
              label={label}
              icon={<Icon size={16} />}
              pressed={query[name]}
              onClick={() => session.search.set({ [name]: !query[name] })}
            />
          ))}
          <Spacer />
          <Button disabled={!result?.total} onClick={replaceAll}>
            Replace All
          </Button>
        </div>
        <div role="status" className={styles.summary} data-failed={result?.failure !== undefined}>
          {result && (result.failure ?? summary(result))}
        </div>
      </div>
      {!result && (
        <EmptyState icon={Search} title="Search the whole world">
          To change an id, rename its entry instead: that leaves prose alone.
        </EmptyState>
      )}
      {result && result.total > 0 && (
        <RowList
          ref={list}
          label="Matches"
          rows={result.matches}
          rowHeight={40}
          rowClassName={styles.match}
          onChoose={show}
          onOpen={(match) => show(match).then(() => focusPane('source'))}
          onRowKey={(event, match) => {
            if (event.key !== 'Enter' || !event.shiftKey) return;
            event.preventDefault();
            replaceOne(match, result);
          }}
        >
          {(match) => <MatchRow match={match} result={result} />}
        </RowList>
      )}
    </>
  );
}
