import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { directionOf } from '../../../shared/graph/compass.ts';
import { message } from '../../../shared/messages/message.ts';
import { word } from '../../../shared/messages/word.ts';
import type { MapRoom, MapView } from '../../../shared/seats/known-map.ts';
import styles from './journal.module.css';

const CELL = { x: 104, y: 72 };
/** How far an untried exit reaches from its room's middle. */
const STUB = { x: 52, y: 35 };

function exitsInWords({ exits }: MapRoom, rooms: MapRoom[]): string {
  return word('journal.exits', {
    exits: exits.map(({ label: exit, to }) =>
      to === null
        ? message('journal.untriedExit', { exit })
        : message('journal.knownExit', { exit, room: rooms[to]!.name }),
    ),
  });
}

/** The rooms seen so far. It is a list that is laid out as a map, so that it can be read aloud. */
export function KnownRooms({ map: { rooms, here }, isShown }: { map: MapView; isShown: boolean }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [xs, ys] = [rooms.map(({ x }) => x), rooms.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const size = { width: (Math.max(...xs) - left + 1) * CELL.x, height: (Math.max(...ys) - top + 1) * CELL.y };
  const middleOf = ({ x, y }: MapRoom): [number, number] => [(x - left + 0.5) * CELL.x, (y - top + 0.5) * CELL.y];
  const [hereX, hereY] = middleOf(rooms[here]!);

  useLayoutEffect(() => {
    const element = frame.current!;
    element.scrollTo(hereX - element.clientWidth / 2, hereY - element.clientHeight / 2);
  }, [hereX, hereY, isShown]);

  let [gone, untried] = ['', ''];
  for (const room of rooms) {
    for (const { label, to } of room.exits) {
      const step = directionOf(label);
      if (to !== null) gone += `M${middleOf(room)}L${middleOf(rooms[to]!)}`;
      else if (step) untried += `M${middleOf(room)}l${step.x * STUB.x},${step.y * STUB.y}`;
    }
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <div ref={frame} className={styles.map} tabIndex={0}>
      <div style={{ width: `${size.width}px`, height: `${size.height}px` }}>
        <svg {...size} aria-hidden="true">
          <path d={gone} />
          <path d={untried} className={styles.untried} />
        </svg>
        <ul>
          {rooms.map((room, position) => (
            <li
              key={String(position)}
              aria-current={position === here ? 'location' : undefined}
              title={room.name}
              style={{ left: `${middleOf(room)[0]}px`, top: `${middleOf(room)[1]}px` }}
            >
              <span>{room.name}</span>
              <small>{exitsInWords(room, rooms)}</small>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
