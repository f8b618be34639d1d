import { createHash } from 'node:crypto';

export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A file name that stands for a world in the user's data folder. */
export function worldKey(realPath: string): string {
  return sha256(realPath).slice(0, 24);
}
