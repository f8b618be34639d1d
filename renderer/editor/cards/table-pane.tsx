import { Hexagon, Maximize2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { entryKey } from '../../../shared/format/kinds.ts';
import { CardTable } from '../../player/cards/card-table.tsx';
import { Assets } from '../../player/story/pictures.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Select } from '../../ui/inputs.tsx';
import { EmptyState, PaneHeader, Spacer } from '../../ui/pane-parts.tsx';
import { useClicker } from '../playtest/command-line/part-hosting.tsx';
import { session } from '../session/session.ts';
import { usePanes } from '../window/panes.ts';
import type { PlaytestClock } from './clock.ts';
import { ClockControl } from './clock-control.tsx';
import styles from './table-pane.module.css';
import { useRoomForBoard, widenTable } from './widening.ts';

/** An author who watches a game makes no move in it. */
const NO_SEAT = { seat: -1 };

/** The playtest's table, with every face showing or as one seat sees it. */
export function TablePane({ tabs, clock }: { tabs: ReactNode; clock: PlaytestClock }): ReactElement {
  const scene = useClicker()?.scene;
  const viewer = session.playtest.use((state) => state.viewer);
  const isFollowing = session.playtest.use((state) => state.followed !== null);
  const isAlone = session.played.use(({ moment }) => moment?.seats.length === 1);
  const rightOpen = usePanes((arrangement) => arrangement.rightOpen);
  const { source } = session.assets.use();
  const cards = scene?.cards;
  useRoomForBoard(cards);
  const explain = (kind: 'card' | 'room', id: string): void => {
    session.playtest.set({ seat: cards!.seat });
    session.selection.select([entryKey(kind, id)], 'table');
  };
  return (
    <>
      <PaneHeader>
        {tabs}
        <Spacer />
        {cards && cards.minutes !== null && !isFollowing && <ClockControl clock={clock} isOver={cards.turn === null} />}
        {cards && (
          <Select
            className={styles.sight}
            aria-label="Whose view of the table"
            value={viewer ?? 'all'}
            onChange={({ target }) => session.playtest.viewAs(target.value === 'all' ? null : Number(target.value))}
          >
            <option value="all">All hands</option>
            {cards.players.map(({ name }, seat) => (
              <option key={name} value={seat}>
                {isAlone ? "The player's view" : `${name}'s view`}
              </option>
            ))}
          </Select>
        )}
        <IconButton
          label="Widen the table"
          icon={Maximize2}
          pressed={!rightOpen}
          onClick={() => widenTable(rightOpen)}
        />
      </PaneHeader>
      {cards ? (
        <Assets value={source}>
          <CardTable
            view={{ ...cards, ...(viewer === null && cards.revealed), ...(isFollowing && NO_SEAT) }}
            actions={scene.runnable}
            exits={scene.exits}
            play={(seat, line) => session.playtest.playAs(seat, line)}
            onOpen={explain}
          />
        </Assets>
      ) : (
        <EmptyState icon={Hexagon} title="The table is laid once the playtest runs" />
      )}
    </>
  );
}
