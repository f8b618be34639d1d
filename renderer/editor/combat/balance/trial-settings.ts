import type { TrialOverrides } from '../../../../shared/combat/balance/trial.ts';
import { showPane } from '../../window/panes.ts';
import { Store } from '../../window/store.ts';

/** What the author chose in the balance pane. It outlives the pane, so that a loadout is still there after a look at the outline. */
export class TrialSettings extends Store<TrialOverrides> {
  constructor() {
    super({});
  }

  /** The loadout stays, and the depth becomes the encounter's own. */
  showEncounter(encounter: string): void {
    this.set({ encounter, depth: undefined });
    showPane('balance');
  }
}
