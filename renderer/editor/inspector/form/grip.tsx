import { GripVertical } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef } from 'react';
import styles from './rules.module.css';

interface GripProps {
  /** What it moves: "stage 2". */
  what: string;
  index: number;
  count: number;
  onMove(to: number): void;
}

function rowsAround(grip: HTMLElement): HTMLElement[] {
  return [...grip.closest('li')!.parentElement!.children] as HTMLElement[];
}

/** Reorders the `li` that it stands in: by dragging, or with the arrow keys, Home and End. */
export function Grip({ what, index, count, onMove }: GripProps): ReactElement {
  const drag = useRef<{ to: number } | null>(null);
  const move = (grip: HTMLElement, to: number): void => {
    if (to === index || to < 0 || to >= count) return;
    const list = grip.closest('li')!.parentElement!;
    const place = rowsAround(grip).indexOf(grip.closest('li')!) + to - index;
    onMove(to);
    // Before the next key arrives, but after React has drawn the new order.
    queueMicrotask(() => list.children[place]?.querySelector<HTMLElement>('[data-grip]')?.focus());
  };
  const showDrop = (grip: HTMLElement, place: number | null): void => {
    const rows = rowsAround(grip);
    const own = rows.indexOf(grip.closest('li')!);
    for (const [i, row] of rows.entries())
      row.dataset.drop = place === null ? '' : i === own ? 'moved' : i !== place ? '' : place < own ? 'above' : 'below';
  };
  const stop = (grip: HTMLElement): void => {
    drag.current = null;
    showDrop(grip, null);
  };
  const follow = ({ currentTarget: grip, clientY }: PointerEvent<HTMLElement>): void => {
    if (!drag.current) return;
    const rows = rowsAround(grip);
    const place = Math.max(
      0,
      rows.findLastIndex((row) => row.getBoundingClientRect().top <= clientY),
    );
    drag.current.to = index + place - rows.indexOf(grip.closest('li')!);
    showDrop(grip, place);
    const pane = grip.closest('[data-scrolls]');
    const { top = -Infinity, bottom = Infinity } = pane?.getBoundingClientRect() ?? {};
    pane?.scrollBy(0, Math.min(0, clientY - top - 16) + Math.max(0, clientY - bottom + 16));
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key === 'Escape') stop(event.currentTarget);
    const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: count - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    move(event.currentTarget, to);
  };
  return (
    <button
      type="button"
      data-grip
      className={styles.grip}
      disabled={count < 2}
      aria-label={`Move ${what}`}
      aria-description={`${index + 1} of ${count}. The up and down arrows move it.`}
      title="Drag, or press ↑ or ↓"
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { to: index };
      }}
      onPointerMove={follow}
      onPointerCancel={(event) => stop(event.currentTarget)}
      onPointerUp={({ currentTarget: grip }) => {
        const to = drag.current?.to;
        stop(grip);
        if (to !== undefined) move(grip, to);
      }}
    >
      <GripVertical size={13} />
    </button>
  );
}
