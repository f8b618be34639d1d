import { ChevronDown, Layers } from 'lucide-react';
import { type CSSProperties, memo, type ReactElement } from 'react';
import { type Board, isEntryKey } from '../../../../shared/graph/drawing/board.ts';
import { common, contains, grown, overlap, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { session } from '../../session/session.ts';
import styles from './graph.module.css';
import { Sketch } from './overview.tsx';
import { regionHue } from './paint.ts';

export function boxStyle({ x, y, width, height }: Rect): CSSProperties {
  return { left: x, top: y, width, height };
}

/** How far past the area anything is drawn. The backing must reach further. */
const REACH = 40;

function cutTo(area: Rect | null, rect: Rect): Rect {
  return area ? common(grown(area, REACH), rect) : rect;
}

/** The tinted ground under each open region in the area (or all, with none), and its name, which folds it. */
function Grounds({ board, area }: { board: Board; area: Rect | null }): ReactElement[] {
  const isNear = (rect: Rect): boolean => !area || overlap(rect, area);
  const names =
    area &&
    new Set(
      board
        .within(area)
        .filter(isEntryKey)
        .map((key) => board.regionAround(key)),
    );
  return board
    .openRegions()
    .filter(({ name }) => !names || names.has(name))
    .map((region) => {
      const { name, index } = region;
      const ground = board.groundOf(region);
      return (
        <div key={name} className={styles.region} style={{ '--hue': `var(${regionHue(index)})` } as CSSProperties}>
          <svg aria-hidden>
            {[
              ...new Map(
                ground.tiles
                  .filter(isNear)
                  .map((tile) => cutTo(area, tile))
                  .map((tile) => [Object.values(tile).join(), tile]),
              ),
            ].map(([id, tile]) => (
              <rect key={id} {...tile} rx={12} />
            ))}
          </svg>
          {(ground.parts ?? [ground])
            .filter(({ label }) => isNear({ x: label.x, y: label.y, width: 200, height: 20 }))
            .map(({ label, bounds }) => (
              <button
                key={`${label.x} ${label.y}`}
                data-name
                type="button"
                className="nodrag nopan"
                style={{
                  left: label.x + 4,
                  top: label.y + 2,
                  maxWidth: Math.max(216, bounds.x + bounds.width - label.x),
                }}
                tabIndex={-1}
                aria-label={`Fold ${name}`}
                title="Fold this region"
                onClick={() => session.layout.foldRegions([name], true)}
              >
                <ChevronDown size={12} />
                {name}
              </button>
            ))}
        </div>
      );
    });
}

/** What has nothing behind it gets a layer of its own from the browser, and so does all that touches it. That slows a pan severalfold. */
function Backing({ board, area }: { board: Board; area: Rect | null }): ReactElement {
  return (
    <>
      <div className={styles.backing} style={boxStyle(area ?? grown(board.bounds, 200))} />
      <Sketch board={board} />
      <Grounds board={board} area={area} />
      {board.floors.map(
        ({ name, rect }) =>
          (!area || overlap(rect, area)) && (
            <div key={`${rect.x} ${rect.y}`} className={styles.storey} style={boxStyle(cutTo(area, rect))}>
              {(!area || contains(grown(area, REACH), { ...rect, width: 0, height: 0 })) && (
                <span data-name data-floor>
                  <Layers size="0.9em" />
                  {name}
                </span>
              )}
            </div>
          ),
      )}
    </>
  );
}

export const RegionGrounds = memo(Backing);
