import { type Address, type EntryKey, entryKey } from '../format/kinds.ts';
import type { Range } from '../format/problems.ts';
import type { Place } from '../load/entries/entry.ts';
import type { LoadedWorld } from '../load/load-world.ts';

/** The entries that are written, at least in part, within a range of a file. */
export function entriesWithin(loaded: LoadedWorld, file: string, { start, end }: Range): EntryKey[] {
  const keys: EntryKey[] = [];
  for (const entry of loaded.index.entries) {
    if (entry.file !== file) continue;
    const { range } = entry;
    if (range.start <= end && range.end > start) keys.push(entry.key);
  }
  return keys;
}

/** Where each value starts in a file; null for one that isn't there. One reached through an alias is at the alias. */
export function startsOf(loaded: LoadedWorld, file: string, addresses: Address[]): (number | null)[] {
  const placesOf = new Map<EntryKey, Map<string, Place>>();
  return addresses.map(({ kind, id, path }) => {
    const entry = loaded.index.find(kind, id);
    if (entry?.file !== file) return null;
    const key = entryKey(kind, id);
    if (!placesOf.has(key)) placesOf.set(key, new Map(entry.places().map((at) => [JSON.stringify(at.path), at])));
    const place = placesOf.get(key)!.get(JSON.stringify(path));
    return place ? (place.alias ?? place.key ?? place.value).start : null;
  });
}
