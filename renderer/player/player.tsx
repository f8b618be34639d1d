import { BookOpen, Hexagon, MapIcon, Undo2, Volume2, VolumeX } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { GameEvent } from '../../shared/engine/events.ts';
import { word } from '../../shared/messages/word.ts';
import { classes } from '../ui/classes.ts';
import { useSitting } from './cards/sitting.ts';
import { Chip } from './chip.tsx';
import { Dock } from './dock.tsx';
import { Journal } from './journal.tsx';
import { awaitedIn, seatToMove, useScreens } from './parts/screens.ts';
import { Parts } from './parts/slots.tsx';
import { Assets } from './pictures.tsx';
import styles from './screen.module.css';
import { Speaker } from './speaker.ts';
import { Story } from './story.tsx';
import { newestOwn, type Table } from './table.ts';

interface PlayerProps {
  table: Table;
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
export function Player({ table, muted, onMute, tools, welcome, inPlaceOfDock }: PlayerProps): ReactElement {
  const view = useSyncExternalStore(table.subscribe, table.view);
  const [chosenSeat, chooseSeat] = useState(0);
  /** A seat was chosen since the last line, so no part hands on from it. */
  const [isSeatHeld, holdSeat] = useState(false);
  const [fresh, setFresh] = useState<readonly GameEvent[]>([]);
  const screens = useScreens(view.seats[0]?.scene ?? view);
  const [thing, chooseThing] = useState<string | null>(null);
  /** A narrow screen has room for the story or the journal. */
  const [showsJournal, showJournal] = useState(false);

  /** Nor has it room for both a table and the whole story. */
  const [showsStory, showStory] = useState(false);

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
  useEffect(() => showJournal(false), [newestOwn(view), view.game]);
  useEffect(() => showStory(view.isOver), [view.isOver, view.game]);

  const playing = view.seats.filter(({ seat }) => !view.players[seat]!.outcome);
  const chosen = playing.find(({ seat }) => seat === (view.nextSeat ?? chosenSeat)) ?? playing[0] ?? view.seats[0];
  const awaited = chosen ? awaitedIn(screens, chosen.scene) : [];
  const names = view.players.map(({ name }) => name);
  const mover = chosen && !isSeatHeld && view.nextSeat === null && seatToMove(awaited, names, chosen.seat);
  const own = playing.find(({ seat }) => seat === mover) ?? chosen;
  const { shown, readable, reader, handover } = useSitting(view, own);
  const cards = shown?.scene.cards ?? view.cards;
  const TableTop = screens.find(({ Table }) => Table)?.Table;
  // The board is the map, so beside one a journal may have nothing to tell.
  const hasJournal =
    !cards ||
    (!!shown &&
      ((shown.map.rooms.length > 1 && cards.tiles.length === 0) ||
        shown.quests.length > 0 ||
        shown.scene.things.some(({ held }) => held) ||
        screens.some(({ Panels }) => Panels)));
  const play = (line: string): void => {
    chooseThing(null);
    holdSeat(false);
    if (own) table.play(own.seat, line);
  };

  return (
    <div
      className={styles.screen}
      data-journal={showsJournal}
      data-table={cards && (showsStory || showsJournal ? 'behind' : 'ahead')}
    >
      <header className={styles.bar}>
        <p className={styles.where}>
          <strong>{(!cards && own?.scene.room.name) || view.title}</strong>
          {!cards && (
            <span>
              {own && own.score !== null
                ? word('player.turnAndScore', { turn: view.turns, score: own.score })
                : word('player.turn', { turn: view.turns })}
            </span>
          )}
          {cards && !view.isOver && shown && shown.score !== null && (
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
        {cards && !showsJournal && (
          <button type="button" className={`${styles.tool} ${styles.flip}`} onClick={() => showStory(!showsStory)}>
            {showsStory ? <Hexagon size={18} /> : <BookOpen size={18} />}
            {showsStory ? word('player.table') : word('player.story')}
          </button>
        )}
        {own && hasJournal && (
          <button
            type="button"
            className={classes(styles.tool, !cards && styles.flip)}
            onClick={() => showJournal(!showsJournal)}
          >
            {showsJournal ? <BookOpen size={18} /> : <MapIcon size={18} />}
            {showsJournal ? (cards ? word('player.back') : word('player.story')) : word('journal.title')}
          </button>
        )}
        {tools}
      </header>
      <Assets.Provider value={table.assets}>
        {cards && TableTop && (
          <div className={styles.table}>
            <TableTop
              key={view.game}
              view={view.isOver && cards.turn !== null && cards.turn === shown?.seat ? { ...cards, seat: -1 } : cards}
              actions={shown?.scene.phrases}
              exits={shown?.scene.exits}
              play={(seat, line) => table.play(seat, line)}
              tools={welcome}
              handover={handover}
            />
          </div>
        )}
        <Story key={`${view.game} ${reader}`} view={readable} welcome={!cards && welcome} />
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
            onPlayAgain={() => table.playAgain()}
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
