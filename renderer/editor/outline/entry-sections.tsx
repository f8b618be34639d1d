import { Braces, Copy, Pencil, SlidersHorizontal, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { type EntryKey, type EntryKind, kindPlural, kindWord, splitKey } from '../../../shared/format/kinds.ts';
import { kindsWith } from '../../../shared/format/parts.ts';
import { capitalised } from '../../../shared/wording.ts';
import { KindIcon } from '../../ui/kind-icon.tsx';
import type { MenuItem } from '../../ui/menu.tsx';
import { select } from '../document/selection.ts';
import { type EntryView, useWorld } from '../document/world.ts';
import { addAndName } from '../entries/add-entry.ts';
import { deleteEntries } from '../entries/delete-entries.tsx';
import { renameEntry } from '../entries/rename-entry.tsx';
import { actionsFromOtherPanes } from '../graph/node-actions.ts';
import { focusPane, isShown, type PaneName, showPane } from '../window/panes.ts';
import type { OutlineSection } from './outline-rows.ts';

function editIn(pane: PaneName, key: string): void {
  showPane(pane);
  select([key as EntryKey], 'outline');
  requestAnimationFrame(() => focusPane(pane));
}

function entryMenu(keys: EntryKey[]): MenuItem[] {
  const key = keys[0]!;
  const remove: MenuItem = {
    label: keys.length > 1 ? `Delete ${keys.length} Entries` : 'Delete',
    icon: Trash2,
    hint: 'Delete',
    danger: true,
    run: () => deleteEntries(keys),
  };
  if (keys.length > 1) return [remove];
  const editing: MenuItem[] = [
    { label: 'Edit in Inspector', icon: SlidersHorizontal, run: () => editIn('inspector', key) },
    { label: 'Edit in YAML', icon: Braces, run: () => editIn('source', key) },
  ];
  if (key === 'game:game') return editing;
  return [
    ...editing,
    ...actionsFromOtherPanes(key),
    'separator',
    { label: 'Copy Id', icon: Copy, run: () => navigator.clipboard.writeText(splitKey(key).id) },
    { label: 'Rename…', icon: Pencil, hint: 'F2', run: () => renameEntry(key) },
    remove,
  ];
}

const WITHOUT_GAME = (keys: string[]): EntryKey[] => keys.filter((key) => key !== 'game:game') as EntryKey[];

function sectionFor(kind: EntryKind): Omit<OutlineSection, 'items'> {
  const common = {
    key: kind,
    icon: <KindIcon kind={kind} />,
    choose: (keys: string[]) => select(keys as EntryKey[], 'outline'),
    open: (key: string) => editIn(isShown('source') && !isShown('inspector') ? 'source' : 'inspector', key),
  };
  if (kind === 'game') return { ...common, menu: () => entryMenu(['game:game']) };
  const word = kindWord(kind);
  return {
    ...common,
    title: capitalised(kindPlural(kind)),
    add: { label: `Add ${word}`, run: () => addAndName(kind) },
    menu: (keys) => entryMenu(WITHOUT_GAME(keys)),
    rename: (key) => renameEntry(key as EntryKey),
    remove: (keys) => deleteEntries(WITHOUT_GAME(keys)),
  };
}

export function useEntrySections(): OutlineSection[] {
  const entries = useWorld((world) => world.entries);
  const parts = useWorld((world) => world.parts);
  const sections = useMemo(() => (['game', ...kindsWith(parts)] as const).map(sectionFor), [parts]);
  return useMemo(() => {
    const byKind = new Map<string, EntryView[]>(sections.map(({ key }) => [key, []]));
    for (const view of entries.values())
      byKind.get(view.kind)!.push(view.kind === 'game' ? { ...view, name: 'World settings', id: '' } : view);
    return sections.map((section) => ({ ...section, items: byKind.get(section.key)! }));
  }, [entries, sections]);
}
