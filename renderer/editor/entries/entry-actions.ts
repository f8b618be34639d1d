import type { EntryKey } from '../../../shared/format/kinds.ts';
import type { MenuItem } from '../../ui/menu.tsx';

/** What other panes add to an entry's context menu. It is called each time a menu opens. */
export type EntryActions = (key: EntryKey) => readonly MenuItem[];

/** Each that has something to offer gets a group of its own. */
export function joinActions(...all: EntryActions[]): EntryActions {
  return (key) =>
    all.flatMap((actions) => {
      const items = actions(key);
      return items.length ? ['separator' as const, ...items] : [];
    });
}
