import type { Coverage } from '../../../../shared/playtest/recording/coverage.ts';
import type { PlaytestResult } from '../../../../shared/playtest/saved/run-playtest.ts';
import { Store } from '../../window/store.ts';
import type { EngineLink } from './engine-link.ts';

export interface SavedPlaytest {
  path: string;
  name: string;
  /** From before the last edit, while `due`. */
  result: PlaytestResult | undefined;
  due: boolean;
}

/** Showing results redraws the whole list, so thousands are not shown one by one. */
const SHOWN_EVERY_MS = 300;

/** How the saved playtests fare in the world as it is now. */
export class PlaytestResults extends Store<{
  playtests: readonly SavedPlaytest[];
  /** The engine has yet to hear of the latest edit, so not even `due` can be trusted. */
  behind: boolean;
  coverage: Coverage | null;
  coverageShown: boolean;
}> {
  private coverageDue = false;

  constructor() {
    super({
      playtests: [],
      behind: true,
      coverage: null,
      coverageShown: false,
    });
  }

  /** The world changed, so every playtest is to be run again. */
  noteFiles(files: { path: string; name: string }[]): void {
    const { playtests } = this.state;
    if (files.length + playtests.length === 0) return;
    const results = new Map(playtests.map(({ path, result }) => [path, result]));
    this.set({
      playtests: files.map((file) => ({ ...file, result: results.get(file.path), due: true })),
    });
    this.coverageDue = true;
  }

  /**
   * One at a time, so that a typed line never waits for more than one. False when none is due.
   * @param mayGoOn Whether nothing more pressing has come up.
   */
  async rerunNext(link: EngineLink, mayGoOn: () => boolean): Promise<boolean> {
    const due = this.state.playtests.filter((each) => each.due);
    if (due.length > 0) {
      const results = new Map<SavedPlaytest, PlaytestResult>();
      const until = performance.now() + SHOWN_EVERY_MS;
      for (const next of due) {
        results.set(next, await link.call('runPlaytest', { path: next.path }));
        if (performance.now() > until || !mayGoOn()) break;
      }
      this.set(({ playtests }) => ({
        playtests: playtests.map((each) =>
          results.has(each) ? { ...each, result: results.get(each), due: false } : each,
        ),
      }));
    } else if (this.coverageDue) {
      this.coverageDue = false;
      const coverage = this.state.playtests.length ? await link.call('coverage', null) : null;
      this.set({ coverage });
    } else return false;
    return true;
  }
}
