import { wordsWithoutMarks } from '../format/marks.ts';
import type { EntryText } from '../shapes/texts-in.ts';
import { regionOf, type Script } from './script.ts';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
/** In Chinese and Japanese each character counts, as word processors and translators have it. */
const WORD = new RegExp(`[${UNSPACED}]|[\\p{L}\\p{N}][^\\s—${UNSPACED}]*`, 'gu');

const known = new WeakMap<EntryText, number>();

/** The words of every branch count, and marks don't. */
export function wordCountOf(text: EntryText): number {
  let count = known.get(text);
  if (count === undefined) {
    count = wordsWithoutMarks(text.text).match(WORD)?.length ?? 0;
    known.set(text, count);
  }
  return count;
}

export interface WordCounts {
  texts: number;
  words: number;
  /** The most words first. Narration, and what lies in no region, are under the empty name. */
  bySpeaker: [name: string, words: number][];
  byRegion: [name: string, words: number][];
}

export function wordCountsOf(script: Script): WordCounts {
  const [bySpeaker, byRegion] = [new Map<string, number>(), new Map<string, number>()];
  let [texts, words] = [0, 0];
  for (const section of script.sections) {
    const region = regionOf(section) ?? '';
    for (const text of section.texts) {
      const [count, speaker] = [wordCountOf(text), script.speakerOf(section.entry, text) ?? ''];
      bySpeaker.set(speaker, (bySpeaker.get(speaker) ?? 0) + count);
      byRegion.set(region, (byRegion.get(region) ?? 0) + count);
      words += count;
      texts++;
    }
  }
  const ranked = (counts: Map<string, number>): [string, number][] => [...counts].sort((a, b) => b[1] - a[1]);
  return { texts, words, bySpeaker: ranked(bySpeaker), byRegion: ranked(byRegion) };
}
