import type { Icon } from '../../ui/icon.tsx';
import type { MenuItem } from '../../ui/menu.tsx';

export interface OutlineItem {
  /** Unique in the whole outline. */
  key: string;
  name: string;
  id: string;
  /** In place of its section's. */
  icon?: Icon;
}

/** A branch of the outline: the entries of a kind, or any other list of named things. */
export interface OutlineSection {
  key: string;
  /** Without one, its items stand at the top level. */
  title?: string;
  icon: Icon;
  items: readonly OutlineItem[];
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
  key: string;
  section: OutlineSection;
  /** Absent for the section's heading. */
  item?: OutlineItem;
  /** For a heading, how many items are under it; for an item, how many it is one of. */
  count: number;
  position: number;
  open: boolean;
}

/** A filter looks into folded sections too, and hides those with no match. */
export function outlineRows(
  sections: readonly OutlineSection[],
  folded: ReadonlySet<string>,
  filter: string,
): OutlineRow[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const fits = ({ name, id }: OutlineItem): boolean => {
    const text = `${name} ${id}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const rows: OutlineRow[] = [];
  for (const [place, section] of sections.entries()) {
    const items = words.length > 0 ? section.items.filter(fits) : section.items;
    const open = words.length > 0 || !folded.has(section.key);
    const count = items.length;
    if (words.length > 0 && count === 0) continue;
    if (section.title) rows.push({ key: section.key, section, count, position: place + 1, open });
    if (open)
      for (const [index, item] of items.entries())
        rows.push({ key: item.key, section, item, count, position: index + 1, open });
  }
  return rows;
}
