import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { message } from '../../../shared/messages/message.ts';
import { word } from '../../../shared/messages/word.ts';
import type { GameSummary } from '../../../shared/table/protocol.ts';
import { hrefOf } from './address.ts';
import styles from './lobby.module.css';

function statusOf({ status, players, max }: GameSummary): string {
  if (status !== 'waiting') return word(`table.status.${status}`);
  return players.length < max ? word('table.status.joined', { count: players.length, max }) : word('table.status.full');
}

function playersInWords({ players }: GameSummary): string {
  const items = players.map(({ name, outcome }) =>
    outcome
      ? message('table.lobby.finishedPlayer', { player: name, outcome: message('outcome.note', { outcome }) })
      : name,
  );
  return word('items', { items }) || word('table.lobby.noPlayers');
}

export function GameList({ games }: { games: GameSummary[] }): ReactElement {
  return (
    <ul className={styles.games}>
      {games.map((game) => (
        <li key={game.handle}>
          <a href={hrefOf(game.handle)}>
            <div>
              <strong>{game.name}</strong> <code>{game.handle}</code>
              <p>{playersInWords(game)}</p>
            </div>
            <span data-status={game.status}>{statusOf(game)}</span>
            <ChevronRight size={18} />
          </a>
        </li>
      ))}
    </ul>
  );
}
