import { memo, type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { GameEvent } from '../../../shared/engine/machine/events.ts';
import { word } from '../../../shared/messages/word.ts';
import { type GameView, newestOwn, type Passage } from '../game-session.ts';
import styles from '../screen.module.css';
import { EventView, isHearsay } from './event-view.tsx';

/** Only the latest passages are in the page, so that a long game is as quick as a short one. */
const PAGE = 150;

interface PassageProps {
  passage: Passage;
  players: readonly string[];
  /** Several players read this screen. */
  isShared: boolean;
}

const PassageView = memo(function PassageView({ passage, players, isShared }: PassageProps): ReactElement {
  const { seat } = passage;
  // Buttons name things by id.
  const command = passage.command.replace(/(?<=\p{L})_(?=[\p{L}\p{N}])/gu, ' ');
  // On a shared screen, what bystanders see only repeats the deed, and one opening room does for all.
  const repeats = (event: GameEvent, i: number): boolean =>
    isHearsay(event) ||
    (seat === null &&
      event.type === 'room' &&
      passage.events.slice(0, i).some((other) => other.type === 'room' && other.id === event.id));
  // The choices are buttons.
  const events = passage.events.filter((event, i) => event.type !== 'choices' && !(isShared && repeats(event, i)));
  const otherReader = ({ audience }: GameEvent): string | undefined =>
    isShared && seat !== null && audience !== 1 << seat ? players[Math.log2(audience)] : undefined;
  return (
    <div className={styles.passage}>
      {seat !== null && command && (
        <p className={styles.echo}>{players.length > 1 ? `${players[seat]}: ${command}` : command}</p>
      )}
      {events.map((event, i) => (
        <div key={String(i)} data-event={event.type}>
          {otherReader(event) && (
            <p className={styles.reader}>{word('player.reader', { player: otherReader(event)! })}</p>
          )}
          <EventView event={event} players={players} />
        </div>
      ))}
    </div>
  );
});

export function Story({ view, welcome }: { view: GameView; welcome: ReactNode }): ReactElement {
  const { passages, title, author, seats, tellsAll } = view;
  const [pages, setPages] = useState(1);
  const scroller = useRef<HTMLElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const lastSeen = useRef<{ element: HTMLElement; count: number }>(undefined);
  const roster = JSON.stringify(view.players.map(({ name }) => name));
  const players = useMemo(() => JSON.parse(roster) as string[], [roster]);
  const first = Math.max(0, passages.length - pages * PAGE);
  const isOpening = passages.length <= 1;

  useLayoutEffect(() => {
    const [outer, inner] = [scroller.current!, log.current!];
    const newest = inner.lastElementChild as HTMLElement;
    const before = lastSeen.current;
    lastSeen.current = { element: newest, count: passages.length };
    const isReadingBack = before && before.element?.offsetTop > outer.scrollTop + outer.clientHeight;
    if (isReadingBack && newestOwn(view) < before.count) return undefined;
    // A passage taller than the screen is read from its start.
    const follow = (): void => outer.scrollTo({ top: isOpening ? 0 : newest.offsetTop - 12 });
    // Pictures arrive late, and a phone's keyboard takes room. Once the reader scrolls, the place is theirs.
    const sizes = new ResizeObserver(follow);
    for (const element of [outer, inner]) sizes.observe(element);
    const done = new AbortController();
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      outer.addEventListener(type, () => sizes.disconnect(), { passive: true, signal: done.signal });
    return () => {
      sizes.disconnect();
      done.abort();
    };
  }, [passages.length]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <main ref={scroller} className={styles.story} tabIndex={0}>
      <div className={styles.cover}>
        <h1>{title}</h1>
        {author && <p>{word('player.author', { author })}</p>}
        {welcome}
        {first > 0 && (
          <button type="button" className={styles.chip} onClick={() => setPages(pages + 1)}>
            {word('player.earlier')}
          </button>
        )}
      </div>
      <h2 className={styles.unseen}>{word('player.story')}</h2>
      <div ref={log} role="log" aria-label={word('player.story')}>
        {passages.slice(first).map((passage, offset) => (
          <PassageView
            key={String(first + offset)}
            passage={passage}
            players={players}
            isShared={tellsAll || seats.length > 1}
          />
        ))}
      </div>
    </main>
  );
}
