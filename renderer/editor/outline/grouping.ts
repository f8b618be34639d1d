// How the outline sorts a world's entries: rooms by region, and what is said by its speaker.

import { plainText, type Rule, type Story } from '../../../shared/format/fields.ts';
import { type EntryKey, entryKey } from '../../../shared/format/kinds.ts';
import type { EntryView } from '../document/reader/entry-views.ts';

type Entries = ReadonlyMap<EntryKey, EntryView>;

/** Those of each name, in the order of their first entries. Those with none are under ''. */
export function groupedBy(views: readonly EntryView[], nameOf: (view: EntryView) => string): Map<string, EntryView[]> {
  const groups = new Map<string, EntryView[]>();
  for (const view of views) {
    const name = nameOf(view);
    if (!groups.get(name)?.push(view)) groups.set(name, [view]);
  }
  return groups;
}

export function regionOf({ data }: EntryView): string {
  return typeof data.region === 'string' ? data.region : '';
}

export function holdsThings({ refs }: EntryView): boolean {
  return refs.some(({ use }) => use === 'places');
}

/** What starts in a room or a container, each once. */
export function thingsIn({ refs }: EntryView, entries: Entries): EntryView[] {
  const keys = refs.flatMap(({ use, kind, id }) => (use === 'places' ? entryKey(kind, id) : []));
  return [...new Set(keys)].flatMap((key) => entries.get(key) ?? []);
}

export function topicsOf({ data }: EntryView): { id: string; name: string }[] {
  const topics = (data.topics ?? []) as { id?: string; prompt?: Story }[];
  return topics.map(({ id = '', prompt }) => ({ id, name: plainText(prompt) || id }));
}

function speakersIn({ lines, choices }: Rule): string[] {
  return [
    ...((lines ?? []) as Rule[]).flatMap(({ speaker }) => (typeof speaker === 'string' ? speaker : [])),
    ...((choices ?? []) as Rule[]).flatMap(speakersIn),
  ];
}

const mainSpeakers = new WeakMap<EntryView, string | undefined>();

function mainSpeakerOf(scene: EntryView): string | undefined {
  if (!mainSpeakers.has(scene)) {
    const counts = new Map<string, number>();
    for (const speaker of speakersIn(scene.data)) counts.set(speaker, (counts.get(speaker) ?? 0) + 1);
    mainSpeakers.set(scene, [...counts].sort((a, b) => b[1] - a[1])[0]?.[0]);
  }
  return mainSpeakers.get(scene);
}

/** By a scene's id, an NPC's id or a name: the NPC who starts it, or else whoever has the most lines in it. */
export function speakersOf(scenes: readonly EntryView[], npcs: readonly EntryView[]): Map<string, string> {
  const speakers = new Map<string, string>();
  for (const { id, refs } of scenes.length > 0 ? npcs : [])
    for (const ref of refs)
      if (ref.kind === 'scene' && ref.use !== 'reads' && !speakers.has(ref.id)) speakers.set(ref.id, id);
  for (const scene of scenes) {
    const speaker = speakers.get(scene.id) ?? mainSpeakerOf(scene);
    if (speaker) speakers.set(scene.id, speaker);
  }
  return speakers;
}
