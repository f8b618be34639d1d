import { type ReactElement, useState } from 'react';
import type { TableClient } from '../../../../shared/table/client.ts';
import { seatLinkInWords } from '../../../../shared/table/game-words.ts';
import type { GameSummary } from '../../../../shared/table/protocol.ts';
import screen from '../../screen.module.css';
import { Sheet } from '../../sheet.tsx';
import { linkTo } from '../address.ts';
import { Copyable } from '../links.tsx';
import styles from '../lobby.module.css';
import { useRequest } from '../use-request.tsx';

interface SeatLinkProps {
  client: TableClient;
  game: GameSummary;
  seat: number;
}

/** For a player whose browser has lost its token, or someone who takes over from them. */
export function SeatLink({ client, game, seat }: SeatLinkProps): ReactElement {
  const [link, setLink] = useState('');
  const { run, fault } = useRequest();
  const { name } = game.players[seat]!;
  const ask = async (): Promise<void> => {
    const { key, ticket } = await client.ask('ticket', { game: game.handle, seat });
    setLink(linkTo(key, game.handle, ticket));
  };
  return (
    <>
      <button
        type="button"
        className={screen.tool}
        aria-label={`Hand over the seat of ${name}`}
        aria-haspopup="dialog"
        onClick={() => run(ask)}
      >
        Hand over…
      </button>
      {fault}
      {link && (
        <Sheet title={`The seat of ${name}`} onClose={() => setLink('')}>
          <div>{seatLinkInWords(name)}</div>
          <div className={styles.links}>
            <Copyable label="Link to the seat" text={link} />
          </div>
        </Sheet>
      )}
    </>
  );
}
