import { ExternalLink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { TableClient } from '../../../shared/table/client.ts';
import type { GameSummary } from '../../../shared/table/protocol.ts';
import screen from '../screen.module.css';
import { Sheet } from '../sheet.tsx';
import { linkTo } from './address.ts';
import { Section } from './leaf.tsx';
import { Links } from './links.tsx';
import styles from './lobby.module.css';
import { useRequest } from './use-request.tsx';

/** What only the host has of a game: its links, and its closing. Nothing for anyone else. */
export function Hosting({ client, game }: { client: TableClient; game: GameSummary }): ReactElement | null {
  const [isClosing, setClosing] = useState(false);
  const { run, fault } = useRequest();
  const team = client.state().lobby?.hosting?.teams.find(({ id }) => id === game.team);
  if (!team || (game.status !== 'waiting' && game.status !== 'running')) return null;
  return (
    <Section title="Hosting">
      <Links team={team} handle={game.handle} />
      <div className={screen.chips}>
        {!game.whyNoSeat && (
          <a className={screen.chip} href={linkTo(team.key, game.handle)} target="_blank" rel="noreferrer">
            <ExternalLink size={15} />
            Join as a player
          </a>
        )}
        <button type="button" className={screen.chip} aria-haspopup="dialog" onClick={() => setClosing(true)}>
          Close the game…
        </button>
      </div>
      {isClosing && (
        <Sheet title="Close this game?" onClose={() => setClosing(false)}>
          <p>{`Nobody can play "${game.name}" any further. It stays among the past games.`}</p>
          {fault}
          <div className={styles.actions}>
            <button
              type="button"
              className={screen.primary}
              onClick={() => run(() => client.ask('close', { game: game.handle }))}
            >
              Close the game
            </button>
            <button type="button" className={screen.chip} onClick={() => setClosing(false)}>
              Keep it
            </button>
          </div>
        </Sheet>
      )}
    </Section>
  );
}
