import { type FormEvent, type ReactElement, useState } from 'react';
import { word } from '../../../shared/messages/word.ts';
import { type GameSummary, handleOf, type Lobby } from '../../../shared/table/protocol.ts';
import screen from '../screen.module.css';
import { goTo } from './address.ts';
import { GameList } from './game-list.tsx';
import { Leaf, Section } from './leaf.tsx';
import styles from './lobby.module.css';
import { Fault } from './use-request.tsx';

function HandleForm({ games }: { games: GameSummary[] }): ReactElement {
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState('');
  const open = (event: FormEvent): void => {
    event.preventDefault();
    const handle = handleOf(typed);
    if (games.some((game) => game.handle === handle)) goTo(handle);
    else
      setFault(
        handle ? word('table.refusal.noSuchGame', { handle: `"${typed.trim()}"` }) : word('table.lobby.handleMissing'),
      );
  };
  return (
    <form className={styles.form} onSubmit={open}>
      <label htmlFor="handle">{word('table.lobby.handle')}</label>
      <div className={screen.field}>
        <input
          id="handle"
          value={typed}
          placeholder={word('table.lobby.handleExample')}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" className={screen.primary}>
          {word('table.lobby.open')}
        </button>
      </div>
      <Fault message={fault} />
    </form>
  );
}

const GROUPS = ['yours', 'open', 'running', 'yourPast', 'past'] as const;

function groupOf({ status, seat, observers }: GameSummary, isCoach: boolean): (typeof GROUPS)[number] | undefined {
  const isLive = status === 'waiting' || status === 'running';
  if (seat !== null) return isLive ? 'yours' : 'yourPast';
  if (isLive) return status === 'waiting' ? 'open' : 'running';
  return isCoach || (observers && status === 'over') ? 'past' : undefined;
}

interface TeamLobbyProps {
  lobby: Lobby;
  isCoach: boolean;
  /** Why the game that was asked for is not open. */
  notice: string | undefined;
}

/** The games of one team, for its players or its coach. */
export function TeamLobby({ lobby: { title, games }, isCoach, notice }: TeamLobbyProps): ReactElement {
  const groups = GROUPS.map((name) => ({ name, games: games.filter((game) => groupOf(game, isCoach) === name) }));
  const isIdle = !games.some(({ status, seat }) => status === 'waiting' || (status === 'running' && seat !== null));
  return (
    <Leaf title={title} subtitle={isCoach ? word('table.lobby.forCoach') : word('table.lobby.forPlayer')}>
      <Fault message={notice} />
      {isIdle && !isCoach && <p>{word('table.lobby.noneOpen')}</p>}
      {groups.map(
        (group) =>
          group.games.length > 0 && (
            <Section key={group.name} title={word(`table.group.${group.name}`)}>
              <GameList games={group.games} />
            </Section>
          ),
      )}
      <HandleForm games={games} />
    </Leaf>
  );
}
