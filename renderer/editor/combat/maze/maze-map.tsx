import type { ReactElement } from 'react';
import { type Cell, type MazePlan, planInWords } from '../../../../shared/combat/maze/plan.ts';
import styles from './maze.module.css';

type Mark = 'start' | 'wayOut' | 'encounter';

/** Each has a shape of its own, so that colour is not all that tells them apart. A room is 1 wide. */
const MARKS: Record<Mark, { label: string; path: string }> = {
  start: { label: 'Start', path: 'm.22 .5a.28 .28 0 1 0 .56 0a.28 .28 0 1 0-.56 0' },
  wayOut: { label: 'Way out', path: 'm.25 .25h.5v.5h-.5z' },
  encounter: { label: 'Encounter', path: 'm.5 .3l.2 .2l-.2 .2l-.2-.2z' },
};

function Marks({ mark, at }: { mark: Mark; at: Pick<Cell, 'x' | 'y'>[] }): ReactElement {
  return <path className={styles[mark]} d={at.map(({ x, y }) => `M${x} ${y}${MARKS[mark].path}`).join('')} />;
}

function wallsOf({ x, y, exits }: Cell): string {
  return `${exits.has('east') ? '' : `M${x + 1} ${y}v1`}${exits.has('south') ? '' : `M${x} ${y + 1}h1`}`;
}

export function MazeMap({ plan, isStale }: { plan: MazePlan; isStale: boolean }): ReactElement {
  const { options, cells, start, wayOut } = plan;
  const { width, height } = options;
  return (
    <figure className={styles.map} data-stale={isStale}>
      <svg role="img" aria-label="Map of the maze" viewBox={`-.1 -.1 ${width + 0.2} ${height + 0.2}`}>
        <rect className={styles.floor} width={width} height={height} />
        <path className={styles.walls} d={`M0 ${height}V0H${width}${cells.map(wallsOf).join('')}`} />
        <Marks mark="encounter" at={cells.filter((cell) => cell.hasEncounter)} />
        <Marks mark="start" at={[start]} />
        <Marks mark="wayOut" at={[wayOut]} />
      </svg>
      <figcaption>
        <div>
          {(Object.keys(MARKS) as Mark[]).map((mark) => (
            <span key={mark}>
              <svg aria-hidden="true" viewBox=".15 .15 .7 .7">
                <Marks mark={mark} at={[{ x: 0, y: 0 }]} />
              </svg>
              {MARKS[mark].label}
            </span>
          ))}
        </div>
        <output>{planInWords(plan)}</output>
      </figcaption>
    </figure>
  );
}
