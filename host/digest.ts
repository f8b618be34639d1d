import { createHash, timingSafeEqual } from 'node:crypto';

export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The time that it takes says nothing of the secret. */
export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(secret)));
}

/** A file name that stands for a world in the user's data folder. */
export function worldKey(realPath: string): string {
  return sha256(realPath).slice(0, 24);
}
