import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { SelectionState } from '../document/selection.ts';
import { session } from '../session/session.ts';
import styles from './boxes/script.module.css';
import type { Row } from './rows.ts';
import { ORIGIN, type Reading, ScriptRow } from './script-row.tsx';

const FOLLOWING = ['source', 'undo', 'redo'];

/** Each row is measured once it is drawn. */
function likelyHeight({ isHeading, text }: Row): number {
  return isHeading ? 52 : 14 + 24 * Math.ceil((text!.text.length + 1) / 70);
}

/** The text that is meant, or else its entry's heading. */
function rowOfSelection(
  rows: readonly Row[],
  { translation }: Reading,
  { keys, address, place }: SelectionState,
): number {
  if (place && place.file === translation?.path)
    return rows.findIndex(({ section, text }) => {
      const entry = text && translation.matchOf(section, text).entry;
      return entry && entry.start <= place.start && place.start <= entry.end;
    });
  const heading = rows.findIndex(({ key }) => key === keys[0]);
  if (heading < 0 || !address?.path.length) return heading;
  for (let i = heading; rows[i]?.section === rows[heading]!.section; i++)
    if (address.path.every((step, depth) => rows[i]!.text?.path[depth] === step)) return i;
  return heading;
}

interface ScriptListProps {
  rows: readonly Row[];
  reading: Reading;
  /** When this changes, the rows are other ones. They are shown from the selection if it is among them, or else from their start. */
  narrowing: unknown;
}

/** Only the rows in view are drawn, and the one that is being typed in. */
export function ScriptList({ rows, reading, narrowing }: ScriptListProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const [focusedKey, setFocusedKey] = useState<string>();
  const focused = useMemo(
    () => (focusedKey ? rows.findIndex(({ key }) => key === focusedKey) : -1),
    [rows, focusedKey],
  );
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]!.key, [rows]),
    estimateSize: (index) => likelyHeight(rows[index]!),
    overscan: 5,
    paddingEnd: 120,
    // With its neighbours, for Tab and the arrow keys.
    rangeExtractor: useCallback(
      (range: Range) => {
        const near = focused < 0 ? [] : [-2, -1, 0, 1, 2].map((step) => focused + step).filter((index) => rows[index]);
        return [...new Set([...defaultRangeExtractor(range), ...near])].sort((a, b) => a - b);
      },
      [focused, rows],
    ),
  });

  const latest = useRef({ rows, reading });
  latest.current = { rows, reading };
  const show = useCallback(
    (selection: SelectionState): boolean => {
      const index = rowOfSelection(latest.current.rows, latest.current.reading, selection);
      // What only follows the caret moves the page no further than it must.
      const align = FOLLOWING.includes(selection.origin)
        ? 'auto'
        : selection.address?.path.length === 0
          ? 'start'
          : 'center';
      if (index >= 0) list.scrollToIndex(index, { align });
      return index >= 0;
    },
    [list],
  );
  useEffect(() => {
    if (!show({ ...session.selection.state, origin: '' })) list.scrollToOffset(0);
  }, [narrowing, reading.translation, show, list]);
  useEffect(() => session.selection.subscribe((selection) => selection.origin !== ORIGIN && show(selection)), [show]);

  return (
    <div ref={scroller} className={styles.list} data-undo="world">
      <div style={{ position: 'relative', height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, key, start }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: It only follows the focus of what is in it.
          <div
            key={key}
            ref={list.measureElement}
            data-index={index}
            className={styles.row}
            style={{ top: start }}
            onFocus={() => setFocusedKey(rows[index]!.key)}
          >
            <ScriptRow row={rows[index]!} reading={reading} />
          </div>
        ))}
      </div>
    </div>
  );
}
