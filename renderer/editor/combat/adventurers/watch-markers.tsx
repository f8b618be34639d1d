import { type CSSProperties, type ReactElement, useSyncExternalStore } from 'react';
import type { Fate } from '../../../../shared/combat/bots/crowd.ts';
import { counted } from '../../../../shared/common/wording.ts';
import { entryKey } from '../../../../shared/format/kinds.ts';
import type { Board, NodeId } from '../../../../shared/graph/drawing/board.ts';
import { session } from '../../session/session.ts';
import styles from './watch.module.css';
import { type AdventurerWatch, MOST_DRAWS_A_SECOND } from './watch.ts';

export const FATE_WORDS: Record<Fate, string> = {
  alive: 'alive',
  fighting: 'fighting',
  dead: 'dead',
  finished: 'finished',
  stopped: 'out of turns',
};

/** A marker's size on the board, and the least on the screen. */
const SIZE = { board: 13, screen: 9 };
const LEAST_IN_A_ROW = 5;
const MOST_ROWS = 2;
/** Those that stay come first in a room, so that passers-by don't push them about. */
const ORDER: Record<Fate, number> = { dead: 0, finished: 1, stopped: 2, fighting: 3, alive: 3 };

/** It grows in steps, so that zooming seldom redraws the markers. */
function markerSize(): number {
  return Math.max(SIZE.board, 2 ** (Math.ceil(4 * Math.log2(SIZE.screen / session.camera.currentViewport().zoom)) / 4));
}

/** Each game as a marker along the lower edge of its room. In a crowd they overlap, rather than cover other rooms. */
export function WatchMarkers({ watch, board }: { watch: AdventurerWatch; board: Board }): ReactElement {
  const walkers = watch.use((state) => state.walkers);
  const stepsASecond = watch.use((state) => state.stepsASecond);
  const size = useSyncExternalStore(session.camera.moved.listen, markerSize);
  // A node can move without the board being a new one.
  session.graphView.use((state) => state.edition);

  const crowds = new Map<NodeId, number[]>();
  for (const run of [...walkers.keys()].sort((a, b) => ORDER[walkers[a]!.fate] - ORDER[walkers[b]!.fate])) {
    const node = board.nodeFor(entryKey('room', walkers[run]!.room));
    if (node && !crowds.get(node)?.push(run)) crowds.set(node, [run]);
  }
  const places: (string | undefined)[] = [];
  for (const [node, runs] of crowds) {
    const { x, y, width, height } = board.rectOf(node)!;
    const fit = Math.max(LEAST_IN_A_ROW, Math.floor(width / size));
    const inRow = Math.min(runs.length, Math.max(fit, Math.ceil(runs.length / MOST_ROWS)));
    const gap = inRow > fit ? (size * (fit - 1)) / (inRow - 1) : size;
    for (const [i, run] of runs.entries()) {
      const left = x + (width - size - gap * (inRow - 1)) / 2 + gap * (i % inRow);
      places[run] = `translate(${left}px, ${y + height + size * (Math.floor(i / inRow) - 0.4)}px)`;
    }
  }

  const glide = Math.min(400, 1000 / Math.min(stepsASecond, MOST_DRAWS_A_SECOND));
  return (
    <div className={styles.markers} style={{ '--size': `${size}px`, '--glide': `${glide}ms` } as CSSProperties}>
      {walkers.map(({ fate, turns }, run) => {
        const label = `Adventurer ${run}: ${FATE_WORDS[fate]}, ${counted(turns, 'turn')}`;
        return (
          places[run] && (
            <button
              key={run}
              type="button"
              className="nodrag nopan"
              style={{ transform: places[run] }}
              tabIndex={-1}
              aria-label={label}
              title={`${label}. Click to open this game`}
              onClick={(event) => {
                event.stopPropagation();
                void watch.openWalker(run);
              }}
              onDoubleClick={(event) => event.stopPropagation()}
            >
              <span className={styles.shape} data-fate={fate} />
            </button>
          )
        );
      })}
    </div>
  );
}
