import { ExternalLink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { word } from '../../../shared/messages/word.ts';
import type { TableClient } from '../../../shared/table/client.ts';
import type { GameSummary } from '../../../shared/table/protocol.ts';
import { Sheet } from '../controls/sheet.tsx';
import screen from '../screen.module.css';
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
    <Section title={word('table.hosting.title')}>
      <Links team={team} handle={game.handle} />
      <div className={screen.chips}>
        {!game.whyNoSeat && (
          <a className={screen.chip} href={linkTo(team.key, game.handle)} target="_blank" rel="noreferrer">
            <ExternalLink size={15} />
            {word('table.hosting.join')}
          </a>
        )}
        <button type="button" className={screen.chip} aria-haspopup="dialog" onClick={() => setClosing(true)}>
          {word('table.close.open')}
        </button>
      </div>
      {isClosing && (
        <Sheet title={word('table.close.title')} onClose={() => setClosing(false)}>
          <p>{word('table.close.warning', { game: game.name })}</p>
          {fault}
          <div className={styles.actions}>
            <button
              type="button"
              className={screen.primary}
              onClick={() => run(() => client.ask('close', { game: game.handle }))}
            >
              {word('table.close.confirm')}
            </button>
            <button type="button" className={screen.chip} onClick={() => setClosing(false)}>
              {word('table.close.cancel')}
            </button>
          </div>
        </Sheet>
      )}
    </Section>
  );
}
