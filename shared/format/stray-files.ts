import { fileRole } from './file-names.ts';
import type { Fault, Problem } from './problems.ts';

/** No world reads this folder, and nothing in it is lost. */
const SET_ASIDE = 'set-aside';

export const CONFLICTED_COPY =
  "a sync tool's conflicted copy. Take what you need from it into the original, and set it aside.";

/** As Dropbox, Nextcloud and Syncthing name the version that lost when two computers changed one file. */
export function isConflictedCopy(path: string): boolean {
  return /conflicted copy|\.sync-conflict-|\(conflict/i.test(path);
}

export function settingAside(path: string): Pick<Fault, 'fix' | 'move'> {
  return { fix: `Move the copy to ${SET_ASIDE}/`, move: { from: path, to: `${SET_ASIDE}/${path}` } };
}

/** What is wrong with a file that lies a folder too deep or is a conflicted copy, and where it should go. */
export function strayFileFault(path: string): Fault | undefined {
  const [first = '', ...inner] = path.split('/');
  if ([first, ...inner].some((part) => part.startsWith('.') || part.includes('\\'))) return undefined;
  const flat = `${first}/${inner.join('-')}`;
  const isText = inner.length ? ['list', 'playtest'].includes(fileRole(flat)?.role ?? '') : /\.ya?ml$/i.test(path);
  if (!isText) return undefined;
  const code = 'unread-file';
  if (isConflictedCopy(path))
    return { code, message: `This file is not read. It is ${CONFLICTED_COPY}`, ...settingAside(path) };
  if (inner.length < 2) return undefined;
  const message = `This file is not read, since it lies a folder too deep. Move it to "${flat}".`;
  return { code, message, fix: `Move it to ${flat}`, move: { from: path, to: flat } };
}

export function strayFileProblem(file: string): Problem {
  const place = { start: 0, end: 0, line: 1, column: 1, endLine: 1, endColumn: 1 };
  return { ...strayFileFault(file)!, severity: 'warning', file, ...place };
}
