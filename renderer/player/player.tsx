import { BookOpen, Hexagon, MapIcon, Undo2, Volume2, VolumeX } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { GameEvent } from '../../shared/engine/machine/events.ts';
import { word } from '../../shared/messages/word.ts';
import { classes } from '../ui/classes.ts';
import { Chip } from './controls/chip.tsx';
import { Dock } from './controls/dock.tsx';
import { type GameSession, newestOwn } from './game-session.ts';
import { Journal } from './journal/journal.tsx';
import { tabletopOf } from './parts.ts';
import styles from './screen.module.css';
import { useSharedScreen } from './shared-screen.ts';
import { awaitedIn, seatToMove, useScreens } from './slots/screens.ts';
import { Parts } from './slots/slots.tsx';
import { Assets } from './story/pictures.tsx';
import { Speaker } from './story/speaker.ts';
import { Story } from './story/story.tsx';

interface PlayerProps {
  session: GameSession;
  muted: boolean;
  onMute(muted: boolean): void;
  /** More buttons for the top bar. */
  tools?: ReactNode;
  /** Shown under the title. */
  welcome?: ReactNode;
  /** For someone who has no move to make. */
  inPlaceOfDock?: ReactNode;
}

/** The whole screen of a game. */
export function Player({ session, muted, onMute, tools, welcome, inPlaceOfDock }: PlayerProps): ReactElement {
  const view = useSyncExternalStore(session.subscribe, session.view);
  const [chosenSeat, chooseSeat] = useState(0);
  /** A seat was chosen since the last line, so no part hands on from it. */
  const [isSeatHeld, holdSeat] = useState(false);
  const [fresh, setFresh] = useState<readonly GameEvent[]>([]);
  const screens = useScreens(view.seats[0]?.scene ?? view);
  const [thing, chooseThing] = useState<string | null>(null);
  /** A narrow screen has room for the story or the journal. */
  const [showsJournal, showJournal] = useState(false);

  /** Nor has it room for both a tabletop and the whole story. */
  const [showsStory, showStory] = useState(false);

  useLayoutEffect(() => session.subscribe(setFresh), [session]);
  useLayoutEffect(() => {
    if (muted) return undefined;
    const speaker = new Speaker();
    const stop = session.subscribe((events) => void speaker.announce(events, session.assets));
    return () => {
      stop();
      speaker.stop();
    };
  }, [session, muted]);
  useEffect(() => showJournal(false), [newestOwn(view), view.game]);
  useEffect(() => showStory(view.isOver), [view.isOver, view.game]);

  const playing = view.seats.filter(({ seat }) => !view.players[seat]!.outcome);
  const chosen = playing.find(({ seat }) => seat === (view.nextSeat ?? chosenSeat)) ?? playing[0] ?? view.seats[0];
  const awaited = chosen ? awaitedIn(screens, chosen.scene) : [];
  const names = view.players.map(({ name }) => name);
  const mover = chosen && !isSeatHeld && view.nextSeat === null && seatToMove(awaited, names, chosen.seat);
  const own = playing.find(({ seat }) => seat === mover) ?? chosen;
  const { shown, readable, reader, handover } = useSharedScreen(view, own);
  const tabletop = tabletopOf(shown?.scene ?? view);
  const Tabletop = screens.find((screen) => screen.Tabletop)?.Tabletop;
  // The board is the map, so beside one a journal may have nothing to tell.
  const hasJournal =
    (!tabletop && shown?.withoutRooms?.inventory !== false) ||
    (!!shown &&
      ((shown.map.rooms.length > 1 && !tabletop?.hasBoard(shown.scene)) ||
        shown.quests.length > 0 ||
        shown.scene.things.some(({ held }) => held) ||
        screens.some(({ Panels }) => Panels)));
  const play = (line: string): void => {
    chooseThing(null);
    holdSeat(false);
    if (own) session.play(own.seat, line);
  };

  return (
    <div
      className={styles.screen}
      data-journal={showsJournal}
      data-table={tabletop && (showsStory || showsJournal ? 'behind' : 'ahead')}
    >
      <header className={styles.bar}>
        <p className={styles.where}>
          <strong>{(!tabletop && own?.scene.room.name) || view.title}</strong>
          {!tabletop && (
            <span>
              {own && own.score !== null
                ? word('player.turnAndScore', { turn: view.turns, score: own.score })
                : word('player.turn', { turn: view.turns })}
            </span>
          )}
          {tabletop && !view.isOver && shown && shown.score !== null && (
            <span>{word('player.score', { score: shown.score })}</span>
          )}
        </p>
        {view.players.length === 1 && view.canUndo !== undefined && (
          <button
            type="button"
            className={styles.tool}
            aria-label={word('player.undo')}
            aria-disabled={!view.canUndo}
            onClick={() => view.canUndo && play('undo')}
          >
            <Undo2 size={18} />
            <span>{word('player.undo')}</span>
          </button>
        )}
        {(view.hasSound || screens.some(({ tones }) => tones)) && (
          <button
            type="button"
            className={styles.tool}
            aria-label={muted ? word('player.unmute') : word('player.mute')}
            onClick={() => onMute(!muted)}
          >
            {muted ? <VolumeX size={18} /> : <Volume2 size={18} />}
            <span>{muted ? word('player.unmute') : word('player.mute')}</span>
          </button>
        )}
        {tabletop && !showsJournal && (
          <button type="button" className={`${styles.tool} ${styles.flip}`} onClick={() => showStory(!showsStory)}>
            {showsStory ? <Hexagon size={18} /> : <BookOpen size={18} />}
            {showsStory ? word('player.table') : word('player.story')}
          </button>
        )}
        {own && hasJournal && (
          <button
            type="button"
            className={classes(styles.tool, !tabletop && styles.flip)}
            onClick={() => showJournal(!showsJournal)}
          >
            {showsJournal ? <BookOpen size={18} /> : <MapIcon size={18} />}
            {showsJournal ? (tabletop ? word('player.back') : word('player.story')) : word('journal.title')}
          </button>
        )}
        {tools}
      </header>
      <Assets.Provider value={session.assets}>
        {tabletop && Tabletop && (
          <div className={styles.table}>
            <Tabletop
              key={view.game}
              game={view}
              shown={shown}
              play={(seat, line) => session.play(seat, line)}
              tools={welcome}
              handover={handover}
            />
          </div>
        )}
        <Story key={`${view.game} ${reader}`} view={readable} welcome={!tabletop && welcome} />
      </Assets.Provider>
      <Parts host={own && { scene: own.scene, fresh, Chip, play: playing.includes(own) ? play : undefined }}>
        {own && !handover && !inPlaceOfDock && (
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
            onPlayAgain={() => session.playAgain()}
          />
        )}
        {shown && hasJournal && (
          <Journal own={shown} isShown={showsJournal} onThing={view.isOver ? undefined : chooseThing} />
        )}
      </Parts>
      {inPlaceOfDock && (
        <section className={styles.dock} aria-label={word('player.yourPlace')}>
          {inPlaceOfDock}
        </section>
      )}
    </div>
  );
}
