import { fileRole } from '../../../shared/format/file-names.ts';
import type { SourceFile } from '../../../shared/format/source-file.ts';
import { useDocument } from './document.ts';

/** Moving a node or saving a playtest changes no game. */
export function filesThatPlay(): SourceFile[] {
  const plays = ({ path }: SourceFile): boolean => ['game', 'list'].includes(fileRole(path)?.role ?? '');
  return [...useDocument.getState().files.values()].filter(plays);
}

export function isEditedSince(files: readonly SourceFile[]): boolean {
  const now = filesThatPlay();
  return (
    now.length !== files.length || files.some(({ path, text }, i) => path !== now[i]!.path || text !== now[i]!.text)
  );
}
