import type { Rule } from '../../../shared/format/fields.ts';
import { type Address, type EntryKey, entryKey, keyInWords, type Path } from '../../../shared/format/kinds.ts';
import { canName } from '../../../shared/format/nouns.ts';
import { describeRule } from '../../../shared/shapes/describe-rule.ts';
import { shapeAt, valueAt } from '../../../shared/shapes/shape.ts';
import type { EntryView, RefView } from '../document/world.ts';

export interface Referrer {
  entry: EntryView;
  ref: RefView;
}

/** The references to these entries from all the others. */
export function referrersOf(entries: ReadonlyMap<EntryKey, EntryView>, keys: readonly EntryKey[]): Referrer[] {
  const targets = new Set(keys);
  const ids = new Set(keys.map((key) => key.slice(key.indexOf(':') + 1)));
  const found: Referrer[] = [];
  for (const entry of entries.values()) {
    for (const ref of entry.refs) {
      if (!ids.has(ref.id) || targets.has(entry.key)) continue;
      const key = entryKey(ref.kind, ref.id);
      if (targets.has(key) && canName(ref, entries.get(key)?.data)) found.push({ entry, ref });
    }
  }
  return found;
}

export function addressOf({ entry, ref }: Referrer): Address {
  return { kind: entry.kind, id: entry.id, path: ref.path };
}

/** The part of an entry that a path lies in: "exit north", "stage 2", "description". */
export function placeInWords(entry: EntryView, [first, second]: Path): string {
  if (shapeAt(entry.kind, entry.data, [first!])?.type === 'record') return `exit ${second}`;
  if (first === 'on' && typeof second === 'number') return `answer ${second + 1}`;
  return first === 'stages' && typeof second === 'number' ? `stage ${second + 1}` : keyInWords(String(first));
}

/** Where and how an entry refers to another: "exit north: the player holds key". */
export function referenceInWords({ entry, ref }: Referrer): string {
  const place = placeInWords(entry, ref.path);
  const ownerPath = ref.path.slice(0, -1);
  const family = shapeAt(entry.kind, entry.data, ownerPath)?.type;
  if (family === 'condition' || family === 'effect')
    return `${place}${ownerPath.at(-2) === 'not' ? ', unless' : ':'} ${describeRule(family, valueAt(entry.data, ownerPath) as Rule)}`;
  return ref.form === 'slot' ? `phrase: ${valueAt(entry.data, ref.path)}` : place;
}
