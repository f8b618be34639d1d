import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { playersInWords, STATUS_WORDS } from '../../../shared/table/game-words.ts';
import type { GameSummary } from '../../../shared/table/protocol.ts';
import { hrefOf } from './address.ts';
import styles from './lobby.module.css';

function statusOf({ status, players, max }: GameSummary): string {
  if (status !== 'waiting') return STATUS_WORDS[status];
  return players.length < max ? `${players.length} of ${max} joined` : 'Full';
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
