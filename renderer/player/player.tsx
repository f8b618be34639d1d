import { BookOpen, MapIcon, Undo2, Volume2, VolumeX } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { Dock } from './dock.tsx';
import { Journal } from './journal.tsx';
import { Assets } from './pictures.tsx';
import styles from './screen.module.css';
import { Speaker } from './speaker.ts';
import { Story } from './story.tsx';
import type { Table } from './table.ts';

interface PlayerProps {
  table: Table;
  muted: boolean;
  onMute(muted: boolean): void;
  /** More buttons for the top bar. */
  tools?: ReactNode;
  /** Shown under the title. */
  welcome?: ReactNode;
}

/** The whole screen of a game. */
export function Player({ table, muted, onMute, tools, welcome }: PlayerProps): ReactElement {
  const view = useSyncExternalStore(table.subscribe, table.view);
  const [chosenSeat, chooseSeat] = useState(0);
  const [thing, chooseThing] = useState<string | null>(null);
  /** A narrow screen has room for the story or the journal. */
  const [showsJournal, showJournal] = useState(false);

  useLayoutEffect(() => {
    if (muted) return undefined;
    const speaker = new Speaker();
    const stop = table.subscribe((fresh) => void speaker.announce(fresh, table.assets));
    return () => {
      stop();
      speaker.stop();
    };
  }, [table, muted]);
  useEffect(() => showJournal(false), [view.passages.length, view.game]);

  const playing = view.seats.filter(({ seat }) => !view.players[seat]!.outcome);
  const wanted = view.nextSeat ?? chosenSeat;
  const own = playing.find(({ seat }) => seat === wanted) ?? playing[0] ?? view.seats[0];
  const play = (line: string): void => {
    chooseThing(null);
    if (own) table.play(own.seat, line);
  };

  return (
    <div className={styles.screen} data-journal={showsJournal}>
      <header className={styles.bar}>
        <p className={styles.where}>
          <strong>{own?.scene.room.name ?? view.title}</strong>
          <span>{`Turn ${view.turns}${own && own.score !== null ? ` · Score ${own.score}` : ''}`}</span>
        </p>
        {view.players.length === 1 && (
          <button
            type="button"
            className={styles.tool}
            aria-label="Undo"
            aria-disabled={!view.canUndo}
            onClick={() => view.canUndo && play('undo')}
          >
            <Undo2 size={18} />
            <span>Undo</span>
          </button>
        )}
        {view.hasSound && (
          <button
            type="button"
            className={styles.tool}
            aria-label={muted ? 'Unmute' : 'Mute'}
            onClick={() => onMute(!muted)}
          >
            {muted ? <VolumeX size={18} /> : <Volume2 size={18} />}
            <span>{muted ? 'Unmute' : 'Mute'}</span>
          </button>
        )}
        <button type="button" className={`${styles.tool} ${styles.flip}`} onClick={() => showJournal(!showsJournal)}>
          {showsJournal ? <BookOpen size={18} /> : <MapIcon size={18} />}
          {showsJournal ? 'Story' : 'Journal'}
        </button>
        {tools}
      </header>
      <Assets.Provider value={table.assets}>
        <Story key={view.game} view={view} welcome={welcome} />
      </Assets.Provider>
      {own && (
        <Dock
          view={view}
          own={own}
          thing={thing}
          onThing={chooseThing}
          onSeat={chooseSeat}
          onLine={play}
          onPlayAgain={() => table.playAgain()}
        />
      )}
      {own && <Journal own={own} isShown={showsJournal} onThing={view.isOver ? undefined : chooseThing} />}
    </div>
  );
}
