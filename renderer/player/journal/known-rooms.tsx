import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import type { Point } from '../../../shared/edits/edit.ts';
import { message } from '../../../shared/messages/message.ts';
import { word } from '../../../shared/messages/word.ts';
import type { MapRoom, MapView } from '../../../shared/seats/known-map.ts';
import { mapDrawing } from '../../../shared/seats/map-drawing.ts';
import styles from './journal.module.css';

const CLIMBS = ['↓', '', '↑'];

function pathOf(segments: Point[][]): string {
  return segments.map((ends) => `M${ends.map(({ x, y }) => `${x},${y}`).join('L')}`).join('');
}

function exitsInWords({ exits }: MapRoom, rooms: MapRoom[]): string {
  return word('journal.exits', {
    exits: exits.map(({ label, name: exit = label, to }) =>
      to === null
        ? message('journal.untriedExit', { exit })
        : message('journal.knownExit', { exit, room: rooms[to]!.name }),
    ),
  });
}

/** The rooms seen so far. It is a list that is laid out as a map, so that it can be read aloud. */
export function KnownRooms({ map: { rooms, here }, isShown }: { map: MapView; isShown: boolean }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height, middles, floors, lines, stubs, links } = useMemo(() => mapDrawing(rooms), [rooms]);
  const { x: hereX, y: hereY } = middles[here]!;
  useLayoutEffect(() => {
    const element = frame.current!;
    element.scrollTo(hereX - element.clientWidth / 2, hereY - element.clientHeight / 2);
  }, [hereX, hereY, isShown]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <div ref={frame} className={styles.map} tabIndex={0}>
      <div style={{ width: `${width}px`, height: `${height}px` }}>
        <svg width={width} height={height} aria-hidden="true">
          <path d={pathOf(lines.map((ends) => ends.map((room) => middles[room]!)))} />
          <path d={pathOf(stubs)} className={styles.untried} />
        </svg>
        {floors.map(({ floor, top }) => (
          <p key={floor} className={styles.floor} style={{ top: `${top}px` }} aria-hidden="true">
            <b>
              {word('journal.floor', {
                side: floor > 0 ? 'above' : floor < 0 ? 'below' : 'start',
                count: Math.abs(floor),
              })}
            </b>
          </p>
        ))}
        <ul>
          {rooms.map((room, position) => (
            <li
              key={String(position)}
              aria-current={position === here ? 'location' : undefined}
              title={room.name}
              style={{ left: `${middles[position]!.x}px`, top: `${middles[position]!.y}px` }}
            >
              <span>{room.name}</span>
              <i aria-hidden="true">
                {links[position]!.map(({ number, climb }) => (
                  <b key={number}>{`${CLIMBS[climb + 1]}${number}`}</b>
                ))}
              </i>
              <small>{exitsInWords(room, rooms)}</small>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
