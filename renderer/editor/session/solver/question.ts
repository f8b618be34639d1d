import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { Setup } from '../../../../shared/playtest/recording/protocol.ts';
import { isPlayed } from '../../document/document.ts';

/** All that a verdict depends on. */
export interface Question {
  files: readonly SourceFile[];
  players: Setup['players'];
}

export function questionOf(files: Iterable<SourceFile>, players: Setup['players']): Question {
  return { files: [...files].filter(isPlayed), players };
}

export function isSameQuestion(a: Question, b: Question): boolean {
  return (
    JSON.stringify(a.players) === JSON.stringify(b.players) &&
    a.files.length === b.files.length &&
    a.files.every(({ path, text, refusal }, i) => {
      const other = b.files[i]!;
      return path === other.path && text === other.text && refusal === other.refusal;
    })
  );
}
