import { RotateCcw, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { message } from '../../../shared/messages/message.ts';
import { word } from '../../../shared/messages/word.ts';
import type { OpenGame, TableClient } from '../../../shared/table/client.ts';
import type { GameSummary } from '../../../shared/table/protocol.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { Player } from '../player.tsx';
import screen from '../screen.module.css';
import { awaitedIn, useScreens } from '../slots/screens.ts';
import styles from './frame.module.css';
import { LobbyLink, useTitle } from './leaf.tsx';
import { MasterPanel } from './master/panel.tsx';
import type { RemoteSession } from './remote-session.ts';
import { PlayerMark } from './roster.tsx';
import { WatchedBoards } from './watched-boards.tsx';

function whyNoMoves({ status, seat, whyNoSeat, players }: GameSummary, isMaster: boolean): string {
  if (status !== 'running') return whyNoSeat!;
  if (seat !== null) return word('table.play.finished');
  const isSeatEmpty = players.some(({ connected, outcome }) => !connected && !outcome);
  return isSeatEmpty && !isMaster
    ? word('table.play.watchingWithHint', { hint: message('table.lostSeat') })
    : word('table.play.watching');
}

/** The names of those whose move the game waits for. None, where anyone may move. */
function useAwaited({ summary: { players, status }, play }: OpenGame): string[] {
  const scenes = play!.watched ?? (play!.own ? [play!.own.scene] : []);
  const screens = useScreens(scenes[0]);
  if (players.length === 1 || status !== 'running') return [];
  if (play!.nextSeat !== null) return [players[play!.nextSeat]!.name];
  return scenes.flatMap((scene) => awaitedIn(screens, scene));
}

interface InPlayProps {
  client: TableClient;
  game: OpenGame;
  session: RemoteSession;
}

/** The player's screen, under a strip with the others at the table. A game master has a panel beside it. */
export function InPlay({ client, game, session }: InPlayProps): ReactElement {
  const { summary } = game;
  const { name, title, players, seat } = summary;
  const { isOver, refusal } = useSyncExternalStore(session.subscribe, session.view);
  const [muted, setMuted] = useState(() => recall('table.muted', z.boolean(), false));
  const isMaster = client.state().role !== 'guest';
  const [showsPanel, showPanel] = useState(() => matchMedia('(min-width: 861px)').matches);
  const awaited = useAwaited(game);
  const isMyTurn = seat !== null && awaited.includes(players[seat]!.name);
  useTitle(word('notes', { notes: [...(isMyTurn ? [word('table.play.yourTurn')] : []), name, title] }));
  useEffect(() => session.begin(), [session]);

  return (
    <>
      <nav className={styles.strip} aria-label={word('table.play.strip')}>
        <LobbyLink />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
        <ul aria-label={word('table.players')} tabIndex={0}>
          {players.map((player, i) => (
            <li key={player.name}>
              <PlayerMark game={summary} seat={i} />
            </li>
          ))}
        </ul>
        <p role="status" data-mine={isMyTurn}>
          {isMyTurn
            ? word('table.play.yourTurn')
            : awaited.length > 0 && word('table.play.waitingFor', { players: awaited })}
        </p>
        {isMaster && (
          <button
            type="button"
            className={screen.chip}
            aria-label={word('table.master.title')}
            aria-pressed={showsPanel}
            onClick={() => showPanel(!showsPanel)}
          >
            <SlidersHorizontal size={15} />
            <span>{word('table.master.title')}</span>
          </button>
        )}
      </nav>
      <div className={styles.stage} data-panel={isMaster && showsPanel}>
        <div className={styles.game}>
          <Player
            session={session}
            muted={muted}
            onMute={(next) => {
              remember('table.muted', next);
              setMuted(next);
            }}
            inPlaceOfDock={
              (isOver || seat === null) && (
                <>
                  {game.play!.watched && summary.status === 'running' && (
                    <WatchedBoards session={session} scenes={game.play!.watched} />
                  )}
                  <div className={styles.sidelines}>
                    <p>{whyNoMoves(summary, isMaster)}</p>
                    {seat !== null && (
                      <button type="button" className={screen.primary} onClick={() => session.playAgain()}>
                        <RotateCcw size={18} />
                        {word('player.playAgain')}
                      </button>
                    )}
                  </div>
                </>
              )
            }
          />
        </div>
        {isMaster && <MasterPanel client={client} game={game} isShown={showsPanel} />}
      </div>
      {client.state().line === 'lost' && session.unsent.length > 0 && (
        <p role="status" className={styles.banner}>
          {word('table.play.unsent', { lines: session.unsent })}
        </p>
      )}
      {refusal && (
        <p role="alert" className={styles.banner} data-tone="danger">
          {refusal.why}
        </p>
      )}
    </>
  );
}
