// Which entry of a .po file is for which text.

import { groupedBy } from '../common/plain-data.ts';
import type { PoEntry } from '../format/po.ts';
import type { LocaleFile } from '../load/locales/read-locale.ts';
import type { Unit } from './units.ts';

/** Only `translated` is shown to players. For the others they read the source. */
export type TranslationState = 'translated' | 'missing' | 'stale' | 'faulty';

export interface Match {
  state: TranslationState;
  entry?: PoEntry;
  /** For `faulty`. */
  fault?: string;
}

const MISSING: Match = { state: 'missing' };

function ownerOf(key: string): string {
  return key.slice(0, key.indexOf('/') >>> 0);
}

function sameText(source: string, text: string): boolean {
  return source === text || source.trim().normalize('NFC') === text.trim().normalize('NFC');
}

const known = new WeakMap<LocaleFile['po'], Map<string, PoEntry[]>>();

function entriesOf({ po }: LocaleFile, owner: string): PoEntry[] {
  if (!known.has(po))
    known.set(
      po,
      groupedBy(
        po.entries.toSorted((a, b) => Number(a.isObsolete) - Number(b.isObsolete)),
        ({ key }) => ownerOf(key.normalize('NFC')),
      ),
    );
  return known.get(po)!.get(owner) ?? [];
}

/**
 * A match for each text of one entry of the world, in their order.
 * A line that is added moves those after it to other keys, and their translations follow them.
 */
export function matchesFor(locale: LocaleFile, units: readonly Unit[]): Match[] {
  const entries = units[0] ? entriesOf(locale, ownerOf(units[0].key)) : [];
  if (entries.length === 0) return units.map(() => MISSING);
  const byKey = groupedBy(entries, ({ key }) => key.normalize('NFC'));
  const exact = units.map(({ key, text }) => {
    const same = byKey.get(key)?.filter(({ source }) => sameText(source, text));
    return same?.find(({ translation }) => translation) ?? same?.[0];
  });
  const taken = new Set(exact);
  const take = (entry: PoEntry | undefined): PoEntry | undefined => {
    taken.add(entry);
    return entry;
  };
  const isFree = (entry: PoEntry): boolean => !taken.has(entry) && entry.translation !== '';
  const moved = units.map(
    ({ key, text }, i) =>
      exact[i] ??
      take(entries.find((entry) => isFree(entry) && sameText(entry.source, text) && isSameField(entry.key, key))),
  );
  return units.map(({ key, text }, i): Match => {
    const entry = moved[i] ?? take(byKey.get(key)?.find((each) => isFree(each) && !each.isObsolete));
    if (!entry?.translation.trim()) return { state: 'missing', entry };
    // An obsolete entry has not been checked.
    if (entry.isFuzzy || entry.isObsolete || !sameText(entry.source, text)) return { state: 'stale', entry };
    const fault = locale.faults.get(entry);
    return fault ? { state: 'faulty', entry, fault } : { state: 'translated', entry };
  });
}

/** A name is not its alias, though they have the same words. */
function isSameField(a: string, b: string): boolean {
  const fieldOf = (key: string): string | undefined => key.split('/').findLast((step) => !/^\d+$/.test(step));
  return fieldOf(a) === fieldOf(b);
}
