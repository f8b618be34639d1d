import { ChevronRight, Plus } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { z } from 'zod';
import { splitKey } from '../../../shared/format/kinds.ts';
import type { Problem } from '../../../shared/format/problems.ts';
import { IconButton } from '../../ui/button.tsx';
import { drawIcon } from '../../ui/icon.tsx';
import { FilterInput } from '../../ui/inputs.tsx';
import { Menu, type MenuItem, openMenu } from '../../ui/menu.tsx';
import { EmptyState, Spacer } from '../../ui/pane-parts.tsx';
import { recall, remember } from '../../ui/remembered.ts';
import { RowList } from '../../ui/row-list.tsx';
import type { EntryActions } from '../entries/entry-actions.ts';
import { ProblemBadge, type ProblemCounts } from '../problems/problem-counts.tsx';
import { session } from '../session/session.ts';
import { useEntrySections } from './entry-sections.tsx';
import styles from './outline.module.css';
import { useOutlineCommands } from './outline-commands.ts';
import { type OutlineRow, type OutlineSection, outlineRows } from './outline-rows.ts';
import { usePlaytestSection } from './playtest-section.tsx';

/** By entry, and by kind for the headings. */
function problemsByRow(problems: readonly Problem[]): Map<string, ProblemCounts> {
  const counts = new Map<string, ProblemCounts>();
  for (const { entry, severity } of problems) {
    for (const key of entry ? [entry, splitKey(entry).kind] : []) {
      if (!counts.has(key)) counts.set(key, { error: 0, warning: 0 });
      counts.get(key)![severity]++;
    }
  }
  return counts;
}

function addItem({ add, icon }: OutlineSection): MenuItem[] {
  return add ? [{ ...add, icon }] : [];
}

function RowContent({
  row: { item, section, count, open },
  counts,
}: {
  row: OutlineRow;
  counts: ProblemCounts | undefined;
}): ReactElement {
  if (item) {
    return (
      <>
        {drawIcon(item.icon ?? section.icon)}
        <span className={styles.words} title={item.id === item.name ? item.id : `${item.name} (${item.id})`}>
          <span className={styles.name}>{item.name}</span>{' '}
          <span className={styles.id}>{item.id === item.name ? '' : item.id}</span>
        </span>
        <ProblemBadge counts={counts} />
      </>
    );
  }
  const add = (event: MouseEvent): void => {
    event.stopPropagation();
    if (event.detail < 2) section.add?.run();
  };
  return (
    <>
      <ChevronRight size={13} className={styles.chevron} data-open={open} />
      {section.title} <span className={styles.count}>{count.toLocaleString('en')}</span>
      <Spacer />
      {!open && <ProblemBadge counts={counts} />}
      {section.add && (
        <IconButton
          size="small"
          icon={Plus}
          label={section.add.label}
          tabIndex={-1}
          className={styles.add}
          onClick={add}
        />
      )}
    </>
  );
}

