import { create } from 'zustand';
import type { Wishes } from '../../../../shared/combat/balance/trial.ts';
import { showPane } from '../../window/panes.ts';

/** It outlives the pane, so that a loadout is still there after a look at the outline. */
export const useWishes = create<Wishes>(() => ({}));

/** The loadout stays, and the depth becomes the encounter's own. */
export function weighEncounter(encounter: string): void {
  useWishes.setState({ encounter, depth: undefined });
  showPane('balance');
}
