import { type FSWatcher, watch } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { listAssets } from './assets.ts';
import { listStrayFiles } from './stray-files.ts';
import { isFolder, isTextFolder, isTextPath, listTextPaths } from './world-paths.ts';

/** Long enough for a checkout, or an editor's remove-and-rename, to be seen as one change. */
const QUIET_MS = 80;
const POLL_MS = 1000;
/** A world of thousands of files is polled less often. */
const REST_PER_LOOK = 20;
const LONGEST_LOOK_MS = 500;

/** Differs whenever a file of the world may have changed, and costs no reading. */
async function fingerprint(folder: string): Promise<string> {
  const paths = await listTextPaths(folder).catch(() => []);
  const facts = await Promise.all(paths.map((path) => stat(join(folder, path)).catch(() => null)));
  const texts = facts.map((fact, i) => [paths[i], fact?.ino, fact?.size, fact?.mtimeMs, fact?.ctimeMs]);
  return JSON.stringify([texts, await listAssets(folder), await listStrayFiles(folder), await isFolder(folder)]);
}

/**
 * Calls back when the folder may have changed. The system's events make that quick; a slow poll covers what they
 * miss: network disks, a folder that is moved away and back, a system that has run out of watches.
 */
export function watchFolder(folder: string, onChange: () => void): () => void {
  const watchers = new Map<string, FSWatcher>();
  let seen: string | undefined;
  let stopped = false;
  let lastLookMs = 0;
  let timer: NodeJS.Timeout | undefined;

  function lookIn(ms: number): void {
    clearTimeout(timer);
    if (!stopped) timer = setTimeout(look, ms).unref();
  }

  async function renewWatchers(): Promise<void> {
    const names = (await readdir(folder).catch(() => [])).filter(isTextFolder);
    const wanted = new Map<string, string>();
    for (const path of [folder, ...names.map((name) => join(folder, name))]) {
      const facts = await stat(path).catch(() => null);
      // A folder made anew under the same name needs a new watcher.
      if (facts && !stopped) wanted.set(`${facts.ino}:${facts.birthtimeMs}:${path}`, path);
    }
    for (const [key, watcher] of watchers) {
      if (wanted.has(key)) continue;
      watcher.close();
      watchers.delete(key);
    }
    for (const [key, path] of wanted) {
      if (watchers.has(key) || stopped) continue;
      try {
        const watcher = watch(path, { persistent: false }, (_event, name) => {
          // Another file that is written without pause, such as a log, must not put off the look for ever.
          if (!name || isTextFolder(name) || isTextPath(name) || isTextPath(`${basename(path)}/${name}`))
            lookIn(QUIET_MS);
        });
        watchers.set(
          key,
          watcher.on('error', () => watchers.delete(key)),
        );
      } catch {
        // The poll still sees this folder.
      }
    }
  }

  async function look(): Promise<void> {
    const started = performance.now();
    lookIn(Math.max(POLL_MS, lastLookMs * REST_PER_LOOK));
    await renewWatchers();
    const now = await fingerprint(folder);
    lastLookMs = Math.min(performance.now() - started, LONGEST_LOOK_MS);
    if (now === seen || stopped) return;
    seen = now;
    onChange();
  }

  lookIn(0);
  return () => {
    stopped = true;
    clearTimeout(timer);
    for (const watcher of watchers.values()) watcher.close();
  };
}
