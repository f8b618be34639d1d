import type { Address } from '../../../shared/format/kinds.ts';
import type { Icon } from '../../ui/icon.tsx';
import type { MenuItem } from '../../ui/menu.tsx';

export interface OutlineItem {
  /** Unique in the whole outline. */
  key: string;
  name: string;
  id: string;
  /** In place of its section's. */
  icon?: Icon;
  /** It is listed there too, and that section acts on it. The filter finds it only there. */
  home?: OutlineSection;
  /** For a part of an entry, such as a topic. */
  address?: Address;
  /** What it holds. This is folded at first, and not asked for until it is wanted. */
  inside?(): readonly OutlineItem[];
}

/** Some of a section's items under a heading, such as the rooms of a region. */
export interface OutlineGroup {
  name: string;
  items: readonly OutlineItem[];
  /** In place of its section's. */
  add?: OutlineSection['add'];
}

/** A branch of the outline: the entries of a kind, or any other list of named things. */
export interface OutlineSection {
  key: string;
  /** Without one, its items stand at the top level. */
  title?: string;
  icon: Icon;
  /** These come before the items that are in none. */
  groups?: readonly OutlineGroup[];
  items: readonly OutlineItem[];
  /** Some of what is inside its items is listed nowhere else, so the filter looks there. */
  hasParts?: boolean;
  add?: { label: string; run(): unknown };
  /** A click or an arrow key. `keys` are all that are then selected. */
  choose(keys: string[]): unknown;
  /** Enter or a double click. */
  open(key: string): unknown;
  menu(keys: string[]): MenuItem[];
  rename?(key: string): unknown;
  remove?(keys: string[]): unknown;
}

export interface OutlineRow {
  /** Unique among the rows. For an item in its own section, the item's key. */
  key: string;
  /** The key of the row that it is under. */
  parent: string | undefined;
  level: number;
  section: OutlineSection;
  /** A row is an item, or else a heading: its section's or a group's. */
  item?: OutlineItem;
  heading?: { title: string; count: number; add: OutlineSection['add']; items: readonly OutlineItem[] };
  /** Undefined for a row with nothing under it. */
  open: boolean | undefined;
  /** Among the rows under its parent, from 1. */
  position: number;
  siblings: number;
}

/** By a row's key, whether the author has unfolded or folded it. */
export type Folds = Readonly<Record<string, boolean>>;

export function groupKey(section: OutlineSection, { name }: OutlineGroup): string {
  return `${section.key}/${name}`;
}

/** The keys of the headings that an item is under, in its own section. */
export function headingsOver(sections: readonly OutlineSection[], key: string): string[] {
  const holds = ({ items }: Pick<OutlineGroup, 'items'>): boolean => items.some((item) => item.key === key);
  for (const section of sections) {
    const group = section.groups?.find(holds);
    if (group || holds(section)) return [section.key, ...(group ? [groupKey(section, group)] : [])];
  }
  return [];
}

/** What is left of a section by a filter. A group's name finds all that is in it, and a topic finds its speaker. */
function filtered(section: OutlineSection, words: string[]): OutlineSection {
  const fits = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const among = (items: readonly OutlineItem[], group = ''): OutlineItem[] =>
    items.flatMap((item) => {
      const parts = section.hasParts ? among(item.inside?.().filter(({ address }) => address) ?? []) : [];
      if (parts.length === 0 && !fits(`${item.name} ${item.id} ${group}`)) return [];
      return { ...item, inside: parts.length > 0 ? () => parts : undefined };
    });
  const groups = section.groups?.map((group) => ({ ...group, items: among(group.items, group.name) }));
  return { ...section, groups: groups?.filter(({ items }) => items.length > 0), items: among(section.items) };
}

/** A filter looks into what is folded too, and hides the headings with no match. */
export function outlineRows(sections: readonly OutlineSection[], folds: Folds, filter: string): OutlineRow[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const isOpen = (key: string, atFirst: boolean): boolean => words.length > 0 || (folds[key] ?? atFirst);
  const rows: OutlineRow[] = [];

  /** @param before How many rows under the parent come before these. */
  const addItems = (items: readonly OutlineItem[], owner: OutlineSection, parent?: OutlineRow, before = 0): void => {
    for (const [index, item] of items.entries()) {
      const key = item.home ? `${parent!.key}/${item.key}` : item.key;
      const row: OutlineRow = {
        key,
        parent: parent?.key,
        level: (parent?.level ?? 0) + 1,
        section: item.home ?? owner,
        item,
        open: item.inside && isOpen(key, false),
        position: before + index + 1,
        siblings: parent ? before + items.length : sections.length,
      };
      rows.push(row);
      if (row.open) addItems(item.inside!(), owner, row);
    }
  };

  for (const [place, section] of sections.entries()) {
    const { key, title, add, groups = [], items } = words.length > 0 ? filtered(section, words) : section;
    const count = groups.reduce((sum, group) => sum + group.items.length, items.length);
    if (words.length > 0 && count === 0) continue;
    if (!title) {
      addItems(items, section);
      continue;
    }
    const top = {
      key,
      parent: undefined,
      level: 1,
      section,
      open: isOpen(key, true),
      position: place + 1,
      siblings: sections.length,
    };
    rows.push({ ...top, heading: { title, count, add, items: [] } });
    if (!top.open) continue;
    for (const [index, group] of groups.entries()) {
      const own = groupKey(section, group);
      const row: OutlineRow = {
        key: own,
        parent: key,
        level: 2,
        section,
        heading: { title: group.name, count: group.items.length, add: group.add, items: group.items },
        open: isOpen(own, true),
        position: index + 1,
        siblings: groups.length + items.length,
      };
      rows.push(row);
      if (row.open) addItems(group.items, section, row);
    }
    addItems(items, section, top, groups.length);
  }
  return rows;
}
