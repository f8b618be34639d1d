import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { CONFLICTED_COPY, canonicalPath, fileRole, isConflictedCopy } from '../../shared/format/file-names.ts';
import { LIST_KINDS, LIST_NAMES } from '../../shared/format/kinds.ts';
import { nearestWord, type Problem } from '../../shared/format/problems.ts';
import { isTextPath } from './world-paths.ts';

const STEMS = ['game', ...LIST_KINDS.map((kind) => LIST_NAMES[kind])];

/** Files that look meant for the world but are not read, such as `ending.yaml` or Notepad's `items.yaml.txt`. */
export async function misnamedFiles(folder: string): Promise<{ name: string; meant: string }[]> {
  return (await readdir(folder)).sort().flatMap((name) => {
    const stem = /^([^.]+)\.(ya?ml|ya?ml\.txt|yaml\.ya?ml|json)$/.exec(canonicalPath(name))?.[1];
    const meant = stem && !isTextPath(name) ? nearestWord(stem, STEMS) : undefined;
    return meant ? { name, meant: `${meant}.yaml` } : [];
  });
}

function warning(file: string, message: string): Problem {
  const place = { start: 0, end: 0, line: 1, column: 1, endLine: 1, endColumn: 1 };
  return { severity: 'warning', code: 'unread-file', message, file, ...place };
}

/** Files that surely hold some of the world and are not read: those a folder too deep, and conflicted copies. */
export async function unreadFiles(folder: string): Promise<Problem[]> {
  const found: Problem[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const { name } = entry;
    if (entry.isDirectory() && fileRole(`${name}/a.yaml`) && fileRole(`${name}/a.yaml`)!.role !== 'asset') {
      for (const inner of await readdir(join(folder, name), { recursive: true })) {
        const parts = inner.split(sep);
        const flat = `${name}/${parts.join('-')}`;
        if (parts.length > 1 && fileRole(flat) && !parts.some((part) => part.startsWith('.')))
          found.push(
            warning(
              [name, ...parts].join('/'),
              `This file is not read, since it lies a folder too deep. Move it to "${flat}".`,
            ),
          );
      }
    } else if (isConflictedCopy(name) && /\.ya?ml$/i.test(name))
      found.push(warning(name, `This file is not read. It is ${CONFLICTED_COPY}`));
  }
  return found.sort((a, b) => (a.file < b.file ? -1 : 1));
}
