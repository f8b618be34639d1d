import { type FormEvent, type ReactElement, useState } from 'react';
import { z } from 'zod';
import { word } from '../../../shared/messages/word.ts';
import type { TableClient } from '../../../shared/table/client.ts';
import type { GameSummary } from '../../../shared/table/protocol.ts';
import { recall, remember } from '../../ui/remembered.ts';
import screen from '../screen.module.css';
import { goTo } from './address.ts';
import { Hosting } from './hosting.tsx';
import { Leaf, LobbyLink, Section } from './leaf.tsx';
import styles from './lobby.module.css';
import { PlayerMark } from './roster.tsx';
import { useRequest } from './use-request.tsx';

interface RoomProps {
  client: TableClient;
  game: GameSummary;
}

/** It stays while the game is full, so that what was typed is there when a seat comes free. */
function JoinForm({ client, game }: RoomProps): ReactElement {
  const [name, setName] = useState(() => recall('table.name', z.string(), ''));
  const { run, fault } = useRequest();
  const join = (event: FormEvent): void => {
    event.preventDefault();
    run(() => client.ask('join', { game: game.handle, name }).then(() => remember('table.name', name)));
  };
  if (game.whyNoSeat)
    return (
      <p role="status" className={styles.state}>
        {game.observers ? word('table.room.stayToWatch', { why: game.whyNoSeat }) : game.whyNoSeat}
      </p>
    );
  return (
    <form className={styles.form} onSubmit={join}>
      <label htmlFor="name">{word('table.room.name')}</label>
      <div className={screen.field}>
        <input
          id="name"
          value={name}
          maxLength={100}
          autoComplete="nickname"
          enterKeyHint="go"
          onChange={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" className={screen.primary}>
          {word('table.room.join')}
        </button>
      </div>
      {fault}
      {game.observers && <p>{word('table.room.orWatch')}</p>}
    </form>
  );
}

function waitInWords({ whyNoStart, mayStart }: GameSummary): string {
  return whyNoStart ?? (mayStart ? word('table.room.canStart') : word('table.room.waiting'));
}

/** A game that has not started, or one that this person may not look into. */
export function WaitingRoom({ client, game }: RoomProps): ReactElement {
  const { handle, name, title, status, players, seat, min, max, mode, mayStart, whyNoStart } = game;
  const { role } = client.state();
  const { run, fault } = useRequest();
  const isWaiting = status === 'waiting';
  const missing = isWaiting ? Math.max(0, min - players.length) : 0;
  return (
    <Leaf
      title={name}
      subtitle={word('table.room.subtitle', { title, fixed: min === max, min, max, mode })}
      above={<LobbyLink />}
    >
      {!isWaiting && (
        <p role="status" className={styles.state}>
          {word('table.room.seeLobby', { why: game.whyNoSeat! })}
        </p>
      )}
      {status === 'running' && <p>{word('table.lostSeat')}</p>}
      {isWaiting && role === 'guest' && seat === null && <JoinForm client={client} game={game} />}
      {players.length + missing > 0 && (
        <Section title={isWaiting ? word('table.room.title') : word('table.players')}>
          <ul className={styles.seats} aria-label={word('table.players')}>
            {players.map((player, i) => (
              <li key={player.name}>
                <PlayerMark game={game} seat={i} />
                {isWaiting && role === 'host' && (
                  <button
                    type="button"
                    className={screen.tool}
                    aria-label={word('table.room.freeSeatOf', { player: player.name })}
                    onClick={() => run(() => client.ask('unseat', { game: handle, seat: i }))}
                  >
                    {word('table.room.freeSeat')}
                  </button>
                )}
                {isWaiting && i === seat && (
                  <button
                    type="button"
                    className={screen.tool}
                    onClick={() => run(() => client.ask('leave', { game: handle }).then(() => goTo()))}
                  >
                    {word('table.room.leave')}
                  </button>
                )}
              </li>
            ))}
            {Array.from({ length: missing }, (_, i) => (
              <li key={String(i)} data-empty>
                {word('table.room.emptySeat')}
              </li>
            ))}
          </ul>
          {isWaiting && mode === 'pairs' && <p>{word('table.room.pairs')}</p>}
          {isWaiting && (
            <div className={styles.actions}>
              {mayStart && (
                <button
                  type="button"
                  className={screen.primary}
                  disabled={!!whyNoStart}
                  aria-describedby="wait"
                  onClick={() => run(() => client.ask('start', { game: handle }))}
                >
                  {word('table.room.start')}
                </button>
              )}
              <p id="wait" role="status">
                {waitInWords(game)}
              </p>
            </div>
          )}
          {fault}
        </Section>
      )}
      <Hosting client={client} game={game} />
    </Leaf>
  );
}
