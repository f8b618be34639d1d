import type { Story } from '../format/fields.ts';
import { wordsOf } from '../format/words.ts';

/** How well a noun names a thing; lower is better. */
export const Match = { id: 0, name: 1, alias: 2, word: 3, loose: 4, none: 5 } as const;

export function wordings(story: Story | undefined): string[] {
  return typeof story === 'string' ? [story] : (story ?? []).flatMap(({ text }) => text ?? []);
}

export function nounKey(text: string): string {
  return wordsOf(text).join(' ');
}

function wordParts(text: string): string[] {
  return text.split(/[\s_.-]+/).filter(Boolean);
}

/** All that a thing may be called. Worked out on first use, since most things of a large world are never near. */
export class Names {
  private keys: { exact: Map<string, number>; parts: Set<string> } | undefined;

  constructor(private readonly thing: { id: string; name?: Story; aliases?: string[] }) {}

  match(noun: string): number {
    this.keys ??= this.build();
    const { exact, parts } = this.keys;
    const match = exact.get(noun);
    if (match !== undefined) return match;
    // "bronze gong" for the Big Bronze Gong, "old man" for old_man.
    if (!parts.has(noun) && !noun.includes(' ')) return Match.none;
    return noun.split(' ').every((word) => parts.has(word)) ? Match.loose : Match.none;
  }

  private build(): NonNullable<Names['keys']> {
    const { id, name = id, aliases = [] } = this.thing;
    const names = wordings(name).map(nounKey);
    const words = names.flatMap((key) => key.split(' '));
    const exact = new Map<string, number>();
    for (const word of words) exact.set(word, Match.word);
    for (const alias of aliases) exact.set(nounKey(alias), Match.alias);
    for (const key of names) exact.set(key, Match.name);
    exact.set(nounKey(id), Match.id);
    return { exact, parts: new Set([...words, ...names.flatMap(wordParts)]) };
  }
}
