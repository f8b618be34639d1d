import { LIST_KINDS, LIST_NAMES, type ListKind } from './kinds.ts';

export type FileRole =
  | { role: 'game' | 'layout' | 'playtest' | 'transcript' | 'locale' | 'asset' }
  | { role: 'list'; kind: ListKind; inFolder: boolean };

const TRANSCRIPT_ENDING = '.approved.txt';
const KIND_OF_LIST = new Map<string, ListKind>(LIST_KINDS.map((kind) => [LIST_NAMES[kind], kind]));

/** The spelling that two paths share when they count as one file. */
export function canonicalPath(path: string): string {
  return path
    .normalize('NFC')
    .toLowerCase()
    .replace(/\.yml$/, '.yaml');
}

/** What a `/`-separated path inside a world's folder holds, or null when it is not one of the world's own files. */
export function fileRole(path: string): FileRole | null {
  const parts = canonicalPath(path).split('/');
  // Dot files are other tools' (.git, an editor's lock, macOS's ._ copies); this also rules out `..`.
  if (parts.some((part) => part === '' || part.startsWith('.') || /[\\\0]/.test(part))) return null;
  const [first = '', second] = parts;
  if (second === undefined) {
    if (first === 'game.yaml') return { role: 'game' };
    if (first === 'layout.json') return { role: 'layout' };
    const kind = first.endsWith('.yaml') ? KIND_OF_LIST.get(first.slice(0, -'.yaml'.length)) : undefined;
    return kind ? { role: 'list', kind, inFolder: false } : null;
  }
  if (first === 'assets') return { role: 'asset' };
  if (first === 'locales') return parts.length === 2 && second.endsWith('.po') ? { role: 'locale' } : null;
  if (first === 'playtests' && parts.length === 2 && second.endsWith(TRANSCRIPT_ENDING)) return { role: 'transcript' };
  if (parts.length > 2 || !second.endsWith('.yaml')) return null;
  if (first === 'playtests') return { role: 'playtest' };
  const kind = KIND_OF_LIST.get(first);
  return kind ? { role: 'list', kind, inFolder: true } : null;
}

/** Whether authors write this file by hand. Only such files have a tab in the YAML pane. */
export function isSourcePath(path: string): boolean {
  return ['game', 'list', 'playtest', 'layout'].includes(fileRole(path)?.role ?? '');
}

export function isTranscriptPath(path: string): boolean {
  return fileRole(path)?.role === 'transcript';
}

/** Where a playtest's approved transcript belongs. */
export function transcriptPathOf(playtest: string): string {
  return playtest.replace(/\.ya?ml$/i, TRANSCRIPT_ENDING);
}

/** JavaScript's own order is by UTF-16 unit, which misplaces characters beyond U+FFFF. */
export function compareCodePoints(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  for (let i = 0; i < length; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return a.codePointAt(i)! - b.codePointAt(i)!;
  }
  return a.length - b.length;
}

function readingRank(path: string): number {
  const role = fileRole(path);
  if (role?.role === 'game') return -1;
  return role?.role === 'list' ? LIST_KINDS.indexOf(role.kind) * 2 + Number(role.inFolder) : LIST_KINDS.length * 2;
}

/** `game.yaml`, then each list's own file and the files of its folder, then the rest. */
export function compareReadingOrder(a: string, b: string): number {
  return (
    readingRank(a) - readingRank(b) || compareCodePoints(canonicalPath(a), canonicalPath(b)) || compareCodePoints(a, b)
  );
}
