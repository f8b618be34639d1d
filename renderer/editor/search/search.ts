import { useEffect, useState } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import { fileRole, isSourcePath } from '../../../shared/format/file-names.ts';
import { toast } from '../../ui/toast.tsx';
import { session } from '../session/session.ts';
import type { Findings, Match, SearchedFile, SearchQuery } from '../text-jobs/find-matches.ts';
import { JobTooSlow, runTextJob } from '../text-jobs/run-text-job.ts';
import { focusPane } from '../window/panes.ts';

const TYPING_PAUSE_MS = 120;
const LIMIT_MS = 5000;

/** Findings, with what they were found for. */
export interface SearchResult extends Findings {
  searched: SearchedFile[];
  query: SearchQuery;
  failure?: string;
}

export function openSearch(): void {
  focusPane('search');
  if (document.activeElement instanceof HTMLInputElement && document.activeElement.closest('[data-pane=search]'))
    document.activeElement.select();
}

function searchedFiles(files = session.document.state.files): SearchedFile[] {
  return [...files.values()]
    .filter(({ path }) => isSourcePath(path) && fileRole(path)?.role !== 'layout')
    .map(({ path, text }) => ({ path, text }));
}

function reasonOf(error: Error): string {
  if (error instanceof JobTooSlow)
    return 'This pattern takes too long, so the search was stopped. A repeat inside a repeat, such as (a+)+, can do that.';
  return error.message;
}

/** Searches again whenever the query or the world changes. The last result stays until the next is there. */
export function useSearchResult(): SearchResult | null {
  const query = session.search.use();
  const files = session.document.use((state) => state.files);
  const [result, setResult] = useState<SearchResult | null>(null);
  useEffect(() => {
    if (query.text === '') return setResult(null);
    const superseded = new AbortController();
    const timer = setTimeout(async () => {
      const searched = searchedFiles(files);
      const findings = await runTextJob((jobs) => jobs.findMatches(searched, query), LIMIT_MS, superseded.signal).catch(
        (error: Error) => ({ matches: [], total: 0, files: 0, failure: reasonOf(error) }),
      );
      if (!superseded.signal.aborted) setResult({ ...findings, searched, query });
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      superseded.abort();
    };
  }, [query, files]);
  return result;
}

export function replaceOne({ file, start, end, text }: Match, { searched }: SearchResult): void {
  // The list is about to be replaced, and its offsets no longer hold.
  if (searched.find(({ path }) => path === file)?.text !== session.document.state.files.get(file)?.text) return;
  session.document.changeFiles([{ path: file, splices: [{ start, end, text }] }], {
    label: 'Replace',
    origin: 'search',
  });
}

export async function replaceAll(): Promise<void> {
  const query = session.search.state;
  await session.document.editsSettled();
  const { revision } = session.document.state;
  try {
    const { changes, count } = await runTextJob((jobs) => jobs.planReplacing(searchedFiles(), query), LIMIT_MS * 2);
    if (revision !== session.document.state.revision)
      throw new Error('The world changed meanwhile, so nothing was replaced. Try again.');
    if (count === 0 || !session.document.changeFiles(changes, { label: 'Replace all', origin: 'search' })) return;
    toast(`Replaced ${counted(count, 'match', 'matches')} in ${counted(changes.length, 'file')}.`, { tone: 'success' });
  } catch (error) {
    toast(reasonOf(error as Error), { tone: 'error' });
  }
}
