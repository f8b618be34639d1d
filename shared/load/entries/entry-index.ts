import { type EntryKind, KINDS, type Kind } from '../../format/kinds.ts';
import type { Ref } from '../read/reading.ts';
import type { Entry } from './entry.ts';

/** A world's entries, by kind and id. */
export class EntryIndex {
  /** The game first, then its declarations, then each list in reading order. Of entries that share an id, the first. */
  readonly entries: Entry[] = [];
  private readonly byKind = new Map<EntryKind, Map<string, Entry>>(
    (['game', ...KINDS] as const).map((kind) => [kind, new Map()]),
  );

  /** Adds the entry, unless its id is taken: then it gives the entry that has it. */
  add(entry: Entry): Entry | undefined {
    const ids = this.byKind.get(entry.kind)!;
    const earlier = ids.get(entry.id);
    if (earlier) return earlier;
    ids.set(entry.id, entry);
    this.entries.push(entry);
    return undefined;
  }

  /** A flag that is used but not declared has no entry. */
  find<K extends EntryKind>(kind: K, id: string): Entry<K> | undefined {
    return this.byKind.get(kind)!.get(id) as Entry<K> | undefined;
  }

  ofKind<K extends EntryKind>(kind: K): Entry<K>[] {
    return [...this.byKind.get(kind)!.values()] as Entry<K>[];
  }

  idsOf(kind: Kind): string[] {
    return [...this.byKind.get(kind)!.keys()];
  }

  /** The entry that a reference names. */
  target(ref: Pick<Ref, 'kind' | 'id' | 'orNpc' | 'orScene'>): Entry | undefined {
    const other = ref.orNpc ? 'npc' : ref.orScene && 'scene';
    return this.find(ref.kind, ref.id) ?? (other ? this.find(other, ref.id) : undefined);
  }
}
