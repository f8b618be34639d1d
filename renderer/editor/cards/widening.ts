import { useLayoutEffect, useRef } from 'react';
import type { OpenTable } from '../../../shared/cards/output/view.ts';
import { usePanes } from '../window/panes.ts';

/** In a narrower pane, the names on a board are too small to read. */
const ROOMY = 840;

/** Folds the entry's panes for as long as the table is open, or brings them back. */
export function widenTable(isWide: boolean): void {
  usePanes.setState({ rightOpen: !isWide, rightLent: isWide });
}

/** A board that opens in a narrow pane widens it. Leaving the table gives the width back. */
export function useRoomForBoard(table: OpenTable | undefined): void {
  const isLaid = useRef(false);
  useLayoutEffect(() => {
    if (!table || isLaid.current) return;
    isLaid.current = true;
    const width = document.querySelector('[data-pane=table]')!.clientWidth;
    const isEditing = !!document.activeElement?.closest('[data-pane=source], [data-pane=inspector]');
    if (table.tiles.length > 0 && width < ROOMY && usePanes.getState().rightOpen && !isEditing) widenTable(true);
  }, [table]);
  useLayoutEffect(() => {
    const stop = usePanes.subscribe(({ rightOpen, rightLent }) => rightOpen && rightLent && widenTable(false));
    return () => {
      stop();
      if (usePanes.getState().rightLent) widenTable(false);
    };
  }, []);
}
