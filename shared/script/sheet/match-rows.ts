// Which of the world's texts each row is about. A key that holds a position may have passed to a neighbour meanwhile.

import { distance } from 'fastest-levenshtein';
import type { Address } from '../../format/kinds.ts';
import type { TextSort } from '../../shapes/texts-in.ts';
import type { Script } from '../script.ts';
import { asInCell } from './cells.ts';
import type { SheetRow } from './sheet-file.ts';
import { isStampOfKey, stampOfText, textPartOf } from './stamp.ts';

/** A text as the world has it now. */
export interface Present {
  key: string;
  at: Address;
  sort: TextSort;
  text: string;
  /** As a cell would hold it. */
  words: string;
  stamp: string;
}

export interface Match {
  present: Present;
  /** `same`: it reads as it did when the sheet was written. `alike`: so do several, and it may be another of them. */
  is: 'same' | 'changed' | 'alike';
}

export function presentTexts(script: Script): Present[] {
  return script.sections.flatMap(({ entry: { kind, id }, texts }) =>
    texts.map(({ key, path, sort, text }) => {
      const words = asInCell(text);
      return { key: key.normalize('NFC'), at: { kind, id, path }, sort, text, words, stamp: stampOfText(words) };
    }),
  );
}

/** The stamp of the text that the row was written from. */
export function baseOf({ stamp, text }: SheetRow): string {
  return stamp ? textPartOf(stamp) : stampOfText(text ?? '');
}

/** Whether a sheet was written with this key, so that it is no slip of the hand. */
export function hasTrueKey({ stamp, key }: SheetRow): boolean {
  return stamp !== undefined && isStampOfKey(stamp, key);
}

/** What the keys share among which a text moves when a list is changed. */
function familyOf(key: string): string {
  return key.replace(/\/\d+(?=\/|$)|~\d+/g, '');
}

function grouped<T>(all: Iterable<T>, by: (each: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const each of all) {
    const name = by(each);
    const group = groups.get(name);
    if (group) group.push(each);
    else groups.set(name, [each]);
  }
  return groups;
}

/** Rows may have been sorted. The first of a shared id has no number, and the last variant none. */
function byPosition(a: { key: string }, b: { key: string }): number {
  const spelt = ({ key }: { key: string }): string => `${key.replace(/\d+/g, (digits) => digits.padStart(8, '0'))}/~`;
  return spelt(a) < spelt(b) ? -1 : 1;
}

/** From 0 for the same words to 1 for wholly others. */
function unlikeness(a: string, b: string): number {
  const [x, y] = [a.slice(0, 500), b.slice(0, 500)];
  return distance(x, y) / Math.max(1, x.length, y.length);
}

/** A text that has both changed and moved is known by being at least this like its row. */
const MOST_UNLIKE = 0.5;

/** @param rows No two have the same key. A row whose text is nowhere to be found is left out. */
export function matchRows(rows: readonly SheetRow[], texts: readonly Present[]): Map<SheetRow, Match> {
  const matches = new Map<SheetRow, Match>();
  const taken = new Set<Present>();
  const byKey = new Map(texts.map((present) => [present.key, present]));
  const match = (row: SheetRow, present: Present, is: Match['is']): void => {
    matches.set(row, { present, is });
    taken.add(present);
  };

  const matchByWords = (family: SheetRow[], here: Present[]): void => {
    const alikeHere = grouped(here.toSorted(byPosition), ({ stamp }) => stamp);
    for (const [stamp, alike] of grouped(family.toSorted(byPosition), baseOf)) {
      const found = alikeHere.get(stamp) ?? [];
      if (found.length === alike.length) for (const [i, row] of alike.entries()) match(row, found[i]!, 'same');
      else {
        for (const row of alike) {
          const own = byKey.get(row.key);
          if (own && found.includes(own)) match(row, own, 'alike');
        }
        for (const row of alike) {
          const other = matches.has(row) ? undefined : found.find((present) => !taken.has(present));
          if (other) match(row, other, 'alike');
        }
      }
    }
  };
  const matchByLikeness = (family: SheetRow[], here: Present[]): void => {
    const left = here.filter((present) => !taken.has(present));
    const pairs = family
      .filter((row) => !matches.has(row))
      .flatMap((row) =>
        left.map((present) => {
          const unlike = present.words === row.edited ? 0 : unlikeness(present.words, row.text ?? row.edited);
          return { row, present, unlike: present.key === row.key ? Math.min(unlike, MOST_UNLIKE) - 0.01 : unlike };
        }),
      );
    for (const { row, present, unlike } of pairs.sort((a, b) => a.unlike - b.unlike))
      if (unlike < MOST_UNLIKE && !matches.has(row) && !taken.has(present)) match(row, present, 'changed');
  };

  // A key that was never written names nothing, however well its words fit.
  const credible = rows.filter((row) => byKey.has(row.key) || !row.stamp || hasTrueKey(row));
  const isInPlace = (row: SheetRow): boolean => byKey.get(row.key)?.stamp === baseOf(row);
  const disturbed = new Set(credible.filter((row) => !isInPlace(row)).map(({ key }) => familyOf(key)));
  const isDisturbed = ({ key }: { key: string }): boolean => disturbed.size > 0 && disturbed.has(familyOf(key));
  for (const row of credible) if (!isDisturbed(row)) match(row, byKey.get(row.key)!, 'same');
  const familiesHere = grouped(texts.filter(isDisturbed), ({ key }) => familyOf(key));
  for (const [name, family] of grouped(credible.filter(isDisturbed), ({ key }) => familyOf(key))) {
    matchByWords(family, familiesHere.get(name) ?? []);
    matchByLikeness(family, familiesHere.get(name) ?? []);
  }

  // An id was renamed, or a text went to another list: the one text with these words that no row is about.
  const lost = grouped(
    credible.filter((row) => !matches.has(row) && hasTrueKey(row)),
    baseOf,
  );
  const free = grouped(lost.size > 0 ? texts.filter((present) => !taken.has(present)) : [], ({ stamp }) => stamp);
  for (const [stamp, [row, other]] of lost) {
    const [present, another] = free.get(stamp) ?? [];
    if (present && !other && !another) match(row!, present, 'same');
  }
  return matches;
}
