import { type Address, type EntryKey, entryKey, splitKey } from '../../../shared/format/kinds.ts';
import { Store } from '../window/store.ts';
import type { FilePlace } from './reader/places.ts';
import type { CheckedWorld } from './world.ts';

/** The origin of a selection that has come back with its world. */
export const RESTORED = 'restored';

export interface SelectionState {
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

/** What the author has chosen, in whichever pane. */
export class Selection extends Store<SelectionState> {
  private latest = 0;

  constructor(private readonly world: CheckedWorld) {
    super({
      keys: [],
      address: null,
      place: null,
      origin: '',
      nonce: 0,
    });
  }

  select(keys: EntryKey[], origin: string): void {
    this.choose({ keys, address: keys.length === 1 ? { ...splitKey(keys[0]!), path: [] } : null, place: null, origin });
  }

  reveal(address: Address, origin: string): void {
    this.choose({ keys: [entryKey(address.kind, address.id)], address, place: null, origin });
  }

  /** Shows a stretch of text, and selects the entry that lies at `offset`. */
  async revealPlace(place: FilePlace, origin: string, offset = place.start): Promise<void> {
    const turn = ++this.latest;
    const address = await this.world.ask('addressAt', place.file, offset).catch(() => null);
    if (turn !== this.latest) return;
    const { keys } = this.state;
    this.choose({
      keys: address ? [entryKey(address.kind, address.id)] : keys.filter((key) => this.world.state.entries.has(key)),
      address,
      place,
      origin,
    });
  }

  /** Shows a value, with these words of it marked in the YAML. Null marks them all. */
  async revealText(address: Address, origin: string, words: string | null): Promise<void> {
    const turn = ++this.latest;
    const place = await this.world.ask('locateWords', address, words).catch(() => null);
    if (turn === this.latest) this.choose({ keys: [entryKey(address.kind, address.id)], address, place, origin });
  }

  private choose(selection: Omit<SelectionState, 'nonce'>): void {
    this.set({ ...selection, nonce: ++this.latest });
  }
}
