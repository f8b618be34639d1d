import manual from 'virtual:manual';
import { type MouseEvent, type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { INDEX_PAGE } from '../../../shared/protocol/manual.ts';
import { toast } from '../../ui/toast.tsx';
import styles from './manual-page.module.css';
import { patternOf } from './manual-search.ts';
import { goTo, type Place } from './reading.ts';

const HIGHLIGHT = 'manual-match';

function rangesOf(terms: string[], within: Element): Range[] {
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const { index, 0: word } of walker.currentNode.nodeValue!.matchAll(patternOf(terms))) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      ranges.push(range);
    }
  }
  return ranges;
}

function scrollTo({ anchor, scroll }: Place, article: HTMLElement, matches: Range[]): void {
  article.scrollTop = scroll ?? 0;
  const heading = anchor && article.querySelector(`[data-anchor="${CSS.escape(anchor)}"]`);
  if (!heading || scroll !== undefined) return;
  heading.scrollIntoView();
  const match = matches.find((range) => range.comparePoint(heading, 0) < 0);
  if (match && match.getBoundingClientRect().bottom > article.getBoundingClientRect().bottom)
    match.startContainer.parentElement?.scrollIntoView({ block: 'center' });
}

async function copy(button: Element): Promise<void> {
  await navigator.clipboard.writeText(button.nextElementSibling!.textContent);
  button.textContent = 'Copied';
  setTimeout(() => (button.textContent = 'Copy'), 1500);
}

function follow(event: MouseEvent): void {
  const target = (event.target as Element).closest<HTMLElement>('a, [data-copy]');
  if (!target) return;
  event.preventDefault();
  const { page, to } = target.dataset;
  if (page) goTo({ page, anchor: to });
  else copy(target).catch(() => toast('The clipboard refused. Select the text and copy it.', { tone: 'error' }));
}

export function ManualPage({ place, hidden }: { place: Place; hidden: boolean }): ReactElement {
  const article = useRef<HTMLElement>(null);
  const openedAt = useRef<Place | undefined>(place);
  const named = (wanted: string) => manual.pages.find(({ name }) => name === wanted);
  const { title, html } = named(place.page) ?? named(INDEX_PAGE)!;
  const content = useMemo(() => ({ __html: html }), [html]);
  // Not state: nothing is drawn from it until the reader comes back. A click can come before its scroll event.
  const noteScroll = (): void => {
    if (!hidden) place.scroll = article.current!.scrollTop;
  };

  useLayoutEffect(() => {
    if (hidden) return;
    const matches = place.terms ? rangesOf(place.terms, article.current!) : [];
    CSS.highlights?.set(HIGHLIGHT, new Highlight(...matches));
    scrollTo(place, article.current!, matches);
    // The link that led here has gone, and the keys should scroll the new page.
    if (place !== openedAt.current && !document.activeElement?.matches('input'))
      article.current!.focus({ preventScroll: true });
    openedAt.current = undefined;
    return () => void CSS.highlights?.delete(HIGHLIGHT);
  }, [place, hidden]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link or a button inside it is a click.
    <article
      ref={article}
      aria-label={title}
      className={styles.page}
      hidden={hidden}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls.
      tabIndex={0}
      onClick={follow}
      onAuxClick={(event) => (event.target as Element).closest('a') && event.preventDefault()}
      onScroll={noteScroll}
      onClickCapture={noteScroll}
      // The project's own docs, escaped by the build.
      dangerouslySetInnerHTML={content}
    />
  );
}
