import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  type HTMLAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
  useCallback,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { classes } from './classes.ts';
import styles from './row-list.module.css';

export interface RowListProps<Row> {
  ref?: Ref<HTMLDivElement>;
  label: string;
  tree?: boolean;
  rows: readonly Row[];
  /** An estimate: each row is measured. */
  rowHeight: number;
  rowClassName?: string;
  rowProps?(row: Row): HTMLAttributes<HTMLDivElement>;
  /** The row that the keyboard is on, for an owner that moves it too. It is kept in view. */
  cursor?: [number, (index: number) => void];
  /** A click, Space, or arriving by an arrow key. */
  onChoose(row: Row, event: MouseEvent | KeyboardEvent): void;
  /** A double click, or Enter. */
  onOpen?(row: Row, event: MouseEvent | KeyboardEvent): void;
  onMenu?(row: Row, at: { x: number; y: number }): void;
  /** Sees a key first. */
  onRowKey?(event: KeyboardEvent, row: Row): void;
  children(row: Row): ReactNode;
}

/** A list or tree of any length, of which only the rows in view are drawn. It is one stop for Tab. */
export function RowList<Row>(props: RowListProps<Row>): ReactElement {
  const { label, tree, rows, rowHeight, onChoose, onOpen, onMenu } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  useImperativeHandle(props.ref, () => scroller.current!);
  const ownCursor = useState(-1);
  const [wanted, moveCursor] = props.cursor ?? ownCursor;
  const cursor = Math.min(wanted, rows.length - 1);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    // A screen reader needs the cursor's row, in view or not.
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), Math.max(cursor, 0)])].sort((a, b) => a - b),
      [cursor],
    ),
  });
  // No row is drawn until the list has been measured, and a list must open at its cursor too.
  const isDrawn = list.getVirtualItems().length > 0;
  useLayoutEffect(() => {
    if (isDrawn && cursor >= 0) document.getElementById(`${id}-${cursor}`)?.scrollIntoView({ block: 'nearest' });
  }, [cursor, id, isDrawn]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget || rows.length === 0) return;
    const row = rows[Math.max(cursor, 0)]!;
    props.onRowKey?.(event, row);
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const page = Math.max(1, Math.floor(event.currentTarget.clientHeight / rowHeight) - 1);
    const moves: Record<string, number> = {
      ArrowUp: cursor - 1,
      ArrowDown: cursor + 1,
      PageUp: cursor - page,
      PageDown: cursor + page,
      Home: 0,
      End: rows.length,
      ' ': cursor,
    };
    const move = moves[event.key];
    if (move !== undefined) {
      const to = Math.max(0, Math.min(move, rows.length - 1));
      moveCursor(to);
      onChoose(rows[to]!, event);
    } else if (event.key === 'Enter') onOpen?.(row, event);
    else if (onMenu && (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey))) {
      const { left, bottom } = (
        document.getElementById(`${id}-${Math.max(cursor, 0)}`) ?? event.currentTarget
      ).getBoundingClientRect();
      onMenu(row, { x: left + 24, y: bottom });
    } else return;
    event.preventDefault();
  };

  const listProps = {
    role: tree ? 'tree' : 'listbox',
    'aria-label': label,
    'aria-multiselectable': tree,
    'aria-activedescendant': cursor >= 0 ? `${id}-${cursor}` : undefined,
    tabIndex: 0,
    onKeyDown,
  };
  return (
    <div ref={scroller} className={styles.list} {...listProps}>
      <div role="none" style={{ position: 'relative', height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index]!;
          const rowProps: HTMLAttributes<HTMLDivElement> = {
            role: tree ? 'treeitem' : 'option',
            'aria-selected': index === cursor,
            'aria-posinset': index + 1,
            'aria-setsize': rows.length,
            onClick(event) {
              moveCursor(index);
              onChoose(row, event);
            },
            onDoubleClick: (event) => onOpen?.(row, event),
            onContextMenu(event) {
              if (!onMenu) return;
              event.preventDefault();
              moveCursor(index);
              onMenu(row, { x: event.clientX, y: event.clientY });
            },
            ...props.rowProps?.(row),
          };
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              ref={list.measureElement}
              data-index={index}
              data-cursor={index === cursor}
              className={classes(styles.row, props.rowClassName)}
              style={{ top: start }}
              {...rowProps}
            >
              {props.children(row)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
