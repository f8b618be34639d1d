import MiniSearch from 'minisearch';
import type { ManualPage } from '../../../shared/protocol/manual.ts';

const MOST_RESULTS = 30;
const EXCERPT = { before: 30, length: 110 };

export interface Found {
  page: string;
  anchor: string;
  title: string;
  heading: string;
  /** The manual's own words that matched, in lower case. */
  terms: string[];
  excerpt: string;
}

/** Matches each of these words where it stands whole. They hold only letters and digits. */
export function patternOf(terms: string[]): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])(${terms.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
}

function excerptOf(text: string, terms: string[]): string {
  const at = text.search(patternOf(terms));
  const start = at > EXCERPT.before ? text.lastIndexOf(' ', at - EXCERPT.before) + 1 : 0;
  const end = text.indexOf(' ', start + EXCERPT.length);
  return `${start > 0 ? '…' : ''}${end < 0 ? text.slice(start) : `${text.slice(start, end)}…`}`;
}

/** Finds the sections that have every word of a query, or a word that begins so. */
export function searchIn(pages: ManualPage[]): (query: string) => Found[] {
  const sections = pages.flatMap(({ name, title, sections }) => sections.map((own) => ({ ...own, page: name, title })));
  const index = new MiniSearch({
    fields: ['title', 'heading', 'text'],
    tokenize: (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [],
    searchOptions: { prefix: true, combineWith: 'AND', boost: { heading: 3 } },
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));
  return (query) =>
    index
      .search(query)
      .slice(0, MOST_RESULTS)
      .map(({ id, terms }) => {
        const { page, anchor, title, heading, text } = sections[id]!;
        return { page, anchor, title, heading, terms, excerpt: excerptOf(text, terms) };
      });
}
