import { type ReactElement, useEffect, useRef, useState } from 'react';
import { word } from '../../../shared/messages/word.ts';
import type { GameSummary } from '../../../shared/table/protocol.ts';
import screen from '../screen.module.css';
import styles from './frame.module.css';
import { rosterNews } from './roster-news.ts';

const TOAST_MS = 5000;
const MOST_TOASTS = 3;

export function PlayerMark({ game, seat }: { game: GameSummary; seat: number }): ReactElement {
  const { name, connected, outcome } = game.players[seat]!;
  const notes = [
    seat === game.seat && word('table.mark.you'),
    outcome && word('outcome.note', { outcome }),
    !connected && word('table.mark.disconnected'),
  ];
  const note = word('items', { items: notes.filter((each) => typeof each === 'string') });
  return (
    <span className={styles.player} data-connected={connected}>
      <bdi>{name}</bdi>
      {note && <small>{` ${note}`}</small>}
      {connected && <span className={screen.unseen}>{` ${word('table.mark.connected')}`}</span>}
    </span>
  );
}

/** Tells of comings and goings since this page opened the game. */
export function PresenceToasts({ game }: { game: GameSummary }): ReactElement {
  const before = useRef(game);
  const [toasts, setToasts] = useState<{ name: string; text: string }[]>([]);
  useEffect(() => {
    const news = rosterNews(before.current, game);
    before.current = game;
    if (news.length === 0) return;
    setToasts((old) => [...old.filter(({ name }) => !news.some((each) => each.name === name)), ...news]);
    setTimeout(() => setToasts((old) => old.filter((toast) => !news.includes(toast))), TOAST_MS);
  }, [game]);
  return (
    <section className={styles.toasts} aria-label={word('table.news.title')} aria-live="polite">
      {toasts.slice(-MOST_TOASTS).map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </section>
  );
}
