import { type ReactElement, useState } from 'react';
import { word } from '../../../../shared/messages/word.ts';
import type { TableClient } from '../../../../shared/table/client.ts';
import type { GameSummary } from '../../../../shared/table/protocol.ts';
import { Sheet } from '../../controls/sheet.tsx';
import screen from '../../screen.module.css';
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
        aria-label={word('table.seat.handOverOf', { player: name })}
        aria-haspopup="dialog"
        onClick={() => run(ask)}
      >
        {word('table.seat.handOver')}
      </button>
      {fault}
      {link && (
        <Sheet title={word('table.seat.title', { player: name })} onClose={() => setLink('')}>
          <div>{word('table.seat.warning', { player: name })}</div>
          <div className={styles.links}>
            <Copyable kind="seat" text={link} />
          </div>
        </Sheet>
      )}
    </>
  );
}
