/** From 0, for a text that lacks one of the words, to 5 for the very same text. */
export function scoreOf(text: string, typed: string, words: string[]): number {
  if (!words.every((word) => text.includes(word))) return 0;
  if (text === typed) return 5;
  if (text.startsWith(typed)) return 4;
  return words.every((word) => text.startsWith(word) || text.includes(` ${word}`)) ? 3 : 2;
}

/** Accents and letter case don't matter. */
export function searchable(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

export interface Candidate<T> {
  value: T;
  /** Already `searchable`. What is typed may be spread over several. */
  texts: string[];
  /** Its kind or its menu, which a typed word may begin. */
  family?: string;
}

/** Those that hold every typed word, best first and otherwise in their own order. */
export function bestMatches<T>(
  candidates: readonly Candidate<T>[],
  input: string,
  most: number,
): { value: T; score: number }[] {
  const typed = searchable(input).trim();
  const words = typed.split(/\s+/);
  const found: { value: T; score: number }[] = [];
  for (const { value, texts, family } of candidates) {
    const spread = words.every((word) => family?.startsWith(word) || texts.some((text) => text.includes(word)));
    if (spread)
      found.push({
        value,
        score: typed === '' ? 1 : Math.max(1, ...texts.map((text) => scoreOf(text, typed, words))),
      });
  }
  return found.sort((a, b) => b.score - a.score).slice(0, most);
}
