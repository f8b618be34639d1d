import { randomBytes } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import { access, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { errorCode } from '../failures.ts';

// The leading dot keeps these from ever counting as a world's files.
const TEMPORARY_NAME = /^\.worldwright-(\d+)-[0-9a-f]+\.tmp$/;

export function temporaryPath(folder: string): string {
  return join(folder, `.worldwright-${process.pid}-${randomBytes(6).toString('hex')}.tmp`);
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

export function isTemporaryName(name: string): boolean {
  return TEMPORARY_NAME.test(name);
}

/** Removes what a process that was killed while writing left in this folder. */
export async function removeLeftovers(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = TEMPORARY_NAME.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await rm(join(folder, name), { force: true, recursive: true }).catch(() => {});
  }
}

/** Makes a rename or a removal outlast a power cut. Windows and some network disks can't do this, and don't need to. */
export async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

async function writeFlushed(path: string, bytes: Uint8Array | string, mode: number, old: Stats | null): Promise<void> {
  const handle = await open(path, 'wx', old?.mode ?? mode);
  try {
    await handle.writeFile(bytes);
    if (old) {
      // Not every user or disk may set these, and the text matters more.
      await handle.chown(old.uid, old.gid).catch(() => {});
      await handle.chmod(old.mode).catch(() => {});
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** On Windows a virus scanner or an indexer often holds a new file for a moment. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await rename(from, to);
    } catch (error) {
      const held = process.platform === 'win32' && ['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(error) ?? '');
      if (!held || tries === 10) throw error;
      await pause(tries * 20);
    }
  }
}

/** Leaves the old file or the new one, whole, whenever it is stopped. An old file keeps its owner and mode. */
export async function writeAtomically(path: string, bytes: Uint8Array | string, mode = 0o666): Promise<void> {
  const old = await stat(path).catch(() => null);
  // A rename would replace even a file that its owner made read-only.
  if (old) await access(path, constants.W_OK);
  const temporary = temporaryPath(dirname(path));
  try {
    await writeFlushed(temporary, bytes, mode, old);
    await renamePatiently(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
  await flushFolder(dirname(path));
}
