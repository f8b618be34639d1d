import type { Machine } from '../../engine/machine/machine.ts';
import { ExtensionPoint } from '../../format/extension-point.ts';
import type { Address, EntryKey } from '../../format/kinds.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Recording } from '../recording/recording.ts';
import type { Trap } from './breakpoints.ts';
import type { Explainer, Verdict } from './explain.ts';
import type { Gate } from './gates.ts';
import type { StateRow } from './state-table.ts';

/** What the debugger's tabs and breakpoints know of an optional part, beyond its conditions' `explain` and its steps. */
export interface PartDebugger {
  /** For a mapping of its own that has a `when`, which `explain` explains. */
  gate(
    explainer: Explainer,
    owner: Address,
    seat: number,
    explain: () => Verdict[],
  ): Pick<Gate, 'title' | 'notes' | 'verdicts'> | undefined;
  /** Gates of an entry that are written elsewhere. */
  moreGates?(explainer: Explainer, entry: Address, seat: number): Gate[];
  rows(explainer: Explainer, seat: number): StateRow[];
  /** The breakpoint on one of its entries, where the usual one won't do. */
  trap?(playable: PlayableWorld, recording: Recording, key: EntryKey): Trap | undefined;
}

export const partDebuggers = new ExtensionPoint<PartDebugger>('installForTools');

export function partDebuggersOf({ world }: Machine): PartDebugger[] {
  return world.parts.map(({ name }) => partDebuggers.byPart[name]);
}
