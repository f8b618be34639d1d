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

  /** One at a time, so that a typed line never waits for more than one. False when none is due. */
  async rerunNext(link: EngineLink): Promise<boolean> {
    const next = this.state.playtests.find(({ due }) => due);
    if (next) {
      const result = await link.call('runPlaytest', { path: next.path });
      this.set(({ playtests }) => ({
        playtests: playtests.map((each) => (each === next ? { ...next, result, due: false } : each)),
      }));
    } else if (this.coverageDue) {
      this.coverageDue = false;
      const coverage = this.state.playtests.length ? await link.call('coverage', null) : null;
      this.set({ coverage });
    } else return false;
    return true;
  }
}
