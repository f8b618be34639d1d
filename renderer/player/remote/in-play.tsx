import { RotateCcw, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { z } from 'zod';
import type { GameSummary } from '../../../shared/protocol/table.ts';
import type { OpenGame, TableClient } from '../../../shared/table/client.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { awaitedIn, useScreens } from '../parts/screens.ts';
import { Player } from '../player.tsx';
import screen from '../screen.module.css';
import styles from './frame.module.css';
import { LobbyLink, useTitle } from './leaf.tsx';
import { MasterPanel } from './master/panel.tsx';
import type { RemoteTable } from './remote-table.ts';
import { PlayerMark } from './roster.tsx';

function whyNoMoves({ status, seat, whyNoSeat }: GameSummary): string {
  if (status !== 'running') return whyNoSeat!;
  return seat === null ? 'You are watching.' : 'You have finished. Stay and watch the others, or play again.';
}

/** The names of those whose move the game waits for. None, where anyone may move. */
function useAwaited({ summary: { players, status }, play }: OpenGame): string[] {
  const scene = play!.own?.scene;
  const screens = useScreens(scene);
  if (players.length === 1 || status !== 'running') return [];
  if (play!.nextSeat !== null) return [players[play!.nextSeat]!.name];
  return scene ? awaitedIn(screens, scene) : [];
}

interface InPlayProps {
  client: TableClient;
  game: OpenGame;
  table: RemoteTable;
}

/** The player's screen, under a strip with the others at the table. A game master has a panel beside it. */
export function InPlay({ client, game, table }: InPlayProps): ReactElement {
  const { summary } = game;
  const { name, title, players, seat } = summary;
  const { isOver, refusal } = useSyncExternalStore(table.subscribe, table.view);
  const [muted, setMuted] = useState(() => recall('table.muted', z.boolean(), false));
  const isMaster = client.state().role !== 'guest';
  const [showsPanel, showPanel] = useState(() => matchMedia('(min-width: 861px)').matches);
  const awaited = useAwaited(game);
  const isMyTurn = seat !== null && awaited.includes(players[seat]!.name);
  useTitle(`${isMyTurn ? 'Your turn · ' : ''}${name} · ${title}`);
  useEffect(() => table.begin(), [table]);

  return (
    <>
      <nav className={styles.strip} aria-label="This game">
        <LobbyLink />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
        <ul aria-label="Players" tabIndex={0}>
          {players.map((player, i) => (
            <li key={player.name}>
              <PlayerMark game={summary} seat={i} />
            </li>
          ))}
        </ul>
        <p role="status" data-mine={isMyTurn}>
          {isMyTurn ? 'Your turn' : awaited.length > 0 && `Waiting for ${awaited.join(', ')}`}
        </p>
        {isMaster && (
          <button
            type="button"
            className={screen.chip}
            aria-label="Game master"
            aria-pressed={showsPanel}
            onClick={() => showPanel(!showsPanel)}
          >
            <SlidersHorizontal size={15} />
            <span>Game master</span>
          </button>
        )}
      </nav>
      <div className={styles.stage} data-panel={isMaster && showsPanel}>
        <div className={styles.game}>
          <Player
            table={table}
            muted={muted}
            onMute={(next) => {
              remember('table.muted', next);
              setMuted(next);
            }}
            inPlaceOfDock={
              (isOver || seat === null) && (
                <div className={styles.sidelines}>
                  <p>{whyNoMoves(summary)}</p>
                  {seat !== null && (
                    <button type="button" className={screen.primary} onClick={() => table.playAgain()}>
                      <RotateCcw size={18} />
                      Play Again
                    </button>
                  )}
                </div>
              )
            }
          />
        </div>
        {isMaster && <MasterPanel client={client} game={game} isShown={showsPanel} />}
      </div>
      {refusal && (
        <p role="alert" className={styles.banner} data-tone="danger">
          {refusal.why}
        </p>
      )}
    </>
  );
}
