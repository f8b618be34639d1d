// The rows of the Script view, and what narrows them down.

import { addressKey } from '../../../shared/format/kinds.ts';
import { regionOf, type Script, type Section } from '../../../shared/script/script.ts';
import type { EntryText } from '../../../shared/shapes/texts-in.ts';
import { searchable } from '../commands/ranking.ts';

export interface Row {
  key: string;
  section: Section;
  /** A heading has one where the entry's name is a plain text, and is edited there. */
  text: EntryText | undefined;
  isHeading: boolean;
}

export type TextTest = (section: Section, text: EntryText) => boolean;

export interface Narrowing {
  search: string;
  /** Empty for narration, and for what lies in no region. */
  speaker?: string;
  region?: string;
}

const searchables = new WeakMap<EntryText, string>();

function searchableOf(text: EntryText): string {
  if (!searchables.has(text)) searchables.set(text, searchable(`${text.text} ${text.key}`));
  return searchables.get(text)!;
}

export function testOf(script: Script, { search, speaker, region }: Narrowing): TextTest {
  const words = searchable(search).split(/\s+/).filter(Boolean);
  return (section, text) =>
    (region === undefined || (regionOf(section) ?? '') === region) &&
    (speaker === undefined || (script.speakerOf(section.entry, text) ?? '') === speaker) &&
    words.every((word) => searchableOf(text).includes(word));
}

/** The engine doesn't report names, nor what lies printed on the table, so nothing is said of those. */
export function isUnshown(
  { entry: { kind, id } }: Section,
  { path, sort }: EntryText,
  shown: ReadonlySet<string>,
): boolean {
  const isPrinted = (kind === 'card' && path[0] === 'description') || (kind === 'game' && path[1] === 'rules');
  const isReported = (sort === 'prose' || sort === 'label') && path[0] !== 'name' && !isPrinted;
  return isReported && !shown.has(addressKey({ kind, id, path }));
}

export function rowsOf(script: Script, isWanted: TextTest): Row[] {
  const rows: Row[] = [];
  for (const section of script.sections) {
    const texts = section.texts.filter((text) => isWanted(section, text));
    if (texts.length === 0) continue;
    const name = texts.find(({ path }) => path.length === 1 && (path[0] === 'name' || path[0] === 'title'));
    rows.push({ key: section.entry.key, section, text: name, isHeading: true });
    for (const text of texts) if (text !== name) rows.push({ key: text.key, section, text, isHeading: false });
  }
  return rows;
}
