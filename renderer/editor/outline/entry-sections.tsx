import { Braces, Copy, Pencil, SlidersHorizontal, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { capitalised } from '../../../shared/common/wording.ts';
import {
  type EntryKey,
  type EntryKind,
  type Kind,
  kindPlural,
  kindWord,
  splitKey,
} from '../../../shared/format/kinds.ts';
import { kindsWith } from '../../../shared/format/parts.ts';
import { KindIcon } from '../../ui/kind-icon.tsx';
import type { MenuItem } from '../../ui/menu.tsx';
import type { EntryView } from '../document/world.ts';
import { deleteEntries } from '../entries/delete-entries.tsx';
import type { EntryActions } from '../entries/entry-actions.ts';
import { renameEntry } from '../entries/rename-entry.tsx';
import { pathSelector } from '../inspector/form/form.ts';
import { session } from '../session/session.ts';
import { focusPane, isShown, type PaneName, showPane } from '../window/panes.ts';
import type { OutlineSection } from './outline-rows.ts';

function editIn(pane: PaneName, key: string): void {
  showPane(pane);
  session.selection.select([key as EntryKey], 'outline');
  requestAnimationFrame(() => focusPane(pane));
}

function entryMenu(keys: EntryKey[], entryActions: EntryActions): MenuItem[] {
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
    ...entryActions(key),
    'separator',
    { label: 'Copy Id', icon: Copy, run: () => navigator.clipboard.writeText(splitKey(key).id) },
    { label: 'Rename…', icon: Pencil, hint: 'F2', run: () => renameEntry(key) },
    remove,
  ];
}

const WITHOUT_GAME = (keys: string[]): EntryKey[] => keys.filter((key) => key !== 'game:game') as EntryKey[];

function sectionFor(kind: EntryKind, entryActions: EntryActions): Omit<OutlineSection, 'items'> {
  const common = {
    key: kind,
    icon: <KindIcon kind={kind} />,
    choose: (keys: string[]) => session.selection.select(keys as EntryKey[], 'outline'),
    open: (key: string) => editIn(isShown('source') && !isShown('inspector') ? 'source' : 'inspector', key),
  };
  if (kind === 'game') return { ...common, menu: () => entryMenu(['game:game'], entryActions) };
  const word = kindWord(kind);
  return {
    ...common,
    title: capitalised(kindPlural(kind)),
    add: { label: `Add ${word}`, run: () => addAndName(kind) },
    menu: (keys) => entryMenu(WITHOUT_GAME(keys), entryActions),
    rename: (key) => renameEntry(key as EntryKey),
    remove: (keys) => deleteEntries(WITHOUT_GAME(keys)),
  };
}

export function useEntrySections(entryActions: EntryActions): OutlineSection[] {
  const entries = session.world.use((world) => world.entries);
  const features = session.world.use((world) => world.features);
  const sections = useMemo(
    () => (['game', ...kindsWith(features)] as const).map((kind) => sectionFor(kind, entryActions)),
    [features, entryActions],
  );
  return useMemo(() => {
    const byKind = new Map<string, EntryView[]>(sections.map(({ key }) => [key, []]));
    for (const view of entries.values())
      byKind.get(view.kind)?.push(view.kind === 'game' ? { ...view, name: 'World settings', id: '' } : view);
    return sections.map((section) => ({ ...section, items: byKind.get(section.key)! }));
  }, [entries, sections]);
}

const NAME_FIELD = ['name', 'title'].map((key) => `${pathSelector([key])} :is(input, textarea)`).join();

/** Adds an entry, and leaves the keyboard where its name can be typed or, with no form in view, on its row in the outline. */
async function addAndName(kind: Kind): Promise<void> {
  if (!(await session.entries.add(kind))) return;
  await session.world.caughtUp();
  requestAnimationFrame(() => {
    const form = document.querySelector('[data-pane=inspector] fieldset');
    const field = form?.querySelector<HTMLInputElement>(NAME_FIELD) ?? form?.querySelector('input');
    if (!isShown('inspector') || !field) return focusPane('outline');
    field.focus();
    field.select();
  });
}
