import { canonicalPath, fileRole } from '../../../shared/format/file-names.ts';
import { LIST_NAMES, type ListKind } from '../../../shared/format/kinds.ts';
import { session } from '../session/session.ts';

export function exists(path: string): boolean {
  return [...session.document.state.files.keys()].some((other) => canonicalPath(other) === canonicalPath(path));
}

export function pathOf(kind: ListKind, name: string): string {
  // A folder that is there keeps its spelling: where case matters, another spelling would be a second folder.
  const sibling = [...session.document.state.files.keys()].find((path) =>
    canonicalPath(path).startsWith(`${LIST_NAMES[kind]}/`),
  );
  return `${sibling?.split('/')[0] ?? LIST_NAMES[kind]}/${name.trim().replace(/\.ya?ml$/i, '')}.yaml`;
}

/** A world travels, so a name must do on every system. */
export function objectionTo(kind: ListKind, name: string): string | undefined {
  const path = pathOf(kind, name);
  if (/[<>:"/\\|?*\p{Cc}]/u.test(name)) return 'A file name can\'t hold any of < > : " / \\ | ? *';
  if (/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name.trim())) return 'Windows keeps this name for itself.';
  if (new TextEncoder().encode(name).length > 120) return 'This name is too long.';
  if (!fileRole(path)) return "A file name can't start with a dot.";
  return exists(path) ? `There is a ${path} already.` : undefined;
}
