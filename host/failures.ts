/** A failure whose message is written for the author. */
export class Refusal extends Error {}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

export function isMissing(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
}

const CAUSES: Record<string, string> = {
  EACCES: 'it or its folder is read-only, or belongs to someone else',
  EPERM: 'it or its folder is read-only, or another program has locked it',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  SQLITE_FULL: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it is larger than this disk allows',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  EBUSY: 'another program is using it',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'its name is too long',
  EIO: 'the disk reported a fault',
};

/** Why a file operation failed, as the end of a sentence. */
export function causeOf(error: unknown, doing: 'reading' | 'writing' = 'writing'): string {
  const code = errorCode(error) ?? '';
  if (doing === 'reading' && (code === 'EACCES' || code === 'EPERM')) return 'you have no permission to read it';
  return CAUSES[code] ?? messageOf(error).replace(/\.$/, '');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
