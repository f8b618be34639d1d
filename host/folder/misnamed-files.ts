import { readdir } from 'node:fs/promises';
import { canonicalPath } from '../../shared/format/file-names.ts';
import { LIST_KINDS, LIST_NAMES } from '../../shared/format/kinds.ts';
import { nearestWord } from '../../shared/format/problems.ts';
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
