import { create } from 'zustand';
import { type Address, type EntryKey, entryKey, splitKey } from '../../../shared/format/kinds.ts';
import type { FilePlace } from './reader/places.ts';
import { ask, useWorld } from './world.ts';

export interface Selection {
  keys: EntryKey[];
  /** The value that is meant; the entry itself, with an empty path, when just one is selected. */
  address: Address | null;
  /**
   * The very text that is meant: a problem, a search match, the caret after an undo. The YAML pane shows this
   * rather than the address, which is null where the text is broken or is in no entry.
   */
  place: FilePlace | null;
  origin: string;
  /** Goes up each time, also when the same thing is chosen again. */
  nonce: number;
}

export const useSelection = create<Selection>(() => ({ keys: [], address: null, place: null, origin: '', nonce: 0 }));

let latest = 0;

function choose(selection: Omit<Selection, 'nonce'>): void {
  useSelection.setState({ ...selection, nonce: ++latest });
}

export function select(keys: EntryKey[], origin: string): void {
  choose({ keys, address: keys.length === 1 ? { ...splitKey(keys[0]!), path: [] } : null, place: null, origin });
}

export function reveal(address: Address, origin: string): void {
  choose({ keys: [entryKey(address.kind, address.id)], address, place: null, origin });
}

/** Shows a stretch of text, and selects the entry that lies at `offset`. */
export async function revealPlace(place: FilePlace, origin: string, offset = place.start): Promise<void> {
  const turn = ++latest;
  const address = await ask('addressAt', place.file, offset).catch(() => null);
  if (turn !== latest) return;
  const { keys } = useSelection.getState();
  choose({
    keys: address ? [entryKey(address.kind, address.id)] : keys.filter((key) => useWorld.getState().entries.has(key)),
    address,
    place,
    origin,
  });
}
