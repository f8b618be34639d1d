import { plainText, type Story } from '../../../shared/format/fields.ts';
import type { Path } from '../../../shared/format/kinds.ts';
import { valueAt } from '../../../shared/shapes/shape.ts';
import { textsIn } from '../../../shared/shapes/texts-in.ts';
import { scoreOf, searchable } from '../commands/ranking.ts';
import type { EntryView } from '../document/reader/entry-views.ts';

export type TextSort = 'topic' | 'choice' | 'prose';

interface Findable {
  sort: TextSort;
  path: Path;
  text: string;
  /** As `searchable`, on one line. */
  folded: string;
  /** Several of an NPC's topics may share an id, as the answers to one question. */
  topicId?: unknown;
}

export interface FoundText {
  sort: TextSort;
  entry: EntryView;
  path: Path;
  score: number;
  /** The words that were found, as they are written, with some of what is around them. */
  before: string;
  words: string;
  after: string;
}

const FEWEST_LETTERS = 2;
const MOST: Record<TextSort, number> = { topic: 8, choice: 8, prose: 30 };
const AROUND = { before: 28, after: 110 };

/** An entry that doesn't change keeps its view, so after an edit only that entry is read again. */
const findablesOfEntries = new WeakMap<EntryView, Findable[]>();

function readFindables({ kind, data }: EntryView): Findable[] {
  const found: Findable[] = [];
  const add = (sort: TextSort, path: Path, text: string): void => {
    const topicId = sort === 'topic' ? (valueAt(data, [...path.slice(0, 2), 'id']) ?? path[1]) : undefined;
    found.push({ sort, path, text, folded: searchable(text).replace(/\s{2,}|\n/g, ' '), topicId });
  };
  for (const { text, path } of textsIn(kind, data, { sorts: ['prose', 'label', 'backstage'] })) {
    // The palette lists entries by these already.
    if (path.length === 1 && (path[0] === 'name' || path[0] === 'title')) continue;
    add(!path.includes('prompt') ? 'prose' : kind === 'scene' ? 'choice' : 'topic', path, text);
  }
  const topics = (kind === 'npc' && data.topics) || [];
  for (const [i, { id, prompt, aliases = [] }] of (
    topics as { id?: string; prompt?: Story; aliases?: string[] }[]
  ).entries()) {
    if (id && id !== plainText(prompt)) add('topic', ['topics', i, 'id'], id);
    for (const [j, alias] of aliases.entries()) add('topic', ['topics', i, 'aliases', j], alias);
  }
  return found;
}

function findablesOf(entry: EntryView): Findable[] {
  if (!findablesOfEntries.has(entry)) findablesOfEntries.set(entry, readFindables(entry));
  return findablesOfEntries.get(entry)!;
}

/** Folding may change a text's length, so the place is found by folding it letter by letter. */
function inContext(written: string, wanted: string[]): Pick<FoundText, 'before' | 'words' | 'after'> {
  const text = written.trim().replace(/\s+/g, ' ');
  const offsets: number[] = [];
  let [folded, offset] = ['', 0];
  for (const letter of text) {
    folded += searchable(letter);
    while (offsets.length < folded.length) offsets.push(offset);
    offset += letter.length;
  }
  const words = wanted.find((each) => folded.includes(each)) ?? '';
  const atWord = ` ${folded}`.indexOf(` ${words}`);
  const at = atWord >= 0 ? atWord : folded.indexOf(words);
  const [start, end] = [offsets[at] ?? 0, offsets[at + words.length] ?? text.length];
  const before =
    start > AROUND.before ? `…${text.slice(start - AROUND.before, start).replace(/^\S*\s/, '')}` : text.slice(0, start);
  return { before, words: text.slice(start, end), after: text.slice(end, end + AROUND.after) };
}

/** The topics, choices and prose that hold every typed word: the best of each sort, those with the very phrase first. */
export function findTexts(entries: Iterable<EntryView>, input: string): Record<TextSort, FoundText[]> {
  const words = searchable(input).trim().split(/\s+/);
  const typed = words.join(' ');
  const found: Record<TextSort, (Findable & { entry: EntryView; score: number })[]> = {
    topic: [],
    choice: [],
    prose: [],
  };
  for (const entry of typed.length < FEWEST_LETTERS ? [] : entries) {
    for (const findable of findablesOf(entry)) {
      const score = scoreOf(findable.folded, typed, words);
      if (score === 0) continue;
      const hasPhrase = findable.folded.includes(typed);
      const list = found[findable.sort];
      const hit = { ...findable, entry, score: hasPhrase ? score : 1 };
      // A topic that is found by its prompt, its id and an alias is one result.
      const last = list.at(-1);
      const twin =
        hit.sort === 'topic' &&
        last?.entry === entry &&
        list.findLast((other) => other.entry === entry && other.topicId === hit.topicId);
      if (twin) twin.score = Math.max(twin.score, hit.score);
      else list.push(hit);
    }
  }
  const best = (sort: TextSort): FoundText[] =>
    found[sort]
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST[sort])
      .map(({ entry, path, score, text }) => ({ sort, entry, path, score, ...inContext(text, [typed, ...words]) }));
  return { topic: best('topic'), choice: best('choice'), prose: best('prose') };
}
