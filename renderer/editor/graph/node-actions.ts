import { useEffect } from 'react';
import type { EntryKey } from '../../../shared/format/kinds.ts';
import type { MenuItem } from '../../ui/menu.tsx';

/** Gives the items that a pane adds to a node's context menu, or none. It is called each time a menu opens. */
export type NodeActions = (key: EntryKey) => readonly MenuItem[];

const registered = new Set<NodeActions>();

/** Adds to the nodes' context menus while the component is mounted. Give a constant or a memoised function. */
export function useNodeActions(actions: NodeActions): void {
  useEffect(() => {
    registered.add(actions);
    return () => void registered.delete(actions);
  }, [actions]);
}

export function actionsFromOtherPanes(key: EntryKey): MenuItem[] {
  return [...registered].flatMap((actions) => {
    const items = actions(key);
    return items.length ? ['separator' as const, ...items] : [];
  });
}
