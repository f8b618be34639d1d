import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { NOTHING_UNFOLDED, type Unfolded } from '../../../../shared/graph/around/around.ts';
import type { GraphChange } from '../../../../shared/graph/world-graph.ts';
import type { Selection } from '../../document/selection.ts';
import { Store } from '../../window/store.ts';
import { type GraphView, ORIGIN } from './graph-view.ts';

const LONGEST_TRAIL = 50;

/** Moves Around from entry to entry, and back. Its state is what has been unfolded round the present one. */
export class AroundTrail extends Store<{ unfolded: Unfolded }> {
  constructor(
    private readonly graphView: GraphView,
    private readonly selection: Selection,
  ) {
    super({ unfolded: NOTHING_UNFOLDED });
  }

  get centre(): EntryKey | undefined {
    return this.graphView.state.trail.at(-1);
  }

  /** Lays out what is round an entry, and selects it. */
  open(key: EntryKey): void {
    this.moveOn(key);
    this.selection.select([key], ORIGIN);
  }

  /** The same, for an entry that is selected already. */
  moveOn(key: EntryKey): void {
    const { trail } = this.graphView.state;
    if (key === this.centre) this.graphView.set({ chosenLine: null });
    else this.walk([...trail, key].slice(-LONGEST_TRAIL));
  }

  back(): void {
    const { trail } = this.graphView.state;
    this.leaveFor(trail.slice(0, -1), trail.at(-2) ?? this.centre);
  }

  close(): void {
    this.leaveFor([], this.centre);
  }

  toggleAllFurther(): void {
    this.set(({ unfolded }) => ({ unfolded: { ...unfolded, all: !unfolded.all, toggled: new Set() } }));
  }

  toggleFurther(id: string): void {
    const toggled = new Set(this.state.unfolded.toggled);
    if (!toggled.delete(id)) toggled.add(id);
    this.set(({ unfolded }) => ({ unfolded: { ...unfolded, toggled } }));
  }

  showMore(id: string): void {
    const { unfolded } = this.state;
    this.set({ unfolded: { ...unfolded, pages: new Map(unfolded.pages).set(id, (unfolded.pages.get(id) ?? 0) + 1) } });
  }

  /** Follows an entry whose id is changed, and leaves out those that are gone. */
  follow({ added, removed }: GraphChange): void {
    const { trail } = this.graphView.state;
    if (!removed.some(({ key }) => trail.includes(key))) return;
    const kept = trail.flatMap((key) => {
      const gone = removed.find((entry) => entry.key === key);
      const heirs = added.filter(({ kind }) => kind === gone?.kind);
      return gone ? (heirs.length === 1 ? heirs[0]!.key : []) : key;
    });
    this.walk(kept.filter((key, i) => key !== kept[i - 1]));
  }

  private leaveFor(trail: EntryKey[], selected: EntryKey | undefined): void {
    if (!selected) return;
    this.walk(trail);
    this.selection.select([selected], ORIGIN);
  }

  private walk(trail: EntryKey[]): void {
    this.set(({ unfolded }) => ({ unfolded: { ...NOTHING_UNFOLDED, all: unfolded.all } }));
    this.graphView.set({ trail, chosenLine: null, chosenRegion: null });
  }
}
