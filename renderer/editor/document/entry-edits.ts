import type { Edit, Point } from '../../../shared/edits/edit.ts';
import { freshId } from '../../../shared/edits/fresh-id.ts';
import { newEntryData } from '../../../shared/edits/new-entry.ts';
import type { Rule } from '../../../shared/format/fields.ts';
import { type EntryKey, entryKey, type Kind, kindWord } from '../../../shared/format/kinds.ts';
import type { WorldDocument } from './document.ts';
import type { Selection } from './selection.ts';
import type { CheckedWorld } from './world.ts';

/** Adds and renames entries, and takes the selection along. */
export class EntryEdits {
  private lastAdded: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly world: CheckedWorld,
    private readonly selection: Selection,
    private readonly document: WorldDocument,
  ) {}

  exists(kind: Kind, id: string): boolean {
    return this.world.state.entries.has(entryKey(kind, id));
  }

  /** Adds an entry under a fresh id, and selects it. Null when it was refused. */
  add(kind: Kind, position?: Point, data?: Rule, wantedId?: string): Promise<EntryKey | null> {
    // One at a time, or two quick presses would choose the same id.
    const added = this.lastAdded.then(() => this.addNow(kind, wantedId || `new_${kind}`, position, data));
    this.lastAdded = added.catch(() => {});
    return added;
  }

  /** Renames an entry. If it is selected, it stays so. */
  async rename(kind: Kind, id: string, typed: string, origin = 'entries'): Promise<boolean> {
    const to = typed.trim().normalize('NFC');
    const [key, newKey] = [entryKey(kind, id), entryKey(kind, to)];
    let { keys } = this.selection.state;
    const stopSelection = this.selection.subscribe((selection) => {
      if (this.world.state.entries.has(key)) keys = selection.keys;
    });
    // In the same moment as the world changes, so that no pane shows a selection that is gone.
    const stopWorld = this.world.subscribe(({ entries }) => {
      if (entries.has(key) || !entries.has(newKey) || !keys.includes(key)) return;
      keys = keys.map((each) => (each === key ? newKey : each));
      this.selection.select(keys, origin);
    });
    const plan = await this.document.applyEdits(`Rename ${kindWord(kind)}`, [{ do: 'rename', kind, id, to }]);
    stopSelection();
    stopWorld();
    return !('refusal' in plan);
  }

  private async addNow(
    kind: Kind,
    wantedId: string,
    position: Point | undefined,
    data: Rule | undefined,
  ): Promise<EntryKey | null> {
    await this.document.editsSettled();
    await this.world.caughtUp();
    const id = freshId(wantedId, (each) => this.exists(kind, each));
    const key = entryKey(kind, id);
    const edits: Edit[] = [{ do: 'add', kind, data: { ...newEntryData(kind, id), ...data } }];
    if (position) edits.push({ do: 'place', positions: [[key, position]] });
    if ('refusal' in (await this.document.applyEdits(`Add ${kindWord(kind)}`, edits))) return null;
    this.selection.select([key], 'entries');
    return key;
  }
}
