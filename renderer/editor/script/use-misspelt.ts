import { useEffect, useState } from 'react';
import { wordsWithoutMarks } from '../../../shared/format/marks.ts';
import type { Script } from '../../../shared/script/script.ts';
import { host } from '../window/host.ts';

/** A capitalised word that is used so often is meant. */
const USES_OF_A_NAME = 3;

export function spelledWords(text: string): string[] {
  return wordsWithoutMarks(text).match(/[\p{L}\p{M}\p{N}_]+(?:['’]\p{L}+)*/gu) ?? [];
}

/** The script's words that the English dictionary lacks, but for its own proper names. */
export function useMisspelt(script: Script, isWanted: boolean): ReadonlySet<string> | undefined {
  const [misspelt, setMisspelt] = useState<ReadonlySet<string>>();
  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    const [words, uses] = [new Set<string>(), new Map<string, number>()];
    const bare = (word: string): string => word.replace(/['’]s$/, '');
    for (const { texts } of script.sections) {
      for (const { text, path, sort } of texts) {
        const isName = path[0] === 'name' || sort === 'speaker';
        for (const word of spelledWords(text)) {
          words.add(word);
          if (/^\p{Lu}/u.test(word)) uses.set(bare(word), (uses.get(bare(word)) ?? 0) + (isName ? USES_OF_A_NAME : 1));
        }
      }
    }
    const asked = [...words].filter((word) => (uses.get(bare(word)) ?? 0) < USES_OF_A_NAME);
    void host.desktop?.misspelt(asked).then((found) => isCurrent && setMisspelt(new Set(found)));
    return () => {
      isCurrent = false;
    };
  }, [script, isWanted]);
  return isWanted ? misspelt : undefined;
}
