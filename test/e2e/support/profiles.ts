import { existsSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closeWindows, type Running } from './launchers.ts';

const CODE_CACHE = 'Code Cache';

export const newFolder = (): string => realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-')));
export const removeFolder = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

export interface Profile {
  folder: string;
  /** Electron, still running on this profile with no window. */
  idle?: Running;
}

/** Whether a test changed a setting that the main process keeps in memory. */
function hasSettings(profile: string): boolean {
  const { theme, words } = JSON.parse(readFileSync(join(profile, 'worldwright.json'), 'utf8'));
  return theme !== 'system' || words.length > 0 || existsSync(join(profile, 'narrator.json'));
}

/** One worker's profiles. Starting is most of a short test's time, so compiled scripts, and where it is safe the process, are handed on. */
export class Profiles {
  private readonly root = newFolder();
  private readonly codeCache = join(this.root, CODE_CACHE);
  private spare: Profile | undefined;
  private readonly leftovers: string[] = [];

  /** Empty but for Chromium's cache of compiled scripts. */
  fresh(): Profile {
    const folder = mkdtempSync(join(this.root, 'profile-'));
    if (existsSync(this.codeCache)) renameSync(this.codeCache, join(folder, CODE_CACHE));
    return { folder };
  }

  spareOrFresh(): Profile {
    const profile = this.spare ?? this.fresh();
    this.spare = undefined;
    return profile;
  }

  async handOn(folder: string, running: Running): Promise<void> {
    if (this.spare || hasSettings(folder)) return this.discard(folder, running);
    await closeWindows(running.electron!);
    // The next test's world may have the very same files, and would be offered these as those of a folder that was moved.
    const drafts = join(folder, 'drafts');
    if (existsSync(drafts)) renameSync(drafts, join(mkdtempSync(join(this.root, 'old-')), 'drafts'));
    this.spare = { folder, idle: running };
  }

  /** A process that is handed on may still be finishing a save there, so the folder goes once every process has. */
  removeAtClose(folder: string): void {
    this.leftovers.push(folder);
  }

  async discard(folder: string, running: Running | undefined): Promise<void> {
    await running?.quit();
    const cache = join(folder, CODE_CACHE);
    if (existsSync(cache) && !existsSync(this.codeCache)) renameSync(cache, this.codeCache);
    removeFolder(folder);
  }

  async close(): Promise<void> {
    await this.spare?.idle?.quit();
    for (const folder of [...this.leftovers, this.root]) removeFolder(folder);
  }
}
