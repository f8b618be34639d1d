import { ChevronsDownUp, ChevronsUpDown, Plus } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { type Address, splitKey } from '../../../shared/format/kinds.ts';
import type { Problem } from '../../../shared/format/problems.ts';
import { IconButton } from '../../ui/button.tsx';
import { FilterInput } from '../../ui/inputs.tsx';
import { Menu, type MenuItem, openMenu } from '../../ui/menu.tsx';
import { EmptyState } from '../../ui/pane-parts.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { RESTORED } from '../document/selection.ts';
import type { EntryActions } from '../entries/entry-actions.ts';
import type { ProblemCounts } from '../problems/problem-counts.tsx';
import { session } from '../session/session.ts';
import { useEntrySections } from './entry-sections.tsx';
import { outlineFolds, setOpen } from './folds.ts';
import styles from './outline.module.css';
import { useOutlineCommands } from './outline-commands.ts';
import { groupKey, headingsOver, type OutlineRow, type OutlineSection, outlineRows } from './outline-rows.ts';
import { usePlaytestSection } from './playtest-section.tsx';
import { RowContent } from './row-content.tsx';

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

function addItem({ add, icon }: Pick<OutlineSection, 'add' | 'icon'>): MenuItem[] {
  return add ? [{ ...add, icon }] : [];
}

function isWithin(inner: Address | null, { kind, id, path }: Address): boolean {
  return inner?.kind === kind && inner.id === id && path.every((step, i) => inner.path[i] === step);
}

/** The keys of a heading and of those like it: all sections, or all the groups of one. */
function peersOf({ level, section }: OutlineRow, sections: readonly OutlineSection[]): string[] {
  return level === 1 ? sections.map(({ key }) => key) : (section.groups ?? []).map((group) => groupKey(section, group));
}

export function OutlinePane({ entryActions }: { entryActions: EntryActions }): ReactElement {
  const entrySections = useEntrySections(entryActions);
  const playtestSection = usePlaytestSection();
  const sections = useMemo(() => [...entrySections, playtestSection], [entrySections, playtestSection]);
  const [filter, setFilter] = useState('');
  const folds = outlineFolds.use((state) => state.folds);
  const [cursorKey, setCursorKey] = useState<string>();
  const rows = useMemo(() => outlineRows(sections, folds, filter), [sections, folds, filter]);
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
    const shut = headingsOver(sections, key).filter((heading) => folds[heading] === false);
    if (shut.length > 0 && selection.origin !== RESTORED) setOpen(shut, true);
  }, [selection]);

  // While it is filtered all is open, and the folds wait for the filter to go.
  const fold = (keys: string[], open: boolean): void => void (filter.trim() === '' && setOpen(keys, open));
  const toggle = ({ key, open }: OutlineRow): void => fold([key], !open);
  const isSelected = ({ item }: OutlineRow): boolean =>
    !!item && (item.address ? isWithin(selection.address, item.address) : selected.has(item.key));
  const withSelected = ({ key, item }: OutlineRow): string[] =>
    item && selected.has(item.key) ? [...selected] : [item?.key ?? key];

  const current = rows[cursor];
  useOutlineCommands(tree, current, () => (current ? withSelected(current) : []));

  const choose = (row: OutlineRow, event: MouseEvent | KeyboardEvent): void => {
    const { section, item } = row;
    if (!item) {
      if (!('key' in event) || event.key === ' ') fold(event.altKey ? peersOf(row, sections) : [row.key], !row.open);
      return;
    }
    const { key } = item;
    if (item.address) section.choose([key]);
    else if (event.ctrlKey || event.metaKey) {
      section.choose(selected.has(key) ? [...selected].filter((other) => other !== key) : [...selected, key]);
    } else if (event.shiftKey) {
      const end = rows.indexOf(row);
      // An entry may have two rows, and the nearer is meant.
      const [anchor = end] = rows
        .flatMap((other, index) => (other.item?.key === selection.keys[0] ? index : []))
        .sort((a, b) => Math.abs(a - end) - Math.abs(b - end));
      const run = anchor < end ? rows.slice(anchor, end + 1) : rows.slice(end, anchor + 1).reverse();
      const keys = run.flatMap(({ item: other, section: own }) =>
        other && !other.address && (own === section || own !== playtestSection) ? other.key : [],
      );
      section.choose([...new Set(keys)]);
    } else section.choose([key]);
  };

  const onRowKey = (event: KeyboardEvent, row: OutlineRow): void => {
    const { key, parent, heading, open } = row;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const keys = heading && event.shiftKey ? peersOf(row, sections) : [key];
    if (event.key === 'ArrowLeft' && (open || keys.length > 1) && filter.trim() === '') fold(keys, false);
    else if (event.key === 'ArrowLeft' && parent) setCursorKey(parent);
    else if (event.key === 'ArrowRight' && open !== undefined) fold(keys, true);
    else if (event.key === 'Enter' && heading) toggle(row);
    else return;
    event.preventDefault();
  };

  const headingMenu = (row: OutlineRow): MenuItem[] => [
    ...addItem({ add: row.heading!.add, icon: row.section.icon }),
    {
      label: 'Fold All Like This',
      icon: ChevronsDownUp,
      hint: 'Shift+←',
      run: () => fold(peersOf(row, sections), false),
    },
    {
      label: 'Unfold All Like This',
      icon: ChevronsUpDown,
      hint: 'Shift+→',
      run: () => fold(peersOf(row, sections), true),
    },
  ];

  const onMenu = (row: OutlineRow, at: { x: number; y: number }): void => {
    if (row.item && !isSelected(row)) row.section.choose([row.item.key]);
    void openMenu(at, row.item ? row.section.menu(withSelected(row)) : headingMenu(row));
  };

  const onFilterKey = (event: KeyboardEvent): void => {
    const first = rows.find(({ item }) => item);
    if (!first || (event.key !== 'ArrowDown' && event.key !== 'Enter')) return;
    event.preventDefault();
    setCursorKey(first.key);
    first.section.choose([first.item!.key]);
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
          rowProps={(row) => ({
            'aria-level': row.level,
            'aria-expanded': row.open,
            'aria-selected': isSelected(row),
            'aria-posinset': row.position,
            'aria-setsize': row.siblings,
            'data-heading': row.heading && '',
          })}
          onChoose={choose}
          onOpen={({ item, section }) => item && section.open(item.key)}
          onMenu={onMenu}
          onRowKey={onRowKey}
        >
          {(row) => <RowContent row={row} counts={counts} onToggle={() => toggle(row)} />}
        </RowList>
      )}
    </>
  );
}
