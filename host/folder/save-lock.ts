import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { worldKey } from '../digest.ts';
import { errorCode, Refusal } from '../failures.ts';

/** A lock that a killed process left counts for this long. */
const STALE_MS = 5000;
const RETRY_MS = 50;

/** Keeps other processes from saving this world between the check of a file and its write. */
export async function whileLocked<T>(folder: string, save: () => Promise<T>): Promise<T> {
  // Loading it takes over the signals, and then Ctrl+C can't stop a busy command such as `solve`.
  const { lock } = await import('proper-lockfile');
  // Not in the world's folder, which may be synced, read-only or gone.
  const release = await lock(join(tmpdir(), `worldwright-${worldKey(folder)}`), {
    realpath: false,
    stale: STALE_MS,
    retries: { retries: (2 * STALE_MS) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
    onCompromised() {},
  }).catch((error: unknown) => {
    if (errorCode(error) === 'ELOCKED') throw new Refusal('Another editor is still saving this world.');
    // A temporary folder that can't be written to must not stand between the author and a save.
    return undefined;
  });
  try {
    return await save();
  } finally {
    await release?.().catch(() => {});
  }
}
