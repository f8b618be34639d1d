import { create } from 'zustand';
import type { Coverage } from '../../../../shared/playtest/coverage.ts';
import type { PlaytestResult } from '../../../../shared/playtest/run-playtest.ts';
import type { EngineLink } from './engine-link.ts';

export interface SavedPlaytest {
  path: string;
  name: string;
  /** From before the last edit, while `due`. */
  result: PlaytestResult | undefined;
  due: boolean;
}

export const useSavedPlaytests = create<{
  playtests: readonly SavedPlaytest[];
  /** The engine has yet to hear of the latest edit, so not even `due` can be trusted. */
  behind: boolean;
  coverage: Coverage | null;
  coverageShown: boolean;
}>(() => ({
  playtests: [],
  behind: true,
  coverage: null,
  coverageShown: false,
}));

let coverageDue = false;

/** The world changed, so every playtest is to be run again. */
export function notePlaytestFiles(files: { path: string; name: string }[]): void {
  const { playtests } = useSavedPlaytests.getState();
  if (files.length + playtests.length === 0) return;
  const results = new Map(playtests.map(({ path, result }) => [path, result]));
  useSavedPlaytests.setState({
    playtests: files.map((file) => ({ ...file, result: results.get(file.path), due: true })),
  });
  coverageDue = true;
}

/** One at a time, so that a typed line never waits for more than one. False when none is due. */
export async function rerunNextPlaytest(link: EngineLink): Promise<boolean> {
  const next = useSavedPlaytests.getState().playtests.find(({ due }) => due);
  if (next) {
    const result = await link.call('runPlaytest', { path: next.path });
    useSavedPlaytests.setState(({ playtests }) => ({
      playtests: playtests.map((each) => (each === next ? { ...next, result, due: false } : each)),
    }));
  } else if (coverageDue) {
    coverageDue = false;
    const coverage = useSavedPlaytests.getState().playtests.length ? await link.call('coverage', null) : null;
    useSavedPlaytests.setState({ coverage });
  } else return false;
  return true;
}
