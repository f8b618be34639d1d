import { type ReactElement, useEffect, useState } from 'react';
import type { Change } from '../../../../shared/engine/change.ts';
import { word } from '../../../../shared/messages/word.ts';
import type { OpenGame, TableClient } from '../../../../shared/table/client.ts';
import screen from '../../screen.module.css';
import { Hosting } from '../hosting.tsx';
import { Fault } from '../use-request.tsx';
import { Endings } from './endings.tsx';
import styles from './master.module.css';
import { Players } from './players.tsx';
import { SeatLink } from './seat-link.tsx';
import { State } from './state.tsx';

const TABS = ['players', 'endings', 'state'] as const;
/** A filter is sent once the typing rests. */
const REST_MS = 200;

interface PanelProps {
  client: TableClient;
  game: OpenGame;
  isShown: boolean;
}

/** All that the players can't see, and the means to change it. */
export function MasterPanel({ client, game: { summary, master }, isShown }: PanelProps): ReactElement {
  const [tab, setTab] = useState<(typeof TABS)[number]>('players');
  const [seat, setSeat] = useState(0);
  const [filter, setFilter] = useState('');
  const [fault, setFault] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => client.inspect(seat, filter), filter ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [client, seat, filter]);

  const change = async (what: Change, forSeat = master!.seat): Promise<boolean> => {
    setFault('');
    try {
      await client.ask('change', { game: summary.handle, seat: forSeat, change: what });
      return true;
    } catch (error) {
      setFault((error as Error).message);
      return false;
    }
  };
  return (
    <aside className={styles.panel} aria-label={word('table.master.title')} hidden={!isShown}>
      <fieldset className={screen.seats} aria-label={word('table.master.show')}>
        {TABS.map((each) => (
          <button key={each} type="button" aria-pressed={each === tab} onClick={() => setTab(each)}>
            {word(`table.master.tab.${each}`)}
          </button>
        ))}
      </fieldset>
      {tab !== 'players' && summary.players.length > 1 && (
        <fieldset className={screen.chips} aria-label={word('table.master.whichPlayer')}>
          {summary.players.map(({ name }, i) => (
            <button
              key={name}
              type="button"
              className={screen.chip}
              aria-pressed={i === seat}
              onClick={() => setSeat(i)}
            >
              {name}
            </button>
          ))}
        </fieldset>
      )}
      <Fault message={fault} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <section key={tab} className={styles.body} aria-label={word(`table.master.tab.${tab}`)} tabIndex={0}>
        {master && tab === 'players' && (
          <Players
            master={master}
            toolsFor={(each) => summary.status === 'running' && <SeatLink client={client} game={summary} seat={each} />}
          />
        )}
        {tab === 'players' && <Hosting client={client} game={summary} />}
        {master && tab === 'endings' && <Endings endings={master.endings} />}
        {master && tab === 'state' && (
          <State
            master={master}
            isRunning={summary.status === 'running'}
            filter={filter}
            onFilter={setFilter}
            onChange={change}
          />
        )}
      </section>
    </aside>
  );
}
