import { type RefObject, useEffect, useMemo, useRef } from 'react';
import { type Command, useCommands } from '../commands/commands.ts';
import type { OutlineRow, OutlineSection } from './outline-rows.ts';

/** What the keyboard does to the row that it is on. `chosen` gives that row's key, with any selected beside it. */
export function useOutlineCommands(
  tree: RefObject<HTMLElement | null>,
  row: OutlineRow | undefined,
  chosen: () => string[],
): void {
  const latest = useRef({ row, chosen });
  useEffect(() => {
    latest.current = { row, chosen };
  });
  const commands = useMemo((): Command[] => {
    const focused = (): OutlineRow | undefined =>
      document.activeElement === tree.current ? latest.current.row : undefined;
    const adding = (): OutlineSection['add'] => focused()?.heading?.add ?? focused()?.section.add;
    return [
      {
        id: 'outline.add',
        label: 'Add One of This Kind',
        keys: ['Insert', 'Plus'],
        pane: 'outline',
        enabled: () => Boolean(adding()),
        run: () => adding()?.run(),
      },
      {
        id: 'outline.rename',
        label: 'Rename This Row…',
        keys: 'F2',
        pane: 'outline',
        enabled: () => Boolean(focused()?.item && focused()?.section.rename),
        run: () => focused()?.section.rename?.(focused()!.item!.key),
      },
      {
        id: 'outline.delete',
        label: 'Delete These Rows',
        keys: ['Delete', 'Backspace'],
        pane: 'outline',
        enabled: () => Boolean(focused()?.item && focused()?.section.remove),
        run: () => focused()?.section.remove?.(latest.current.chosen()),
      },
    ];
  }, [tree]);
  useCommands(commands);
}
