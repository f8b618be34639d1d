import { WifiOff } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { word } from '../../../shared/messages/word.ts';
import type { OpenGame, TableClient, TableState } from '../../../shared/table/client.ts';
import screen from '../screen.module.css';
import { readAddress } from './address.ts';
import styles from './frame.module.css';
import { HostLobby } from './host-lobby.tsx';
import { InPlay } from './in-play.tsx';
import { Leaf } from './leaf.tsx';
import { TeamLobby } from './lobby.tsx';
import { RemoteSession } from './remote-session.ts';
import { PresenceToasts } from './roster.tsx';
import { WaitingRoom } from './waiting-room.tsx';

export function DeadEnd({ message, canReload }: { message: string; canReload?: boolean }): ReactElement {
  return (
    <Leaf title={canReload ? word('table.outOfDate') : word('table.badLink')}>
      <p role="alert">{message}</p>
      {canReload && (
        <p>
          <button type="button" className={screen.primary} onClick={() => location.reload()}>
            {word('table.reload')}
          </button>
        </p>
      )}
    </Leaf>
  );
}

function AtGame({ client, game }: { client: TableClient; game: OpenGame }): ReactElement {
  const [session] = useState(() => new RemoteSession(client, game));
  useLayoutEffect(() => session.follow(), [session]);
  return (
    <>
      {game.play ? (
        <InPlay client={client} game={game} session={session} />
      ) : (
        <WaitingRoom client={client} game={game.summary} />
      )}
      <PresenceToasts game={game.summary} />
    </>
  );
}

function screenFor(client: TableClient, { line, refusal, role, lobby, game }: TableState): ReactElement {
  if (line === 'refused') return <DeadEnd message={refusal!.message} canReload={refusal!.code === 'old-page'} />;
  if (game) return <AtGame key={game.summary.handle} client={client} game={game} />;
  if (!lobby || !role || readAddress().game)
    return (
      <Leaf key="waiting" title={word('table.title')}>
        <p>{word('table.connecting')}</p>
      </Leaf>
    );
  const notice = refusal?.message;
  return lobby.hosting ? (
    <HostLobby client={client} lobby={lobby} notice={notice} />
  ) : (
    <TeamLobby lobby={lobby} isCoach={role === 'coach'} notice={notice} />
  );
}

export function App({ client }: { client: TableClient }): ReactElement {
  const state = useSyncExternalStore(client.subscribe, client.state);
  const isPlaying = state.game?.play?.own && state.game.summary.status === 'running';
  return (
    <div className={styles.frame}>
      <section aria-label={word('table.connection')} aria-live="polite">
        {state.line === 'lost' && (
          <p className={styles.banner}>
            <WifiOff size={16} />
            {word('table.reconnecting', { playing: !!isPlaying })}
          </p>
        )}
      </section>
      {screenFor(client, state)}
    </div>
  );
}
