import { CircleX, Plus, RadioTower } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import { ENGLISH } from '../../../shared/messages/language.ts';
import type { TableAddress } from '../../../shared/protocol/hosting.ts';
import type { GameSummary } from '../../../shared/table/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/inputs.tsx';
import { EmptyState } from '../../ui/pane-parts.tsx';
import { reporting } from '../../ui/toast.tsx';
import { runCommand } from '../commands/commands.ts';
import { isPast } from '../session/hosted-table.ts';
import { session } from '../session/session.ts';
import { GameCard, type Team } from './game-card.tsx';
import styles from './hosting.module.css';
import { askForNewGame } from './new-game-dialog.tsx';

function TeamGames({ team, games, origin }: { team: Team; games: GameSummary[]; origin: string }): ReactElement {
  const [showsPast, setShowsPast] = useState(false);
  const watched = session.hosting.use((state) => state.watched);
  // A game that ends while it is watched stays in sight.
  const past = games.filter((game) => isPast(game) && (showsPast || game.handle !== watched));
  const card = (game: GameSummary): ReactElement => <GameCard key={game.handle} {...{ game, team, origin }} />;
  return (
    <section className={styles.team} aria-label={ENGLISH.word('table.team', { id: team.id, name: team.name })}>
      <h2>{ENGLISH.word('table.team', { id: team.id, name: team.name })}</h2>
      {games.filter((game) => !past.includes(game)).map(card)}
      {past.length > 0 && (
        <details open={showsPast} onToggle={(event) => setShowsPast(event.currentTarget.open)}>
          <summary>{counted(past.length, 'past game')}</summary>
          {showsPast && past.map(card)}
        </details>
      )}
    </section>
  );
}

function HostedTable({ address: { origins, isLoopback, words, lostPort } }: { address: TableAddress }): ReactElement {
  const lobby = session.hosting.use((state) => state.lobby);
  const [chosen, setChosen] = useState('');
  const origin = origins.includes(chosen) ? chosen : origins[0]!;
  return (
    <>
      <div className={styles.games}>
        <p className={styles.note} data-tone={isLoopback ? undefined : 'warning'}>
          {words}
        </p>
        {lostPort !== undefined && (
          <p className={styles.note} data-tone="warning">
            {`Another program has port ${lostPort} now, so earlier links lead nowhere. Hand out these.`}
          </p>
        )}
        {origins.length > 1 && (
          <Select aria-label="The address in links" value={origin} onChange={(event) => setChosen(event.target.value)}>
            {origins.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </Select>
        )}
        {lobby?.hosting?.teams.toReversed().map((team) => (
          <TeamGames
            key={team.id}
            team={team}
            games={lobby.games.filter((game) => game.team === team.id)}
            origin={origin}
          />
        ))}
        {lobby?.games.length === 0 && (
          <EmptyState icon={RadioTower} title="No games yet">
            Make one, and hand its link to your players.
          </EmptyState>
        )}
      </div>
      <footer>
        <Button size="small" variant="primary" icon={Plus} data-pane-focus onClick={reporting(askForNewGame)}>
          New Game…
        </Button>
        <Button size="small" onClick={() => runCommand('table.stop')}>
          Stop Hosting
        </Button>
      </footer>
    </>
  );
}

/** The game master's list of games. */
export function HostingPane(): ReactElement {
  const address = session.hosting.use((state) => state.address);
  const trouble = session.hosting.use((state) => state.trouble);
  const again = (
    <Button variant="primary" onClick={() => runCommand('table.host')}>
      Host Again…
    </Button>
  );
  return (
    <section className={styles.pane} aria-label="Hosted table">
      {address && <HostedTable address={address} />}
      {trouble && (
        <EmptyState icon={CircleX} title="The table has stopped" action={again}>
          {`${trouble} Every move is kept: host again, and the games go on at the same links.`}
        </EmptyState>
      )}
    </section>
  );
}
