import { fileRole } from '../../../../shared/format/file-names.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { Setup } from '../../../../shared/playtest/protocol.ts';

/** All that a verdict depends on. */
export interface Question {
  files: readonly SourceFile[];
  players: Setup['players'];
}

/** Moving a node or saving a playtest changes no game. */
export function questionOf(files: Iterable<SourceFile>, players: Setup['players']): Question {
  return { files: [...files].filter(({ path }) => ['game', 'list'].includes(fileRole(path)?.role ?? '')), players };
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
