import type { FileChange } from '../../../../shared/edits/edit.ts';
import { canonicalPath, fileRole, transcriptPathOf } from '../../../../shared/format/file-names.ts';
import type { OpenFile } from '../../document/document.ts';
import { splicesBetween } from '../../document/splices.ts';
import { session } from '../../session/session.ts';

/** @param own The path of a playtest that is being renamed, which it may keep. */
export function freshFile(name: string, own?: string): { path: string; name: string } {
  const slug = name
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');
  // Windows keeps some names for devices.
  const stem = /^(con|prn|aux|nul|com\d|lpt\d|)$/.test(slug) ? `playtest${slug && '-'}${slug}` : slug;
  const paths = [...session.document.state.files.keys()];
  const taken = new Set(paths.map(canonicalPath));
  const folder = paths.find((path) => canonicalPath(path).startsWith('playtests/'))?.split('/')[0] ?? 'playtests';
  for (let count = 1; ; count++) {
    const path = `${folder}/${stem}${count > 1 ? `-${count}` : ''}.yaml`;
    if (own && canonicalPath(path) === canonicalPath(own)) return { path: own, name };
    // A transcript that was left behind must not become this playtest's.
    if (![path, transcriptPathOf(path)].some((each) => taken.has(canonicalPath(each))))
      return { path, name: count > 1 ? `${name} (${count})` : name };
  }
}

/** A playtest's approved transcript, as it is in the editor now. */
export function transcriptOf(playtest: string): OpenFile | undefined {
  if (fileRole(playtest)?.role !== 'playtest') return undefined;
  const wanted = canonicalPath(transcriptPathOf(playtest));
  return [...session.document.state.files.values()].find(({ path }) => canonicalPath(path) === wanted);
}

/** Gives a file this text, and makes it if need be. */
export function writingOf(path: string, text: string): FileChange {
  return { path, splices: splicesBetween(session.document.state.files.get(path)?.text ?? '', text) };
}

/** A playtest takes its transcript along. */
export function deletionOf(path: string): FileChange[] {
  return [path, transcriptOf(path)?.path].flatMap((each) => (each ? { path: each, deleted: true as const } : []));
}
