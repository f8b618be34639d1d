import { Braces, Copy, MessageCircleQuestion, Pencil, SlidersHorizontal, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { capitalised } from '../../../shared/common/wording.ts';
import type { Rule } from '../../../shared/format/fields.ts';
import {
  type Address,
  addressUnder,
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
import { goToText } from '../entries/go-to-text.ts';
import { renameEntry } from '../entries/rename-entry.tsx';
import { focusNewName } from '../inspector/focus-name.ts';
import { session } from '../session/session.ts';
import { focusPane, isShown, type PaneName, showPane } from '../window/panes.ts';
import { groupedBy, holdsThings, regionOf, speakersOf, thingsIn, topicsOf } from './grouping.ts';
import type { OutlineGroup, OutlineItem, OutlineSection } from './outline-rows.ts';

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

function sectionFor(kind: EntryKind, entryActions: EntryActions): OutlineSection {
  const common = {
    key: kind,
    items: [],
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

const addressIn = (key: string): Address => JSON.parse(key);

/** Acts on the topics under the NPCs. Each has its address for its key. */
const TOPICS: OutlineSection = {
  key: 'topics',
  icon: <MessageCircleQuestion aria-hidden size={14} color="var(--kind-npc)" />,
  items: [],
  choose: (keys) => session.selection.reveal(addressIn(keys.at(-1)!), 'outline'),
  open: (key) => goToText(addressUnder(addressIn(key), 'text'), 'outline', { toEdit: true }),
  menu: ([key]) => [{ label: 'Edit Its Answer', icon: Pencil, run: () => TOPICS.open(key!) }],
};

type Entries = ReadonlyMap<EntryKey, EntryView>;

function withItems(bare: OutlineSection[], entries: Entries): OutlineSection[] {
  const byKind = groupedBy([...entries.values()], ({ kind }) => kind);
  const all = (kind: string): EntryView[] => byKind.get(kind) ?? [];
  const speakers = speakersOf(all('scene'), all('npc'));
  const scenesBySpeaker = groupedBy(all('scene'), ({ id }) => speakers.get(id) ?? '');

  const elsewhere = (view: EntryView): OutlineItem => ({
    ...itemOf(view),
    home: bare.find(({ key }) => key === view.kind),
  });
  const saidBy = (npc: EntryView): OutlineItem[] => [
    ...topicsOf(npc).map((topic, i): OutlineItem => {
      const address: Address = { kind: 'npc', id: npc.id, path: ['topics', i] };
      return { ...topic, key: JSON.stringify(address), address, home: TOPICS };
    }),
    ...(scenesBySpeaker.get(npc.id) ?? []).map(elsewhere),
  ];
  const itemOf = (view: EntryView): OutlineItem => {
    const { key, kind, id, name, data } = view;
    if (kind === 'game') return { key, name: 'World settings', id: '' };
    if (kind === 'npc' && ((data.topics as unknown[])?.length || scenesBySpeaker.has(id)))
      return { key, name, id, inside: () => saidBy(view) };
    return holdsThings(view) ? { key, name, id, inside: () => thingsIn(view, entries).map(elsewhere) } : view;
  };
  const inGroups = (
    groups: Map<string, EntryView[]>,
    addTo?: (name: string) => OutlineGroup['add'],
  ): Pick<OutlineSection, 'groups' | 'items'> => ({
    groups: [...groups]
      .filter(([name]) => name)
      .map(([name, views]) => ({ name, items: views.map(itemOf), add: addTo?.(name) })),
    items: (groups.get('') ?? []).map(itemOf),
  });
  const speakerOf = ({ id }: EntryView): string => {
    const speaker = speakers.get(id) ?? '';
    return entries.get(`npc:${speaker}`)?.name ?? speaker;
  };
  const addRoomTo = (region: string): OutlineGroup['add'] => ({
    label: `Add room to ${region}`,
    run: () => addAndName('room', { region }),
  });

  return bare.map((section) => {
    const views = all(section.key);
    if (section.key === 'room') return { ...section, ...inGroups(groupedBy(views, regionOf), addRoomTo) };
    if (section.key === 'scene') return { ...section, ...inGroups(groupedBy(views, speakerOf)) };
    return { ...section, items: views.map(itemOf), hasParts: section.key === 'npc' };
  });
}

export function useEntrySections(entryActions: EntryActions): OutlineSection[] {
  const entries = session.world.use((world) => world.entries);
  const features = session.world.use((world) => world.features);
  const sections = useMemo(
    () => (['game', ...kindsWith(features)] as const).map((kind) => sectionFor(kind, entryActions)),
    [features, entryActions],
  );
  return useMemo(() => withItems(sections, entries), [entries, sections]);
}

/** Adds an entry, and leaves the keyboard where its name can be typed or, with no form in view, on its row in the outline. */
async function addAndName(kind: Kind, data?: Rule): Promise<void> {
  if ((await session.entries.add(kind, undefined, data)) && !(await focusNewName())) focusPane('outline');
}
