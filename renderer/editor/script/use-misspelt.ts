import { useEffect, useState } from 'react';
import { wordsWithoutMarks } from '../../../shared/format/marks.ts';
import type { Script } from '../../../shared/script/script.ts';
import { host } from '../window/host.ts';

export function spelledWords(text: string): string[] {
  return wordsWithoutMarks(text).match(/[\p{L}\p{M}\p{N}_]+(?:['’]\p{L}+)*/gu) ?? [];
}

/** The script's words that the English dictionary lacks, but for the capitalised words of its own names. */
export function useMisspelt(script: Script, isWanted: boolean): ReadonlySet<string> | undefined {
  const [misspelt, setMisspelt] = useState<ReadonlySet<string>>();
  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    const [words, names] = [new Set<string>(), new Set<string>()];
    const bare = (word: string): string => word.replace(/['’]s$/, '');
    for (const { texts } of script.sections) {
      for (const { text, path, sort } of texts) {
        const isName = path[0] === 'name' || sort === 'speaker';
        for (const word of spelledWords(text)) {
          words.add(word);
          if (isName && /^\p{Lu}/u.test(word)) names.add(bare(word));
        }
      }
    }
    const asked = [...words].filter((word) => !names.has(bare(word)));
    void host.desktop?.misspelt(asked).then((found) => isCurrent && setMisspelt(new Set(found)));
    return () => {
      isCurrent = false;
    };
  }, [script, isWanted]);
  return isWanted ? misspelt : undefined;
}
