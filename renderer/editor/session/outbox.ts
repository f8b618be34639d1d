import type { Edit } from '../../../shared/edits/edit.ts';
import { Refusal } from '../../../shared/edits/refusal.ts';
import { makeEdit, Revision } from '../../../shared/edits/revising/revision.ts';
import type { Rule } from '../../../shared/format/fields.ts';
import { type EntryKey, type EntryKind, entryKey, type Kind } from '../../../shared/format/kinds.ts';
import { toast } from '../../ui/toast.tsx';
import type { WorldDocument } from '../document/document.ts';
import type { EntryEdits } from '../document/entry-edits.ts';
import type { CheckedWorld } from '../document/world.ts';
import { Signal, Store } from '../window/store.ts';

/** What the forms show ahead of the world, while the worker catches up with their edits. */
interface Ahead {
  data: ReadonlyMap<EntryKey, Rule>;
  renamed: ReadonlyMap<EntryKey, EntryKey>;
}

const LEVEL: Ahead = { data: new Map(), renamed: new Map() };

export function isEditOf(key: EntryKey, edit: Edit): edit is Extract<Edit, { at: unknown }> {
  return 'at' in edit && entryKey(edit.at.kind, edit.at.id) === key;
}

/** An entry's data after those of the edits that are its own. Undefined if one is refused, which the author is told. */
export function dataAfter(kind: EntryKind, id: string, data: Rule, edits: readonly Edit[]): Rule | undefined {
  const revision = new Revision({ kind, file: '', data });
  try {
    for (const edit of edits) if (isEditOf(entryKey(kind, id), edit)) makeEdit(revision, edit.at.path, edit);
    return revision.data;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, { tone: 'error' });
    return undefined;
  }
}

/** The forms' edits on their way to the text. One keystroke is under way at a time. */
export class Outbox extends Store<Ahead> {
  private underWay = 0;
  /** The latest keystroke, while an earlier one is under way. A later one in the same field replaces it. */
  private waiting: { label: string; edits: Edit[]; merge: string } | undefined;
  /** For a field that holds text back: it comes before a save, an undo or closing. */
  readonly typingWanted = new Signal();
  private readonly formNames = new Map<EntryKey, string>();
  private renames = 0;
  private visits = 0;

  constructor(
    private readonly world: CheckedWorld,
    private readonly document: WorldDocument,
    private readonly entries: EntryEdits,
  ) {
    super(LEVEL);
    document.editsWanted.listen(() => {
      this.typingWanted.emit();
      this.sendWaiting();
    });
  }

  /** Shows edits to an entry at once, and has them written. Those with one `merge` key must each set the whole value. */
  send(kind: EntryKind, id: string, label: string, edits: Edit[], merge?: string): boolean {
    const key = entryKey(kind, id);
    const before = this.dataOf(key) ?? (kind === 'game' ? {} : undefined);
    const after = before && dataAfter(kind, id, before, edits);
    if (!after) return false;
    this.set(({ data }) => ({ data: new Map(data).set(key, after) }));
    const replaces = merge !== undefined && edits.every((edit) => edit.do === 'set');
    if (!replaces || this.waiting?.merge !== merge) this.sendWaiting();
    if (replaces && this.underWay > 0) this.waiting = { label, edits, merge };
    else this.track(this.document.applyEdits(label, edits, { merge, origin: 'inspector' }));
    return true;
  }

  /** A key that makes one undo step of all the typing in one visit to a field. */
  newVisit(): string {
    return `typing ${++this.visits}`;
  }

  /** Tells forms apart for React. It follows a rename, so that the field being typed in stays. */
  formName(key: EntryKey): string {
    return this.formNames.get(key) ?? key;
  }

  rename(kind: Kind, id: string, to: string): void {
    const [key, newKey] = [entryKey(kind, id), entryKey(kind, to)];
    const before = this.dataOf(key);
    if (!before) return;
    this.sendWaiting();
    this.formNames.set(newKey, this.formName(key)).set(key, `${key} ${++this.renames}`);
    this.set(({ data, renamed }) => ({
      data: new Map(data).set(newKey, { ...before, id: to }),
      renamed: new Map([...renamed].filter(([from]) => from !== newKey)).set(key, newKey),
    }));
    this.track(this.entries.rename(kind, id, to, 'inspector'));
  }

  private track(work: Promise<unknown>): void {
    this.underWay++;
    void work.finally(() => {
      if (--this.underWay > 0) return;
      if (this.waiting) this.sendWaiting();
      else this.set(LEVEL);
    });
  }

  private sendWaiting(): void {
    if (!this.waiting) return;
    const { label, edits, merge } = this.waiting;
    this.waiting = undefined;
    this.track(this.document.applyEdits(label, edits, { merge, origin: 'inspector' }));
  }

  private dataOf(key: EntryKey): Rule | undefined {
    return this.state.data.get(key) ?? this.world.state.entries.get(key)?.data;
  }
}
