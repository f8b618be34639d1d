import type { Rule } from '../../../../shared/format/fields.ts';
import type { Kind } from '../../../../shared/format/kinds.ts';
import { type EntryKey, type EntryKind, entryKey } from '../../../../shared/format/kinds.ts';
import type { Entry } from '../../../../shared/load/entries/entry.ts';
import type { EntryIndex } from '../../../../shared/load/entries/entry-index.ts';
import type { Ref } from '../../../../shared/load/read/reading.ts';

export type RefView = Pick<Ref, 'kind' | 'id' | 'use' | 'via' | 'path' | 'form'>;

export interface EntryView {
  key: EntryKey;
  kind: EntryKind;
  id: string;
  /** Its name or title, else its id. */
  name: string;
  file: string;
  /** False for a flag that is only used; `file` is then that of its first use. */
  declared: boolean;
  data: Rule;
  refs: readonly RefView[];
}

function refView(index: EntryIndex, ref: Ref): RefView {
  const { id, use, via, path, form } = ref;
  return { kind: kindNamed(index, ref), id, use, via, path, ...(form && { form }) };
}

function kindNamed(index: EntryIndex, ref: Ref): Kind {
  return ((ref.orNpc || ref.orScene) && (index.target(ref)?.kind as Kind | undefined)) || ref.kind;
}

/** What a name means may change with another entry: an item for an NPC, a counter for a flag, or the world's format. */
function isCurrent(view: EntryView, { data, file, refs }: Entry, index: EntryIndex): boolean {
  if (view.data !== data || view.file !== file || view.refs.length !== refs.length) return false;
  return refs.every((ref, i) => ref.id === view.refs[i]!.id && kindNamed(index, ref) === view.refs[i]!.kind);
}

function entryView(entry: Entry, index: EntryIndex): EntryView {
  const { key, kind, id, file } = entry;
  const data = entry.data as Rule;
  const name = [data.name, data.title].find((text) => typeof text === 'string' && text.trim() !== '') as
    | string
    | undefined;
  return {
    key,
    kind,
    id,
    name: name ?? id,
    file,
    declared: true,
    data,
    refs: entry.refs.map((ref) => refView(index, ref)),
  };
}

/** A view of each entry, in reading order, then of each flag that is only used. An unchanged entry keeps its view. */
export function entryViews(index: EntryIndex, previous: ReadonlyMap<EntryKey, EntryView>): Map<EntryKey, EntryView> {
  const views = new Map<EntryKey, EntryView>();
  for (const entry of index.entries) {
    const view = previous.get(entry.key);
    views.set(entry.key, view && isCurrent(view, entry, index) ? view : entryView(entry, index));
  }
  for (const { refs, file } of index.entries) {
    for (const { kind, id } of refs) {
      if (kind !== 'flag') continue;
      const key = entryKey(kind, id);
      if (views.has(key)) continue;
      const view = previous.get(key);
      const kept = view && !view.declared && view.file === file;
      views.set(key, kept ? view : { key, kind, id, name: id, file, declared: false, data: { id }, refs: [] });
    }
  }
  return views;
}
