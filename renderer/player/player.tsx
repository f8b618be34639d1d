import { BookOpen, MapIcon, Undo2, Volume2, VolumeX } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { GameEvent } from '../../shared/engine/events.ts';
import { Chip } from './chip.tsx';
import { Dock } from './dock.tsx';
import { Journal } from './journal.tsx';
import { awaitedIn, seatToMove, useScreens } from './parts/screens.ts';
import { Parts } from './parts/slots.tsx';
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
  /** A seat was chosen since the last line, so no part hands on from it. */
  const [isSeatHeld, holdSeat] = useState(false);
  const [fresh, setFresh] = useState<readonly GameEvent[]>([]);
  const screens = useScreens(view.seats[0]?.scene);
  const [thing, chooseThing] = useState<string | null>(null);
  /** A narrow screen has room for the story or the journal. */
  const [showsJournal, showJournal] = useState(false);

  useLayoutEffect(() => table.subscribe(setFresh), [table]);
  useLayoutEffect(() => {
    if (muted) return undefined;
    const speaker = new Speaker();
    const stop = table.subscribe((events) => void speaker.announce(events, table.assets));
    return () => {
      stop();
      speaker.stop();
    };
  }, [table, muted]);
  useEffect(() => showJournal(false), [view.passages.length, view.game]);

  const playing = view.seats.filter(({ seat }) => !view.players[seat]!.outcome);
  const chosen = playing.find(({ seat }) => seat === (view.nextSeat ?? chosenSeat)) ?? playing[0] ?? view.seats[0];
  const awaited = chosen ? awaitedIn(screens, chosen.scene) : [];
  const names = view.players.map(({ name }) => name);
  const mover = chosen && !isSeatHeld && view.nextSeat === null && seatToMove(awaited, names, chosen.seat);
  const own = playing.find(({ seat }) => seat === mover) ?? chosen;
  const play = (line: string): void => {
    chooseThing(null);
    holdSeat(false);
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
        {(view.hasSound || screens.some(({ tones }) => tones)) && (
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
      <Parts host={own && { scene: own.scene, fresh, Chip, play: playing.includes(own) ? play : undefined }}>
        {own && (
          <Dock
            view={view}
            own={own}
            thing={thing}
            onThing={chooseThing}
            offersExits={awaited.length === 0}
            onSeat={(seat) => {
              chooseSeat(seat);
              holdSeat(true);
            }}
            onLine={play}
            onPlayAgain={() => table.playAgain()}
          />
        )}
        {own && <Journal own={own} isShown={showsJournal} onThing={view.isOver ? undefined : chooseThing} />}
      </Parts>
    </div>
  );
}