export function OutlinePane({ entryActions }: { entryActions: EntryActions }): ReactElement {
  const entrySections = useEntrySections(entryActions);
  const playtestSection = usePlaytestSection();
  const sections = useMemo(() => [...entrySections, playtestSection], [entrySections, playtestSection]);
  const [filter, setFilter] = useState('');
  const [folded, setFolded] = useState(() => new Set(recall('outline.folded', z.array(z.string()), [])));
  const [cursorKey, setCursorKey] = useState<string>();
  const rows = useMemo(() => outlineRows(sections, folded, filter), [sections, folded, filter]);
  const problems = session.world.use((world) => world.problems);
  const counts = useMemo(() => problemsByRow(problems), [problems]);
  const selection = session.selection.use();
  const selected = useMemo(() => new Set<string>(selection.keys), [selection]);
  const tree = useRef<HTMLDivElement>(null);

  // After a delete the keyboard carries on from where the row was.
  const lastCursor = useRef(-1);
  const found = useMemo(() => rows.findIndex(({ key }) => key === cursorKey), [rows, cursorKey]);
  const cursor = found >= 0 || filter !== '' ? found : lastCursor.current;
  useEffect(() => {
    lastCursor.current = cursor;
  }, [cursor]);
  useEffect(() => {
    const key = selection.keys.at(-1);
    if (selection.origin === 'outline' || !key) return;
    setCursorKey(key);
    const { kind } = splitKey(key);
    setFolded((shut) => (shut.has(kind) ? new Set([...shut].filter((other) => other !== kind)) : shut));
  }, [selection]);

  const fold = ({ key }: OutlineSection, shut: boolean): void => {
    const next = new Set(folded);
    if (shut) next.add(key);
    else next.delete(key);
    setFolded(next);
    remember('outline.folded', [...next]);
  };
  const withSelected = ({ key }: OutlineRow): string[] => (selected.has(key) ? [...selected] : [key]);

  const current = rows[cursor];
  useOutlineCommands(tree, current, () => (current ? withSelected(current) : []));

  const choose = (row: OutlineRow, event: MouseEvent | KeyboardEvent): void => {
    const { key, section, item, open } = row;
    if (!item) {
      if (!('key' in event) || event.key === ' ') fold(section, open);
    } else if (event.ctrlKey || event.metaKey) {
      section.choose(selected.has(key) ? [...selected].filter((other) => other !== key) : [...selected, key]);
    } else if (event.shiftKey) {
      const anchor = rows.findIndex((other) => other.key === selection.keys[0]);
      const end = rows.indexOf(row);
      const run =
        anchor < 0 ? [row] : anchor < end ? rows.slice(anchor, end + 1) : rows.slice(end, anchor + 1).reverse();
      section.choose(
        run.flatMap((other) =>
          other.item && (other.section === section || other.section !== playtestSection) ? other.key : [],
        ),
      );
    } else section.choose([key]);
  };

  const onRowKey = (event: KeyboardEvent, row: OutlineRow): void => {
    const { section, item } = row;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'ArrowLeft' && item && section.title) setCursorKey(section.key);
    else if ((event.key === 'ArrowLeft' || event.key === 'ArrowRight') && !item)
      fold(section, event.key === 'ArrowLeft');
    else if (event.key === 'Enter' && !item) fold(section, row.open);
    else return;
    event.preventDefault();
  };

  const onMenu = (row: OutlineRow, at: { x: number; y: number }): void => {
    if (row.item && !selected.has(row.key)) row.section.choose([row.key]);
    void openMenu(at, row.item ? row.section.menu(withSelected(row)) : addItem(row.section));
  };

  const onFilterKey = (event: KeyboardEvent): void => {
    const first = rows.find(({ item }) => item);
    if (!first || (event.key !== 'ArrowDown' && event.key !== 'Enter')) return;
    event.preventDefault();
    setCursorKey(first.key);
    first.section.choose([first.key]);
    tree.current?.focus();
  };

  return (
    <>
      <div className={styles.tools}>
        <FilterInput
          label="Filter the outline"
          placeholder="Filter"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          onKeyDown={onFilterKey}
        />
        <Menu items={() => sections.flatMap(addItem)} align="end">
          <IconButton icon={Plus} label="New entry" />
        </Menu>
      </div>
      {rows.length === 0 ? (
        <EmptyState title="Nothing matches">No name or id holds “{filter.trim()}”.</EmptyState>
      ) : (
        <RowList
          ref={tree}
          tree
          label="Outline"
          rows={rows}
          rowHeight={24}
          rowClassName={styles.row}
          cursor={[cursor, (index) => setCursorKey(rows[index]!.key)]}
          rowProps={({ key, item, section, open, count, position }) => ({
            'aria-level': item && section.title ? 2 : 1,
            'aria-expanded': item ? undefined : open,
            'aria-selected': selected.has(key),
            'aria-posinset': position,
            'aria-setsize': item && section.title ? count : sections.length,
          })}
          onChoose={choose}
          onOpen={({ item, section }) => item && section.open(item.key)}
          onMenu={onMenu}
          onRowKey={onRowKey}
        >
          {(row) => <RowContent row={row} counts={counts.get(row.key)} />}
        </RowList>
      )}
    </>
  );
}
