import { create } from 'zustand';
import type { Walker } from '../../../../shared/bots/crowd.ts';

export interface WatchState {
  /** While false, none of the watch's code is even loaded. */
  open: boolean;
  /** By run number. Empty until the games have begun. */
  walkers: readonly Walker[];
  steps: number;
  playing: boolean;
  over: boolean;
  stepsASecond: number;
  /** The world has been edited since the games began. */
  outdated: boolean;
}

export const NO_GAMES = { walkers: [], steps: 0, playing: false, over: false, outdated: false };

export const useWatch = create<WatchState>(() => ({ ...NO_GAMES, open: false, stepsASecond: 4 }));
