import manual from 'virtual:manual';
import type { ReactElement } from 'react';
import { INDEX_PAGE } from '../../../shared/protocol/manual.ts';
import { EmptyState } from '../../ui/pane-parts.tsx';
import styles from './manual.module.css';
import { type Found, patternOf } from './manual-search.ts';
import type { Place } from './reading.ts';

type Go = (place: Place) => void;

export function Contents({ current, go }: { current: string; go: Go }): ReactElement {
  const entry = (name: string, label: string): ReactElement => (
    <button type="button" aria-current={name === current && 'page'} onClick={() => go({ page: name })}>
      {label}
    </button>
  );
  const headings = manual.pages.find(({ name }) => name === current)?.sections.filter(({ level }) => level === 2);
  return (
    <nav aria-label="Contents" className={styles.index}>
      {entry(INDEX_PAGE, 'Overview')}
      {manual.contents.map(({ heading, pages }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {pages.map(({ name, label }) => (
            <div key={name}>
              {entry(name, label)}
              {name === current &&
                headings?.map(({ anchor, heading }) => (
                  <button key={anchor} type="button" data-section onClick={() => go({ page: name, anchor })}>
                    {heading}
                  </button>
                ))}
            </div>
          ))}
        </section>
      ))}
    </nav>
  );
}

export function Results({ found, go }: { found: Found[]; go: Go }): ReactElement {
  return (
    <nav aria-label="Search results" className={styles.index}>
      {found.length === 0 && <EmptyState title="Nothing found">No section has all of these words.</EmptyState>}
      {found.map(({ page, anchor, title, heading, terms, excerpt }) => (
        <button key={`${page}#${anchor}`} type="button" data-result onClick={() => go({ page, anchor, terms })}>
          <strong>{heading === title ? title : `${title} › ${heading}`}</strong>{' '}
          <small>
            {excerpt.split(patternOf(terms)).map((piece, i) => (i % 2 ? <mark key={i}>{piece}</mark> : piece))}
          </small>
        </button>
      ))}
    </nav>
  );
}
