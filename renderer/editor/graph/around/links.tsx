// biome-ignore-all lint/a11y/noStaticElementInteractions: The canvas takes the keys for all that is on it.

import type { CSSProperties, MouseEvent, ReactElement } from 'react';
import type { Point } from '../../../../shared/edits/edit.ts';
import { splitKey } from '../../../../shared/format/kinds.ts';
import type { Link } from '../../../../shared/graph/around/around.ts';
import { lineIdOf, wireInWords, wireName } from '../../../../shared/graph/wiring/lines.ts';
import { kindColour } from '../../../ui/kind-icon.tsx';
import { session } from '../../session/session.ts';
import lines from '../drawing/lines.module.css';
import { chooseWires } from '../editing/choosing.ts';
import { dragLineEnd } from '../editing/wire-drag.ts';
import styles from './around.module.css';

export interface DrawnLink {
  link: Link;
  start: Point;
  end: Point;
  path: string;
}

const HEAD = 7;

/** The browser lays the cards out, and the wires then go between the rows where they lie. */
export function drawLinks(sheet: HTMLElement, links: readonly Link[]): DrawnLink[] {
  const origin = sheet.getBoundingClientRect();
  const anchors = new Map(
    [...sheet.querySelectorAll<HTMLElement>('[data-anchor]')].map((each) => [each.dataset.anchor!, each]),
  );
  const portOf = (id: string, side: 'left' | 'right'): Point | undefined => {
    const anchor = anchors.get(id);
    if (!anchor) return undefined;
    const { top, height } = anchor.getBoundingClientRect();
    return {
      x: anchor.closest('[data-card]')!.getBoundingClientRect()[side] - origin.x,
      y: top + height / 2 - origin.y,
    };
  };
  return links.flatMap((link) => {
    const [start, end] = [portOf(link.from.id, 'right'), portOf(link.to.id, 'left')];
    if (!start || !end) return [];
    const turn = (start.x + end.x - HEAD) / 2;
    return {
      link,
      start,
      end,
      path: `M${start.x} ${start.y}C${turn} ${start.y} ${turn} ${end.y} ${end.x - HEAD} ${end.y}H${end.x}`,
    };
  });
}

function Grips({ drawn: { link, start, end } }: { drawn: DrawnLink }): ReactElement[] {
  // Around draws a room as the cause of its things, which is against their wires.
  const ends = link.wires[0]!.sort === 'placement' ? { from: end, to: start } : { from: start, to: end };
  return (['from', 'to'] as const).map((moved) => (
    <span
      key={moved}
      className={lines.grip}
      style={{ left: ends[moved].x, top: ends[moved].y }}
      data-grip={moved}
      title="Drag to reconnect"
      onPointerDown={(event) => {
        const [sheet, kept] = [
          event.currentTarget.parentElement!.getBoundingClientRect(),
          ends[moved === 'from' ? 'to' : 'from'],
        ];
        const line = session.graphView.chosenLine();
        if (!line) return;
        // An exit's line may run the other way than the one exit of it that is drawn here.
        const isTurned = line.from.key !== link.wires[0]!.from;
        const end = isTurned === (moved === 'from') ? 'to' : 'from';
        dragLineEnd(event, line, end, session.camera.toBoard({ x: sheet.x + kept.x, y: sheet.y + kept.y }));
      }}
    />
  ));
}

export function Links({ drawn, onMenu }: { drawn: DrawnLink[]; onMenu(event: MouseEvent): void }): ReactElement {
  const names = session.graphView.use(({ chosenLine }) => chosenLine?.wires);
  const chosen = names && drawn.find(({ link }) => names.includes(wireName(link.wires[0]!)));
  return (
    <>
      <svg className={styles.links} aria-hidden>
        {drawn.map((each) => {
          const { link, path, end } = each;
          return (
            <g
              key={link.id}
              className={lines.line}
              style={{ '--kind': kindColour(splitKey(link.from.key).kind) } as CSSProperties}
              data-line={lineIdOf(link.wires[0]!)}
              data-sort={link.wires[0]!.sort}
              data-emphasis={each === chosen ? 'chosen' : 'plain'}
              onClick={() => chooseWires(link.wires)}
              onContextMenu={(event) => {
                chooseWires(link.wires);
                onMenu(event);
              }}
            >
              <title>{link.wires.map((wire) => wireInWords(session.graph, wire)).join('\n')}</title>
              <path className={lines.reach} d={path} />
              <path className={lines.stroke} d={path} />
              <path className={lines.head} d={`M${end.x - 1} ${end.y}l-${HEAD} -3.5v7Z`} />
            </g>
          );
        })}
      </svg>
      {chosen && <Grips drawn={chosen} />}
    </>
  );
}
