import { Eye, EyeOff, KeyRound, MessagesSquare, Play, UserMinus } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { ENGLISH } from '../../../shared/messages/language.ts';
import type { GameSummary, Lobby } from '../../../shared/table/protocol.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { confirm } from '../../ui/dialog.tsx';
import { Spacer } from '../../ui/pane-parts.tsx';
import { reporting } from '../../ui/toast.tsx';
import { addTableGame } from '../reports/open-reports.ts';
import { isPast } from '../session/hosted-table.ts';
import { session } from '../session/session.ts';
import styles from './hosting.module.css';
import { CopyButton, LinkRow } from './link-row.tsx';
import { showSeatLink } from './seat-link-dialog.tsx';
import { watchGame } from './watch-game.ts';

export type Team = NonNullable<Lobby['hosting']>['teams'][number];

async function closeGame({ handle, name, players }: GameSummary): Promise<void> {
  const message = 'Nobody can join or move in it again. It stays among the past games.';
  const question = { title: `Close “${name}”?`, message, confirmLabel: 'Close Game', danger: true };
  if (players.length === 0 || (await confirm(question))) await session.hosting.table().ask('close', { game: handle });
}

/** The world goes first, so that the game has the edit of a moment ago. Rejects if it has errors. */
async function startGame({ handle }: GameSummary): Promise<void> {
  await session.hosting.sendWorld();
  await session.hosting.table().ask('start', { game: handle });
}

function Players({ game, origin }: { game: GameSummary; origin: string }): ReactElement {
  return (
    <ul className={styles.players} aria-label="Players">
      {game.players.map(({ name, connected, outcome }, seat) => (
        <li key={name}>
          {!isPast(game) && (
            <span
              className={styles.dot}
              role="img"
              aria-label={connected ? 'connected' : 'disconnected'}
              data-connected={connected}
            />
          )}
          <bdi>{name}</bdi>
          <small>{outcome ?? (connected || isPast(game) ? '' : 'away')}</small>
          {game.status === 'waiting' && (
            <IconButton
              size="small"
              label={`Free the seat of ${name}`}
              icon={UserMinus}
              onClick={reporting(() => session.hosting.table().ask('unseat', { game: game.handle, seat }))}
            />
          )}
          {game.status === 'running' && (
            <IconButton
              size="small"
              label={`Hand over the seat of ${name}`}
              icon={KeyRound}
              onClick={reporting(() => showSeatLink(game, seat, origin))}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function GameCard({ game, team, origin }: { game: GameSummary; team: Team; origin: string }): ReactElement {
  const { handle, name, status, mode, min, max, players, observers, whyNoStart, createdAt } = game;
  const isWatched = session.hosting.use(({ watched }) => watched === handle);
  const reasonId = useId();
  const isWaiting = status === 'waiting';
  const facts = [
    isWaiting && `${players.length} of ${min === max ? max : `${min}–${max}`} players`,
    isPast(game) && new Date(createdAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
    mode !== 'competitive' && ENGLISH.word(`mode.${mode}.name`),
    observers && 'Observers allowed',
  ].filter(Boolean);
  return (
    <article className={styles.game} aria-label={name} data-watched={isWatched}>
      <header>
        <h3 title={name}>{name}</h3>
        <span className={styles.status} data-status={status}>
          {ENGLISH.word(`table.status.${status}`)}
        </span>
      </header>
      {facts.length > 0 && <small>{facts.join(' · ')}</small>}
      {players.length > 0 && <Players game={game} origin={origin} />}
      {!isPast(game) && (
        <details open={isWaiting}>
          <summary>Links</summary>
          <LinkRow label="Players" what="the players’ link" origin={origin} link={{ key: team.key, game: handle }} />
          <LinkRow label="Coach" what="the coach’s link" origin={origin} link={{ key: team.coachKey, game: handle }} />
          <div className={styles.link}>
            <span>Handle</span>
            <code>{handle}</code>
            <CopyButton what="the handle" text={handle} />
          </div>
        </details>
      )}
      {isWaiting && whyNoStart && <small id={reasonId}>{whyNoStart}</small>}
      <footer>
        {isWaiting && (
          <Button
            size="small"
            variant="primary"
            icon={Play}
            disabled={whyNoStart !== null}
            aria-describedby={whyNoStart ? reasonId : undefined}
            onClick={reporting(() => startGame(game))}
          >
            Start
          </Button>
        )}
        {game.hasStarted && (
          <Button
            size="small"
            icon={isWatched ? EyeOff : Eye}
            onClick={isWatched ? () => session.playtest.stopFollowing() : reporting(() => watchGame(handle, name))}
          >
            {isWatched ? 'Leave' : status === 'running' ? 'Watch' : 'Look Back'}
          </Button>
        )}
        {game.hasStarted && (
          <IconButton
            size="small"
            label="Add to reports"
            icon={MessagesSquare}
            onClick={reporting(() => addTableGame(handle, name))}
          />
        )}
        <Spacer />
        {!isPast(game) && (
          <Button size="small" variant="ghost" onClick={reporting(() => closeGame(game))}>
            Close Game
          </Button>
        )}
      </footer>
    </article>
  );
}
